package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts the manual's server and the demo, each in a JVM of its own. */
class MinestomPageTest {
  @Test
  void theManualsServerRunsAndHasAtMostTwentyLines(@TempDir Path folder) throws IOException {
    String page =
        Files.readString(Path.of(System.getProperty("bestir.root"), "docs", "minestom.md"));
    String source = page.split("```java", 2)[1].split("```", 2)[0];

    assertThat(source.lines().filter(line -> !line.isBlank() && !line.startsWith("import ")))
        .hasSizeBetween(1, 20);
    assertPrints(
        Files.writeString(folder.resolve("Pasture.java"), source).toString(), "passive_day_active");
  }

  @Test
  void theDemoPrintsTheInspectorsLink() throws IOException {
    assertPrints(DemoServer.class.getName(), "Inspector: http://");
  }

  private static void assertPrints(String program, String text) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process server =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Dport=0",
                "-cp",
                System.getProperty("java.class.path"),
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
