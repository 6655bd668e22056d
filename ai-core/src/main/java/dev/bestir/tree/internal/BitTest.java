package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;

/** A condition, boiled down to a comparison of some bits of the agent's record. */
record BitTest(int word, long mask, long bits) {
  /** Stands for a condition that can't be boiled down, and always passes. */
  static final BitTest NONE = new BitTest(0, 0, 0);

  static BitTest of(Check check, Layout record) {
    if (!(check instanceof Check.Constant constant)
        || constant.op != Check.Op.EQUAL
        || constant.key.type == ValueType.REAL
        || constant.operand == Raw.UNKNOWN) {
      return NONE;
    }
    Slot slot = record.plainSlot(constant.key);
    if (slot == null) {
      return NONE;
    }
    long[] passing = new long[slot.word() + 1];
    slot.set(passing, constant.operand);
    return new BitTest(slot.word(), slot.mask() << slot.shift(), passing[slot.word()]);
  }

  boolean passes(long[] words) {
    return (words[word] & mask) == bits;
  }
}
