package dev.bestir.engine.internal.recorder;

import dev.bestir.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes recordings after faults: a few files, and seldom. */
public final class FaultRecordings {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
  private static final long QUIET_MILLIS = 60_000;
  private static final int MOST_FILES = 5;

  private final Path folder;
  private long writtenAt = -QUIET_MILLIS;

  public FaultRecordings(Path folder) {
    this.folder = folder;
  }

  /** A fault in the quiet time is written when that ends. A load may have set the clock back. */
  public void writeIfDue(RunningRecorder recorder, long now) {
    if (!recorder.events.hasNewFault || Math.abs(now - writtenAt) < QUIET_MILLIS) {
      return;
    }
    recorder.events.hasNewFault = false;
    writtenAt = now;
    try {
      Files.createDirectories(folder);
      Path file = freeOrOldest();
      recorder.recording().write(file);
      LOG.warn("The flight recorder wrote {}", file);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      LOG.warn("The flight recorder can't write to {}", folder, e);
    }
  }

  private Path freeOrOldest() throws IOException {
    Path oldest = folder.resolve("fault-1.rec");
    for (int number = 1; number <= MOST_FILES; number++) {
      Path file = folder.resolve("fault-" + number + ".rec");
      if (!Files.exists(file)) {
        return file;
      }
      if (Files.getLastModifiedTime(file).compareTo(Files.getLastModifiedTime(oldest)) < 0) {
        oldest = file;
      }
    }
    return oldest;
  }
}
