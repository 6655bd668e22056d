package dev.bestir.fact.internal;

/** What a fact or a cell holds, which decides how it is packed, saved, shifted and mapped. */
public enum ValueType {
  BOOL(2),
  SHORT(16),
  INT(32),
  LONG(64),
  REAL(64),
  /** An index into a list of names. Snapshots store the name. */
  ENUM(16),
  /** An index into an engine's names of goals, actions, claims and reasons. */
  SYMBOL(16),
  ENTITY(64),
  PLACE(64),
  /** Game time in milliseconds, which is shifted when an agent is resumed or imported. */
  TIME(42),
  /** The address of a table's rows. */
  TABLE(32);

  public final int bits;

  ValueType(int bits) {
    this.bits = bits;
  }
}
