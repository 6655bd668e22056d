package dev.bestir.dialogue;

import dev.bestir.tree.Context;
import dev.bestir.tree.Service;

/**
 * Says what a domain's goals are in an NPC's own words, for when a player asks what it is doing. A
 * domain registers it with {@code words.contributes(GoalWording.SERVICE, wording)}. Without one,
 * the NPC says the goal's name.
 */
@FunctionalInterface
public interface GoalWording {
  /** The key under which domains contribute wordings. */
  Service<GoalWording> SERVICE = Service.of(GoalWording.class);

  /**
   * Returns the words that follow "I'm out to", such as "have a meal at the bakery", or "" for a
   * goal that it doesn't know. It changes nothing.
   */
  String describe(Context npc, String goal);
}
