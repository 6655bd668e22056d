package dev.bestir.domain;

/** What decides between goals before their scores do, from the strongest to the weakest. */
public enum Rank {
  /** Breaks any order but an unbreakable one. */
  EMERGENCY,
  /** The rank of orders. */
  ORDER,
  /** The rank of a goal that names none. */
  ORDINARY
}
