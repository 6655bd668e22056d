package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.tools.ToolProvider;

/** A user's classes, which are on no class path of ours, and jars made of them. */
final class UserJars {
  static final String PROVIDERS = "META-INF/services/dev.bestir.domain.Domain";

  private static final String IMPORTS =
      """
      package game;
      import dev.bestir.domain.*;
      import dev.bestir.tree.*;
      import static dev.bestir.tree.Trees.*;
      import static java.time.Duration.ofSeconds;
      """;

  private final Path folder;

  /** Compiles the classes of the package {@code game}, each given by its name and its body. */
  UserJars(Path folder, Map<String, String> classes) throws IOException {
    this.folder = folder;
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString()));
    for (Map.Entry<String, String> source : classes.entrySet()) {
      String text = "%s public class %s %s".formatted(IMPORTS, source.getKey(), source.getValue());
      arguments.add(Files.writeString(folder.resolve(source.getKey() + ".java"), text).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int code =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(code).as(errors.toString(StandardCharsets.UTF_8)).isZero();
  }

  /** Returns the entries of a jar that has these classes, and registers none. */
  Map<String, byte[]> classes(String... names) throws IOException {
    Map<String, byte[]> entries = new HashMap<>();
    for (String name : names) {
      String entry = "game/" + name + ".class";
      entries.put(entry, Files.readAllBytes(folder.resolve(entry)));
    }
    return entries;
  }

  /** Returns the entries of a jar that has these domains, and registers them. */
  Map<String, byte[]> domains(String... names) throws IOException {
    Map<String, byte[]> entries = classes(names);
    String lines = Stream.of(names).map(name -> "game." + name).collect(Collectors.joining("\n"));
    entries.put(PROVIDERS, lines.getBytes(StandardCharsets.UTF_8));
    return entries;
  }

  /** Writes a jar, with a name that isn't a valid URL as it stands. */
  Path write(Map<String, byte[]> entries) throws IOException {
    Path jar = Files.createTempFile(folder, "my game #1 100% ", ".jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return jar;
  }
}
