package dev.bestir.dialogue.internal.talk;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;

/**
 * The things that ai-core's API identifies only by name. Dialogue compares those names here and
 * nowhere else.
 */
public final class EngineNames {
  /** Dialogue's own goal, in which an NPC stands still. The name is saved. */
  public static final String CONVERSE_GOAL = "Converse";

  static final String QUALIFIED_CONVERSE_GOAL = "dialogue:" + CONVERSE_GOAL;

  /** The engine's goal for an order that lists its steps. */
  private static final String OBEY_GOAL = "Obey";

  /** The bonus that an explanation lists among the factors of the running goal. */
  private static final String RUNNING_FACTOR = "running";

  private EngineNames() {}

  static boolean isConversing(Agent npc) {
    return CONVERSE_GOAL.equals(npc.goal());
  }

  static boolean isObeying(Agent npc) {
    return OBEY_GOAL.equals(npc.goal());
  }

  static boolean isRunningBonus(Explanation.Factor factor) {
    return factor.name().equals(RUNNING_FACTOR);
  }
}
