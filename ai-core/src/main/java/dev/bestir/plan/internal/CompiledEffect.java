package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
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
record CompiledEffect(EffectDef change, int slot, int source, long floor, long ceiling) {

  static CompiledEffect of(
      EffectDef change, OperatorDef operator, RelevanceAnalysis relevance, StateLayout layout) {
    KeyDef<?> key = change.key();
    long floor = key.min;
    long ceiling = key.max;
    if (change.kind() == EffectDef.Kind.ADD && layout.onlyComparedWithConstants(key)) {
      LongSummaryStatistics adds =
          relevance.changesTo(key).stream()
              .filter(other -> other.kind() == EffectDef.Kind.ADD)
              .mapToLong(EffectDef::operand)
              .summaryStatistics();
      List<ValueRange> spans =
          layout
              .checksOn(key)
              .filter(check -> !EffectInfluence.ignoresValue(check))
              .map(check -> ValueRange.of((ConditionDef.Constant) check))
              .toList();
      if (adds.getMin() >= 0) {
        ceiling =
            key.clamp(spans.stream().mapToLong(ValueRange::indistinctAbove).max().orElseThrow());
      } else if (adds.getMax() <= 0) {
        floor =
            key.clamp(spans.stream().mapToLong(ValueRange::indistinctBelow).min().orElseThrow());
      }
    }
    int slot = layout.slot(key, null);
    int source = change.source() == null ? slot : layout.slot(change.source(), operator);
    return new CompiledEffect(change, slot, source, floor, ceiling);
  }

  long result(long[] before) {
    if (change.kind() == EffectDef.Kind.SET) {
      return change.operand();
    }
    long value =
        change.kind() == EffectDef.Kind.ADD ? change.addedTo(before[source]) : before[source];
    return Math.max(floor, Math.min(ceiling, value));
  }
}
