package dev.bestir.testkit;

import dev.bestir.engine.Engine;
import java.util.Map;

/** One run of a host and its engine, which a {@link ProfileComparison} drives. */
public interface ComparedRun {
  /** Returns the engine, which has its agents. */
  Engine engine();

  /** Runs one round of the host's loop, which must move the engine's time on. */
  void tick();

  /** Returns how many of the archetype have died since this run began. */
  default long deaths(String archetype) {
    return 0;
  }

  /** Returns how much of each good has been made since this run began. */
  default Map<String, Long> goodsMade() {
    return Map.of();
  }
}
