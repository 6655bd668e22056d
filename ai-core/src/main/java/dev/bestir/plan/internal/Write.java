package dev.bestir.plan.internal;

import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.KeyDef;
import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * An effect on a value that states carry.
 *
 * <p>A counter that only rises, and is only compared with constants, stops at the {@code ceiling}
 * past which no condition can tell its values apart; one that only falls stops at the {@code
 * floor}. That makes its states finite, so that a hopeless search ends.
 *
 * @param source the slot that an add or a copy reads
 */
record Write(Change change, int slot, int source, long floor, long ceiling) {

  static Write of(Change change, OperatorDef operator, Relevance relevance, Layout layout) {
    KeyDef<?> key = change.key();
    long floor = key.min;
    long ceiling = key.max;
    if (change.kind() == Change.Kind.ADD && layout.onlyComparedWithConstants(key)) {
      LongSummaryStatistics adds =
          relevance.changesTo(key).stream()
              .filter(other -> other.kind() == Change.Kind.ADD)
              .mapToLong(Change::operand)
              .summaryStatistics();
      List<Span> spans =
          layout
              .checksOn(key)
              .filter(check -> !Influence.ignoresValue(check))
              .map(check -> Span.of((Check.Constant) check))
              .toList();
      if (adds.getMin() >= 0) {
        ceiling = key.clamp(spans.stream().mapToLong(Span::settledAbove).max().orElseThrow());
      } else if (adds.getMax() <= 0) {
        floor = key.clamp(spans.stream().mapToLong(Span::settledBelow).min().orElseThrow());
      }
    }
    int slot = layout.slot(key, null);
    int source = change.source() == null ? slot : layout.slot(change.source(), operator);
    return new Write(change, slot, source, floor, ceiling);
  }

  long result(long[] before) {
    if (change.kind() == Change.Kind.SET) {
      return change.operand();
    }
    long value = change.kind() == Change.Kind.ADD ? change.addedTo(before[source]) : before[source];
    return Math.max(floor, Math.min(ceiling, value));
  }
}
