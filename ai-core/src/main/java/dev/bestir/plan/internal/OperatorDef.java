package dev.bestir.plan.internal;

import dev.bestir.fact.Facts;
import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Check;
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
    List<Check> conditions,
    List<Change> changes,
    double cost,
    double costFactor,
    @Nullable ToDoubleFunction<Facts> extraCost,
    List<KeyDef<?>> costReads,
    @Nullable KeyDef<?> entity,
    @Nullable KeyDef<?> value,
    int maxCandidates)
    implements Operator {

  boolean isTemplate() {
    return entity != null || value != null;
  }

  boolean isParameter(KeyDef<?> key) {
    return key.equals(entity) || key.equals(value);
  }

  boolean readsParameter(Check check) {
    return isTemplate() && check.reads().stream().anyMatch(this::isParameter);
  }

  /** Returns the conditions, with those that its adds, copies and extra cost imply. */
  List<Check> requirements() {
    List<Check> all = withKnownOperands(conditions);
    for (Change change : changes) {
      if (change.kind() != Change.Kind.SET) {
        all.add(known(Objects.requireNonNullElse(change.source(), change.key())));
      }
    }
    costReads.forEach(key -> all.add(known(key)));
    return all;
  }

  /** Spells out that a comparison or a predicate needs its keys known, for relaxations to see. */
  static List<Check> withKnownOperands(List<Check> checks) {
    List<Check> all = new ArrayList<>();
    for (Check check : checks) {
      if (check instanceof Check.Pair || check instanceof Check.Custom) {
        check.reads().forEach(key -> all.add(known(key)));
      }
      all.add(check);
    }
    return all;
  }

  private static Check known(KeyDef<?> key) {
    return (Check) key.isKnown();
  }

  @Override
  public String toString() {
    return name;
  }
}
