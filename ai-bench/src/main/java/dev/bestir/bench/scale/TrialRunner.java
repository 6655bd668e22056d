package dev.bestir.bench.scale;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs trials, each in a JVM of its own.
 *
 * @param scale the share of the full populations
 * @param forks false to run trials in this JVM, whose figures mean little
 * @param folder where results and plots go
 * @param release an earlier release's benchmarks.jar to compare with, if any
 * @param allSeeds whether the FULL zones are played with every seed under each collector
 */
record TrialRunner(
    double scale, boolean forks, Path folder, @Nullable Path release, boolean allSeeds) {
  static final ObjectMapper JSON = new ObjectMapper();
  static final String G1 = "G1";
  static final List<String> COLLECTORS = List.of(G1, "Parallel");

  private static final int FEWEST_AGENTS = 30;

  /** Returns a population at this scale. */
  int size(int full) {
    return Math.max(FEWEST_AGENTS, (int) Math.round(full * scale));
  }

  boolean isSmoke() {
    return scale < 1 || !forks;
  }

  /** Starts a worker that plays zones on this build, or on the release in a jar. */
  ZoneJvm startWorker(String collector, @Nullable Path jar) throws IOException {
    if (!forks) {
      return ZoneJvm.here(ZoneWorker.on(jar));
    }
    List<String> arguments = jar == null ? List.of() : List.of(jar.toString());
    return ZoneJvm.forked(
        java(collector, ZoneWorker.class, arguments).redirectError(Redirect.INHERIT).start());
  }

  TrialFigures run(Trial trial) throws IOException {
    if (!forks) {
      return trial.run();
    }
    Path result = Files.createTempFile("trial", ".json");
    String encoded = Base64.getEncoder().encodeToString(JSON.writeValueAsBytes(trial));
    Process child = java(G1, Trial.class, List.of(encoded, result.toString())).inheritIO().start();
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

  private ProcessBuilder java(String collector, Class<?> main, List<String> arguments) {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            flag(collector),
            scale < 1 ? "-Xms128m" : "-Xms2g",
            "-Xmx2g",
            "-XX:+AlwaysPreTouch",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    java.command().addAll(arguments);
    return java;
  }

  static String flag(String collector) {
    return "-XX:+Use" + collector + "GC";
  }
}
