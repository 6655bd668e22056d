package dev.bestir.testkit.host;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import java.time.Duration;

/**
 * Your server, as a {@link HostCheck} drives it. Points are in the server's own coordinates, and
 * are where feet would be. Every method is called between ticks, on the thread that runs the check.
 *
 * <p>The methods that return a boolean are optional. By default they return false, and the report
 * lists the checks that needed them.
 */
public interface TestHost {
  /**
   * Gives the builder your ports, builds the engine and connects it, as your server does. The
   * builder has the check's own domain and profiles. Called once, before anything else.
   */
  Engine start(EngineBuilder builder);

  /**
   * Adds a body at full health with an agent of this archetype, and returns its entity. The
   * archetype's name is also its faction. The body and the agent may take up to 2 s to appear.
   */
  long spawn(String archetype, double x, double y, double z);

  /** Removes an entity for good, as your server does. That may take up to 2 s. */
  void remove(long entity);

  /**
   * Runs one round of your server's loop, which ticks the engine, and returns when it is over. By
   * default it only ticks the engine, by 50 ms.
   */
  default void tick(Engine engine) {
    engine.tick(Duration.ofMillis(50));
  }

  /** Puts a body at a point as your server would by itself, and returns true. */
  default boolean push(long entity, double x, double y, double z) {
    return false;
  }

  /** Takes some of a body's health but not all, with no attacker, and returns true. */
  default boolean hurt(long entity) {
    return false;
  }

  /**
   * Builds or removes an opaque wall, 1 cell square and at least 2 high, with the middle of its
   * foot at this point, and returns true.
   */
  default boolean setWall(double x, double y, double z, boolean present) {
    return false;
  }

  /** As {@link #setWall}, for a closed door. */
  default boolean setDoor(double x, double y, double z, boolean present) {
    return false;
  }

  /** Returns the name of an attack that hurts from 1 cell away and doesn't kill at one blow. */
  default String attackName() {
    return "melee";
  }
}
