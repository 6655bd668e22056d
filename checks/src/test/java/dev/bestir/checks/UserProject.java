package dev.bestir.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs what the invoker built from {@code src/it}, on the libraries that Maven resolved for it. */
final class UserProject {
  private static final Path REPOSITORY = Path.of("checks/target/repository");

  private UserProject() {}

  /** Returns the libraries that the jar's manifest names. */
  static List<Path> libraries(Path project) throws IOException {
    try (JarFile jar = new JarFile(project.toFile())) {
      String paths = jar.getManifest().getMainAttributes().getValue("Class-Path");
      return Stream.of(paths.split(" ", -1)).map(REPOSITORY::resolve).toList();
    }
  }

  /** Runs a JVM, which must succeed, and returns the lines that it printed. */
  static List<String> java(Path folder, String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of(arguments));
    Path out = folder.resolve("out");
    Path errors = folder.resolve("errors");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("it ended").isTrue();
      assertThat(process.exitValue()).as(Files.readString(errors) + Files.readString(out)).isZero();
      return Files.readAllLines(out);
    } finally {
      process.destroyForcibly();
    }
  }

  static String joined(List<Path> jars) {
    return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
