package dev.bestir.tree;

/** How often an agent is attended to. A tier changes the size of its steps, never their rate. */
public enum Detail {
  /** Every cadence as set, and a running leaf is ticked on every tick. */
  FULL,
  /** Every cadence stretched, 4 times by default. */
  REDUCED,
  /** Every cadence stretched, 16 times by default. */
  BACKGROUND
}
