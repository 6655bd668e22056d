package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import java.util.Map;

/** What dialogue needs from the host. It is called on the engine's thread. */
@FunctionalInterface
public interface DialogueHost {
  /** The name by which {@link #mayAsk} is asked about stopping an NPC. */
  String STOP = "stop";

  /**
   * Shows a line to its listener. It is one line of up to 280 characters with no control
   * characters, and may come from a model: escape it for any markup that the client reads.
   */
  void spoke(long speaker, long listener, String line);

  /** Returns an entity's name, or "" for one that can't be named. */
  default String nameOf(long entity) {
    return "";
  }

  /**
   * Returns whether one may ask the actor for the capability of this name, or to {@link #STOP}.
   * What may not be asked isn't advertised. It is asked again before each step of a workflow. For a
   * player's own command the asker is the actor.
   */
  default boolean mayAsk(long asker, long actor, String capability) {
    return true;
  }

  /**
   * Returns a few words on why an NPC wants its goal, such as "hunger 61", for it to tell when
   * asked.
   */
  default String motive(Agent npc, String goal) {
    return "";
  }

  /**
   * Is told that a capability's code has run, whatever came of it, as for a log or a quest.
   *
   * @param arguments by argument, the name as the actor knows it or the number
   */
  default void used(
      long asker, long actor, String capability, Map<String, String> arguments, Outcome outcome) {}

  /** Returns whether an NPC is free for an {@link Activity}: by default, if it has no goal. */
  default boolean isIdle(Agent npc) {
    return npc.goal() == null;
  }
}
