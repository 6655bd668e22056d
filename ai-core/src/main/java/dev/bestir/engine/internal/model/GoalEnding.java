package dev.bestir.engine.internal.model;

/** What became of the goal that an agent had before a decision. The names are saved. */
public enum GoalEnding {
  NO_GOAL,
  FINISHED,
  UNAVAILABLE,
  UNWANTED,
  SWITCHED_OFF,
  OUTSCORED,
  STUCK,
  ORDER_CAME,
  ORDER_ENDED,
  RESET,
  FAULT,
  INACTIVE,
  RELOADED,
  CLAIM_LOST,
  /** The last for which a cause has room. */
  PLAN_LOST
}
