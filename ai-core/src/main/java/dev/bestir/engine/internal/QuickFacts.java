package dev.bestir.engine.internal;

import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.internal.Slot;
import java.util.Arrays;
import java.util.List;

/**
 * Reads an archetype's plain and permanent facts from one flat array. Reading a fact is the
 * commonest thing that a turn does, and through {@link FactSlot} it takes six loads that wait for
 * each other.
 */
final class QuickFacts {
  /**
   * For each key: its word above its shift, or -1; its mask; its bias; and its value when empty.
   */
  private static final int STRIDE = 4;

  private static final int SHIFT_BITS = 6;

  private final int first;
  private final long[] entries;

  QuickFacts(List<FactSlot> facts) {
    first = facts.stream().mapToInt(fact -> fact.key.ordinal).min().orElse(0);
    int last = facts.stream().mapToInt(fact -> fact.key.ordinal).max().orElse(0);
    entries = new long[(last - first + 1) * STRIDE];
    Arrays.fill(entries, -1);
    for (FactSlot fact : facts) {
      Slot slot = fact.plain;
      int at = (fact.key.ordinal - first) * STRIDE;
      if (slot != null || fact.slot == null) {
        entries[at] = slot == null ? 0 : (long) slot.word() << SHIFT_BITS | slot.shift();
        entries[at + 1] = slot == null ? 0 : slot.mask();
        entries[at + 2] = slot == null ? 0 : slot.bias();
        entries[at + 3] = fact.constant;
      }
    }
  }

  long read(Mind mind, KeyDef<?> key) {
    int at = (key.ordinal - first) * STRIDE;
    int position = at >= 0 && at < entries.length ? (int) entries[at] : -1;
    if (position < 0) {
      return Blackboard.read(mind, key, mind.archetype.record.byKey.get(key.ordinal));
    }
    long stored = (mind.words[position >>> SHIFT_BITS] >>> position) & entries[at + 1];
    return stored == 0 ? entries[at + 3] : stored - entries[at + 2];
  }
}
