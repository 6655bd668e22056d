package dev.bestir.bench.scale;

import static java.time.Duration.ofMillis;

import dev.bestir.sandbox.run.Players;
import dev.bestir.world.grid.GridWorld;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;

/**
 * Finds the host's share of the ticks by sampling stacks, since a clock around each call to a port
 * would cost more than the call. The host is the grid world's bodies, biomes and combat, the
 * players, and the scenario's own loop. Routes and sight count as AI on both sides.
 */
final class HostShareSampler {
  private static final String SAMPLE = "jdk.ExecutionSample";

  private HostShareSampler() {}

  /**
   * Runs the code, and returns the host's share of the time that it spent in {@link
   * TickTimer#time}.
   */
  static double during(Runnable code) {
    try (Recording recording = new Recording()) {
      recording.enable(SAMPLE).withPeriod(ofMillis(2));
      recording.start();
      code.run();
      recording.stop();
      Path file = Files.createTempFile("samples", ".jfr");
      try {
        recording.dump(file);
        return share(RecordingFile.readAllEvents(file));
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double share(List<RecordedEvent> samples) {
    int all = 0;
    int host = 0;
    for (RecordedEvent sample : samples) {
      List<RecordedFrame> frames =
          sample.getStackTrace() == null ? List.of() : sample.getStackTrace().getFrames();
      List<String> types =
          frames.stream().map(frame -> frame.getMethod().getType().getName()).toList();
      if (types.contains(TickTimer.class.getName())) {
        all++;
        host += isHost(types) ? 1 : 0;
      }
    }
    return (double) host / Math.max(1, all);
  }

  /** The innermost frame that isn't a library's decides, since a port calls back into the AI. */
  private static boolean isHost(List<String> types) {
    String own =
        types.stream()
            .filter(type -> type.startsWith("dev.bestir.") || type.startsWith("com.badlogic."))
            .findFirst()
            .orElseThrow();
    return own.startsWith(GridWorld.class.getPackageName())
        || own.startsWith("dev.bestir.sandbox.")
        || types.contains(Players.class.getName());
  }
}
