package dev.bestir.domain;

/** What decides between goals before their scores do, from the strongest to the weakest. */
public enum Rank {
  EMERGENCY,
  ORDER,
  ORDINARY
}
