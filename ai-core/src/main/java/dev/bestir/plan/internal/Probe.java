package dev.bestir.plan.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.KeyDef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition compiled against a {@link Layout}. */
final class Probe {
  private static final int ABSENT = -1;

  final Check check;

  private final int slot;
  private final int leftSlot;
  private final int rightSlot;
  private final int scope;
  private final long low;
  private final long high;
  private final long hole;

  Probe(Check check, Layout layout, @Nullable OperatorDef reader, List<Scope> scopes) {
    this.check = check;
    List<KeyDef<?>> reads = check.reads();
    Span span = check instanceof Check.Constant constant ? Span.of(constant) : new Span(0, 0, 0);
    low = span.low();
    high = span.high();
    hole = span.hole();
    slot = check instanceof Check.Constant ? layout.slot(reads.get(0), reader) : ABSENT;
    boolean direct = check instanceof Check.Constant || check instanceof Check.Pair;
    scope = direct ? ABSENT : Scope.add(scopes, "'" + check + "'", reads, layout, reader);
    leftSlot = check instanceof Check.Pair ? layout.slot(reads.get(0), reader) : ABSENT;
    rightSlot = check instanceof Check.Pair ? layout.slot(reads.get(1), reader) : ABSENT;
  }

  boolean holds(Supposed state) {
    if (slot != ABSENT) {
      long value = state.words[slot];
      return value >= low && value <= high && value != hole;
    }
    if (check instanceof Check.Pair pair) {
      return pair.op.test(state.words[leftSlot], state.words[rightSlot]);
    }
    return check.test(state.within(scope));
  }

  /** Returns the index of the first probe that doesn't hold, or -1. */
  static int firstUnmet(Probe[] probes, Supposed state) {
    for (int i = 0; i < probes.length; i++) {
      if (!probes[i].holds(state)) {
        return i;
      }
    }
    return -1;
  }
}
