package dev.bestir.testkit;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import java.time.Duration;
import java.util.Map;

/** A domain together with whatever stands in for its host. Each instance is one fresh world. */
@FunctionalInterface
public interface Scene {
  /**
   * Adds the domains, the profiles and the host's ports. It is called again, on the same scene, for
   * an engine that takes over from a snapshot, so make new domains here.
   */
  void configure(EngineBuilder builder);

  /** Tells the host of the engine that it serves from now on. */
  default void connect(Engine engine) {}

  /** Attaches the agents that a check of the rules watches: by default, 8 of each archetype. */
  default void populate(Engine engine) {
    long entity = 0;
    for (String archetype : engine.archetypes()) {
      for (int i = 0; i < 8; i++) {
        engine.attach(++entity, archetype);
      }
    }
  }

  /** Runs one round of the host's loop, which ticks the engine. */
  default void tick(Engine engine, Duration elapsed) {
    engine.tick(elapsed);
  }

  /** Returns how many of the archetype have died in this scene, for a {@link ProfileComparison}. */
  default long deaths(String archetype) {
    return 0;
  }

  /** Returns how much of each good has been made in this scene, for a {@link ProfileComparison}. */
  default Map<String, Long> goodsMade() {
    return Map.of();
  }
}
