package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition compiled against a {@link StateLayout}. */
final class CompiledCondition {
  private static final int ABSENT = -1;

  final ConditionDef check;

  private final int slot;
  private final int leftSlot;
  private final int rightSlot;
  private final int scope;
  private final long low;
  private final long high;
  private final long hole;

  CompiledCondition(
      ConditionDef check,
      StateLayout layout,
      @Nullable OperatorDef reader,
      List<DeclaredKeys> scopes) {
    this.check = check;
    List<KeyDef<?>> reads = check.reads();
    ValueRange span =
        check instanceof ConditionDef.Constant constant
            ? ValueRange.of(constant)
            : new ValueRange(0, 0, 0);
    low = span.low();
    high = span.high();
    hole = span.hole();
    slot = check instanceof ConditionDef.Constant ? layout.slot(reads.get(0), reader) : ABSENT;
    boolean direct = check instanceof ConditionDef.Constant || check instanceof ConditionDef.Pair;
    scope = direct ? ABSENT : DeclaredKeys.add(scopes, "'" + check + "'", reads, layout, reader);
    leftSlot = check instanceof ConditionDef.Pair ? layout.slot(reads.get(0), reader) : ABSENT;
    rightSlot = check instanceof ConditionDef.Pair ? layout.slot(reads.get(1), reader) : ABSENT;
  }

  boolean holds(SearchState state) {
    if (slot != ABSENT) {
      long value = state.packed[slot];
      return value >= low && value <= high && value != hole;
    }
    if (check instanceof ConditionDef.Pair pair) {
      return pair.op.test(state.packed[leftSlot], state.packed[rightSlot]);
    }
    return check.test(state.within(scope));
  }

  /** Returns the index of the first probe that doesn't hold, or -1. */
  static int firstUnmet(CompiledCondition[] probes, SearchState state) {
    for (int i = 0; i < probes.length; i++) {
      if (!probes[i].holds(state)) {
        return i;
      }
    }
    return -1;
  }
}
