package dev.bestir.profile.internal;

import static dev.bestir.profile.internal.Marsh.load;
import static dev.bestir.profile.internal.Marsh.problems;
import static dev.bestir.profile.internal.Marsh.valid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.profile.Profiles;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
  private static Path classes;
  private static Path jar;

  @TempDir Path folder;

  /** Builds a plugin that opens no package, in a jar that has no entries for its folders. */
  @BeforeAll
  static void buildPlugin(@TempDir Path build) throws IOException {
    classes = build.resolve("my classes");
    Path info = write(build, "module-info.java", "module plugin {}");
    Path anchor = write(build, "Anchor.java", "package plug; public class Anchor {}");
    String[] arguments = {"-proc:none", "-d", classes + "", info + "", anchor + ""};
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    write(classes, "plug/beside.yaml", "identifier: beside");
    write(classes, "plug/profiles/notes.txt", "A folder without profiles hides none.");
    write(classes, "profiles/one.yaml", "identifier: one");
    write(classes, "profiles/more/two.yml", "identifier: two");
    jar = build.resolve("my plugin.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, out);
      }
    }
  }

  @Test
  void aFolderGivesItsYamlFilesAtAnyDepthAndNoOthers() throws IOException {
    write(folder, "a.yaml", "identifier: a");
    write(folder, "deep/er/B.YML", "identifier: b");
    for (String other : List.of("notes.txt", "a.yaml~", "._a.yaml", ".git/c.yaml", "~a.yaml")) {
      write(folder, other, "]");
    }

    assertThat(identifiers(Profiles.at(folder))).containsExactly("a", "b");
  }

  @Test
  void filesAreReadAfreshAndOnceEach() throws IOException {
    Path file = write(folder, "a.yaml", "identifier: before");
    Profiles profiles = Profiles.at(folder).and(Profiles.at(file)).and(Profiles.none());
    assertThat(identifiers(profiles)).containsExactly("before");

    write(folder, "a.yaml", "identifier: after");

    assertThat(identifiers(profiles)).containsExactly("after");
  }

  @Test
  void findingNothingIsAFaultUnlessNothingWasAskedFor() {
    Path absent = folder.resolve("absent");

    assertThat(identifiers(Profiles.none())).isEmpty();
    assertThat(problems(load(Profiles.at(absent))))
        .containsExactly(absent + ": there is no such file or folder");
    assertThat(problems(load(Profiles.at(folder))))
        .containsExactly(folder + ": it holds no .yaml or .yml file");
    assertThat(problems(load(Profiles.onClasspath(getClass(), "absent.yaml"))))
        .singleElement()
        .asString()
        .startsWith("classpath:absent.yaml: no such profile");
  }

  @Test
  void aPluginsOwnFilesComeBeforeItsServers() throws Exception {
    write(folder, "profiles/one.yaml", "identifier: the_servers");
    write(folder, "shared.yaml", "identifier: shared");
    for (Path home : List.of(jar, classes)) {
      try (URLClassLoader server = loader(folder, null);
          URLClassLoader plugin = loader(home, server)) {
        Class<?> anchor = plugin.loadClass("plug.Anchor");

        assertThat(identifiers(Profiles.onClasspath(anchor, "profiles", "beside.yaml")))
            .containsExactly("beside", "one", "two");
        assertThat(identifiers(Profiles.onClasspath(anchor, "/profiles/one.yaml", "shared.yaml")))
            .containsExactly("one", "shared");
      }
    }
  }

  @Test
  void aNamedModuleNeedNotOpenItsProfiles() throws Exception {
    ModuleLayer boot = ModuleLayer.boot();
    for (Path home : List.of(jar, classes)) {
      Configuration resolved =
          boot.configuration().resolve(ModuleFinder.of(home), ModuleFinder.of(), Set.of("plugin"));
      Class<?> anchor =
          boot.defineModulesWithOneLoader(resolved, null)
              .findLoader("plugin")
              .loadClass("plug.Anchor");

      assertThat(identifiers(Profiles.onClasspath(anchor, "profiles/", "beside.yaml")))
          .containsExactly("beside", "one", "two");
    }
  }

  private static URLClassLoader loader(Path home, ClassLoader parent) throws IOException {
    return new URLClassLoader(new URL[] {home.toUri().toURL()}, parent);
  }

  private static List<String> identifiers(Profiles profiles) {
    return valid(load(profiles)).stream().map(Profile::identifier).toList();
  }

  private static Path write(Path root, String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
