package dev.bestir.tree;

/** What a leaf or a tree answers when it is ticked. */
public enum Status {
  RUNNING,
  SUCCESS,
  FAILURE
}
