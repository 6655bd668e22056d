package dev.bestir.sandbox.run;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.world.grid.GridWorld;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A host for the {@code run} command: a world, its engine, and the loop that drives them. Each is
 * listed in {@link Scenarios}.
 */
public interface Scenario {
  /** Returns the world. */
  GridWorld world();

  /** Returns the engine, which is connected to the world. */
  Engine engine();

  /** Does one pass of the host's loop, with one tick. It shouldn't allocate. */
  void step(long nanos);

  /** Returns the archetypes that it doesn't play, sorted. Call it before the first step. */
  default List<String> leftOut() {
    Set<String> played = new HashSet<>();
    engine().forEachAgent(entity -> played.add(requireNonNull(engine().agent(entity)).archetype()));
    return engine().archetypes().stream().filter(archetype -> !played.contains(archetype)).toList();
  }

  /** Returns the profiles that it has added to the user's, which a reload must have too. */
  default Profiles addedProfiles() {
    return Profiles.none();
  }

  /** Returns whether it comes to an end, where a run that was given no length stops. */
  default boolean hasEnding() {
    return false;
  }

  /** Returns whether it is at that end. */
  default boolean isOver() {
    return false;
  }

  /** Has it tell what happens from now on, a line at a time, if it has a story to tell. */
  default void narrate(Consumer<String> lines) {}

  /** Returns the state that is in neither the world nor the engine. Equal runs give equal bytes. */
  default byte[] save() {
    return new byte[0];
  }

  /** Returns how many of the archetype have died since the scenario was started or restored. */
  default long deaths(String archetype) {
    return 0;
  }

  /** Returns who took the place of an entity that the latest step removed, or {@link Key#NONE}. */
  default long successor(long entity) {
    return Key.NONE;
  }

  /** Adds to the text report. */
  default void report(PrintWriter out) {}

  /** Adds to the JSON report. */
  default void report(ObjectNode document) {}
}
