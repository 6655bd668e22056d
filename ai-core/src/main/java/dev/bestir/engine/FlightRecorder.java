package dev.bestir.engine;

import java.nio.file.Path;

/**
 * An engine's bounded record of every agent's decisions, and of where the FULL ones were. It is off
 * until it is started. It takes its memory up front, overwrites the oldest entries, and never
 * changes the run. The library implements this; users don't. It follows its {@link Engine}'s rule
 * on threads.
 */
public interface FlightRecorder {
  /** Starts with 60 MB, which holds over five minutes of a typical 100,000 agents. */
  default FlightRecorder start() {
    return start(60_000_000);
  }

  /**
   * Starts afresh with about this much memory, and returns this recorder. Needs a tick boundary.
   *
   * @throws IllegalArgumentException unless it is from 10,000 to 256,000,000 bytes
   */
  FlightRecorder start(long bytes);

  /** Stops, and frees all that was recorded. Harmless twice. */
  void stop();

  /** Returns whether it has been started, and not stopped since. */
  boolean isOn();

  /** Returns the game time since which it holds every entry, or while it is off, the present. */
  long since();

  /**
   * Has a recording written to the folder at the end of a tick in which a fault or a frozen step is
   * reported, and returns this recorder. It writes at most once a game minute, and keeps five
   * files, replacing the oldest. A failure to write is logged.
   */
  FlightRecorder writeOnFault(Path folder);

  /**
   * Returns a copy of what it holds, in words. Needs a tick boundary.
   *
   * @throws IllegalStateException if it is off
   */
  Recording recording();
}
