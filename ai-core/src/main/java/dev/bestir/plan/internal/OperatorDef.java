package dev.bestir.plan.internal;

import dev.bestir.fact.Facts;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The implementation of every operator. */
public record OperatorDef(
    String name,
    List<ConditionDef> conditions,
    List<EffectDef> changes,
    double cost,
    double costFactor,
    @Nullable ToDoubleFunction<Facts> extraCost,
    List<KeyDef<?>> costReads,
    @Nullable KeyDef<?> entity,
    @Nullable KeyDef<?> value,
    int maxCandidates)
    implements Operator {

  OperatorDef atUnitCost() {
    return new OperatorDef(
        name, conditions, changes, 1, 1, null, List.of(), entity, value, maxCandidates);
  }

  boolean isTemplate() {
    return entity != null || value != null;
  }

  boolean isParameter(KeyDef<?> key) {
    return key.equals(entity) || key.equals(value);
  }

  boolean readsParameter(ConditionDef check) {
    return isTemplate() && check.reads().stream().anyMatch(this::isParameter);
  }

  /** Returns the conditions, with those that its adds, copies and extra cost imply. */
  List<ConditionDef> requirements() {
    List<ConditionDef> all = withKnownOperands(conditions);
    for (EffectDef change : changes) {
      if (change.kind() != EffectDef.Kind.SET) {
        all.add(known(Objects.requireNonNullElse(change.source(), change.key())));
      }
    }
    costReads.forEach(key -> all.add(known(key)));
    return all;
  }

  /** Spells out that a comparison or a predicate needs its keys known, for relaxations to see. */
  static List<ConditionDef> withKnownOperands(List<ConditionDef> checks) {
    List<ConditionDef> all = new ArrayList<>();
    for (ConditionDef check : checks) {
      if (check instanceof ConditionDef.Pair || check instanceof ConditionDef.Custom) {
        check.reads().forEach(key -> all.add(known(key)));
      }
      all.add(check);
    }
    return all;
  }

  private static ConditionDef known(KeyDef<?> key) {
    return (ConditionDef) key.isKnown();
  }

  @Override
  public String toString() {
    return name;
  }
}
