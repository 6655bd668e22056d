package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.FlightRecorder;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.recorder.FaultRecordings;
import dev.bestir.engine.internal.recorder.RunningRecorder;
import dev.bestir.engine.internal.state.ZoneState;
import java.nio.file.Path;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The implementation of a flight recorder's switch. */
final class RecorderHandle implements FlightRecorder {
  private static final long LEAST_BYTES = 10_000;
  private static final long MOST_BYTES = 256_000_000;

  private final ZoneState zone;
  private final ThreadGuard guard;
  private final LongFunction<RunningRecorder> starter;
  private @Nullable RunningRecorder running;
  private @Nullable FaultRecordings onFault;

  RecorderHandle(ZoneState zone, ThreadGuard guard, LongFunction<RunningRecorder> starter) {
    this.zone = zone;
    this.guard = guard;
    this.starter = starter;
  }

  @Override
  public FlightRecorder start(long bytes) {
    if (bytes < LEAST_BYTES || bytes > MOST_BYTES) {
      throw new IllegalArgumentException(
          "A recorder takes from 10,000 to 256,000,000 bytes, not " + bytes);
    }
    return guard.atBoundary(
        "A recorder's start",
        () -> {
          running = starter.apply(bytes);
          zone.recorded = running.events;
          return this;
        });
  }

  @Override
  public void stop() {
    guard.acquire();
    running = null;
    zone.recorded = null;
    guard.release();
  }

  @Override
  public long since() {
    RunningRecorder recorder = running;
    return recorder == null ? zone.now : recorder.since();
  }

  @Override
  public boolean isOn() {
    return running != null;
  }

  @Override
  public FlightRecorder writeOnFault(Path folder) {
    FaultRecordings files = new FaultRecordings(requireNonNull(folder));
    guard.acquire();
    onFault = files;
    guard.release();
    return this;
  }

  @Override
  public Recording recording() {
    return guard.atBoundary(
        "recording",
        () -> {
          if (running == null) {
            throw new IllegalStateException("The flight recorder is off; start it first");
          }
          return running.recording();
        });
  }

  void afterTick() {
    RunningRecorder recorder = running;
    if (recorder != null) {
      recorder.afterTick();
      if (onFault != null) {
        onFault.writeIfDue(recorder, zone.now);
      }
    }
  }

  /** What was recorded before a load belongs to another history. */
  void afterLoad() {
    if (running != null) {
      running.clear();
    }
  }
}
