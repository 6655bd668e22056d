package dev.bestir.tree;

/** What a leaf or a tree answers when it is ticked. */
public enum Status {
  /** It isn't over, and is to be ticked again. */
  RUNNING,
  /** It is over, and did what it was for. */
  SUCCESS,
  /** It is over, and didn't. {@link Context#fail} also says why. */
  FAILURE
}
