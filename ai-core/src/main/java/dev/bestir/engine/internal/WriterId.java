package dev.bestir.engine.internal;

/**
 * Identifies the code that is running, which decides the keys that it may write. A sense is
 * identified by its symbol, which is never negative.
 */
final class WriterId {
  static final int HOST = -1;
  static final int LEAF = -2;

  /** Code that may only read, such as a goal's condition or an action's cost. */
  static final int NOBODY = -3;

  private WriterId() {}
}
