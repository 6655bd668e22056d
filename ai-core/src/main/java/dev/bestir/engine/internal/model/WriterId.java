package dev.bestir.engine.internal.model;

/**
 * Identifies the code that is running, which decides the keys that it may write. A sense is
 * identified by its symbol, which is never negative.
 */
public final class WriterId {
  public static final int HOST = -1;
  public static final int LEAF = -2;

  /** Code that may only read, such as a goal's condition or an action's cost. */
  public static final int NOBODY = -3;

  private WriterId() {}
}
