package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import java.time.Duration;

/**
 * Something that idle NPCs start unasked, such as a game or a greeting. A domain registers it with
 * {@code words.contributes(Activity.SERVICE, activity)}. It runs on the engine's thread, and keeps
 * no state of its own.
 */
public interface Activity {
  /** The key under which domains contribute activities. */
  Service<Activity> SERVICE = Service.of(Activity.class);

  /** Returns whether this is the kind of NPC to offer it to. */
  default boolean matches(Context npc) {
    return true;
  }

  /**
   * Returns the partner, place or number that an idle NPC would do it with, or {@link
   * dev.bestir.fact.Key#NONE} to pass.
   */
  long choose(Context npc);

  /** Starts it: by an order, a line or a game. */
  void start(Dialogue dialogue, Agent npc, long choice);

  /** Returns how long an NPC that started it is offered no activity. */
  default Duration rest() {
    return Duration.ofMinutes(1);
  }
}
