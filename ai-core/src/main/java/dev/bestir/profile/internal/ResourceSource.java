package dev.bestir.profile.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * A file or folder that ships with a class.
 *
 * <p>A class loader alone won't do. It can't list a folder, doesn't see one in a jar without
 * directory entries, hides a module's resources, and lets a server's file shadow its plugin's. So
 * the anchor's own module, jar or folder is searched first, and the loader is asked last.
 */
record ResourceSource(Class<?> anchor, String resource) implements ProfileSources.Source {

  private interface Entries {
    InputStream open(String entry) throws IOException;
  }

  @Override
  public void readInto(FileCollector intake) {
    try {
      for (String name : names()) {
        if (readBesideAnchor(name, intake)) {
          return;
        }
      }
      for (String name : names()) {
        if (readThroughLoader(name, intake)) {
          return;
        }
      }
      intake.refuse(toString(), "no such profile, or folder of them, is with " + anchor.getName());
    } catch (IOException | IllegalArgumentException e) {
      intake.unreadable(toString(), e);
    }
  }

  @Override
  public String toString() {
    return "classpath:" + resource;
  }

  private List<String> names() {
    String name = resource.replace('\\', '/').replaceAll("^(\\.?/)+|/+$", "");
    return resource.startsWith("/") || anchor.getPackageName().isEmpty()
        ? List.of(name)
        : List.of(below(anchor.getPackageName().replace('.', '/'), name), name);
  }

  private boolean readBesideAnchor(String name, FileCollector intake) throws IOException {
    Module module = anchor.getModule();
    ModuleLayer layer = module.getLayer();
    if (layer != null) {
      ResolvedModule resolved = layer.configuration().findModule(module.getName()).orElseThrow();
      try (ModuleReader reader = resolved.reference().open();
          Stream<String> entries = reader.list()) {
        Entries opener = e -> reader.open(e).orElseThrow(() -> new NoSuchFileException(e));
        return readEntries(module, entries, name, opener, intake);
      }
    }
    String classFile = anchor.getName().replace('.', '/') + ".class";
    URL url = anchor.getResource("/" + classFile);
    if (url == null) {
      return false;
    }
    if (url.getProtocol().equals("file")) {
      String toRoot = "../".repeat(classFile.split("/", -1).length);
      return readPath(pathOf(url).resolve(toRoot + name).normalize(), intake);
    }
    return url.openConnection() instanceof JarURLConnection jar && readJar(jar, name, intake);
  }

  private boolean readThroughLoader(String name, FileCollector intake) throws IOException {
    URL url = anchor.getResource("/" + name);
    if (url == null) {
      return false;
    }
    if (url.getProtocol().equals("file")) {
      return readPath(pathOf(url), intake);
    }
    if (url.openConnection() instanceof JarURLConnection jar) {
      return readJar(jar, Objects.requireNonNullElse(jar.getEntryName(), ""), intake);
    }
    if (FileCollector.isProfile(name)) {
      intake.read(toString(), url.toString(), url::openStream);
    } else {
      intake.refuse(toString(), "this class loader can't list a folder; name each file instead");
    }
    return true;
  }

  private static Path pathOf(URL url) {
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException unescaped) {
      return new File(url.getPath()).toPath();
    }
  }

  private static boolean readPath(Path path, FileCollector intake) {
    return Files.exists(path) && new PathSource(path).search(intake);
  }

  private static boolean readJar(JarURLConnection connection, String name, FileCollector intake)
      throws IOException {
    // A cached jar is shared, so can't be closed, and would be stale after a plugin's update.
    connection.setUseCaches(false);
    try (JarFile jar = connection.getJarFile()) {
      Stream<String> entries = jar.stream().map(JarEntry::getName);
      return readEntries(
          jar.getName(), entries, name, e -> jar.getInputStream(jar.getEntry(e)), intake);
    }
  }

  private static boolean readEntries(
      Object container, Stream<String> entries, String name, Entries opener, FileCollector intake) {
    String folder = name.isEmpty() || name.endsWith("/") ? name : name + "/";
    List<String> found =
        entries
            .filter(e -> !e.endsWith("/"))
            .filter(
                e ->
                    e.equals(name)
                        || (e.startsWith(folder)
                            && FileCollector.isProfile(e.substring(folder.length()))))
            .sorted()
            .toList();
    for (String entry : found) {
      intake.read("classpath:" + entry, List.of(container, entry), () -> opener.open(entry));
    }
    return !found.isEmpty();
  }

  private static String below(String folder, String name) {
    return name.isEmpty() ? folder : folder + "/" + name;
  }
}
