package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts the manual's server and the demo, each in a JVM of its own. */
class MinestomPageTest {
  @Test
  void theManualsServerRunsAndHasAtMostTwentyLines(@TempDir Path folder) throws IOException {
    String source = blocks("java").get(0);

    assertThat(source.lines().filter(line -> !line.isBlank() && !line.startsWith("import ")))
        .hasSizeBetween(1, 20);
    assertPrints(
        Files.writeString(folder.resolve("Pasture.java"), source).toString(),
        folder,
        "passive_day_active");
  }

  @Test
  void theDemoPrintsTheInspectorsLink(@TempDir Path folder) throws IOException {
    assertPrints(DemoServer.class.getName(), folder, "Inspector: http://");
  }

  @Test
  void theManualsMobUsesBothItsAbilities(@TempDir Path folder) throws IOException {
    for (String yaml : blocks("yaml")) {
      Files.writeString(folder.resolve(yaml.substring("# ".length(), yaml.indexOf('\n'))), yaml);
    }
    Path source = Files.writeString(folder.resolve("Keep.java"), blocks("java").get(1));

    // The dummy has 20, of which the firebolt takes 8.
    assertPrints(source.toString(), folder, "cleave leaves 8.0");
  }

  private static List<String> blocks(String language) throws IOException {
    String page =
        Files.readString(Path.of(System.getProperty("bestir.root"), "docs", "minestom.md"));
    return Arrays.stream(page.split("```" + language + "\n"))
        .skip(1)
        .map(rest -> rest.split("```", 2)[0])
        .toList();
  }

  private static void assertPrints(String program, Path resources, String text) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process server =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Dport=0",
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + resources,
                program)
            .redirectErrorStream(true)
            .start();
    CompletableFuture.delayedExecutor(60, TimeUnit.SECONDS).execute(server::destroyForcibly);
    try (BufferedReader output = server.inputReader()) {
      List<String> lines = new ArrayList<>();
      assertThat(output.lines().peek(lines::add).anyMatch(line -> line.startsWith(text)))
          .as("%s", lines)
          .isTrue();
    } finally {
      server.destroyForcibly();
    }
  }
}
