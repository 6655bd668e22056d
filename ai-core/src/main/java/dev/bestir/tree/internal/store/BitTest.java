package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;

/** A condition, reduced to a comparison of some bits of the agent's record. */
public record BitTest(int word, long mask, long bits) {
  /** Stands for a condition that can't be reduced, and always passes. */
  public static final BitTest NONE = new BitTest(0, 0, 0);

  public static BitTest of(ConditionDef check, RecordLayout layout) {
    return check instanceof ConditionDef.Constant constant && constant.op == ConditionDef.Op.EQUAL
        ? equal(constant.key, constant.operand, layout)
        : NONE;
  }

  public static BitTest equal(KeyDef<?> key, long raw, RecordLayout layout) {
    Slot slot = layout.plainSlot(key);
    if (slot == null || key.type == ValueType.REAL || raw == Raw.UNKNOWN) {
      return NONE;
    }
    long[] passing = new long[slot.word() + 1];
    slot.set(passing, raw);
    if (slot.get(passing) != raw) {
      // It is out of the slot's range, and was stored as the nearest value within.
      return NONE;
    }
    return new BitTest(slot.word(), slot.mask() << slot.shift(), passing[slot.word()]);
  }

  public boolean passes(long[] record) {
    return (record[word] & mask) == bits;
  }
}
