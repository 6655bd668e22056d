package dev.bestir.bench.scale;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/**
 * Runs trials, each in a JVM of its own.
 *
 * @param scale the share of the full populations
 * @param forks false to run trials in this JVM, whose figures mean little
 * @param folder where results and plots go
 */
record TrialRunner(double scale, boolean forks, Path folder) {
  static final ObjectMapper JSON = new ObjectMapper();
  static final String G1 = "G1";
  static final List<String> COLLECTORS = List.of(G1, "Parallel");

  private static final int FEWEST_AGENTS = 30;

  /** Returns a population at this scale. */
  int size(int full) {
    return Math.max(FEWEST_AGENTS, (int) Math.round(full * scale));
  }

  TrialFigures run(Trial trial) throws IOException {
    return run(G1, trial);
  }

  TrialFigures run(String collector, Trial trial) throws IOException {
    if (!forks) {
      return trial.run();
    }
    Path result = Files.createTempFile("trial", ".json");
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                flag(collector),
                scale < 1 ? "-Xms128m" : "-Xms2g",
                "-Xmx2g",
                "-XX:+AlwaysPreTouch",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints",
                "-cp",
                System.getProperty("java.class.path"),
                Trial.class.getName(),
                Base64.getEncoder().encodeToString(JSON.writeValueAsBytes(trial)),
                result.toString())
            .inheritIO()
            .start();
    try {
      if (child.waitFor() != 0) {
        throw new IOException(trial + " ended with exit code " + child.exitValue());
      }
      return JSON.readValue(result.toFile(), TrialFigures.class);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(trial + " was interrupted", e);
    } finally {
      child.destroy();
      Files.delete(result);
    }
  }

  static String flag(String collector) {
    return "-XX:+Use" + collector + "GC";
  }
}
