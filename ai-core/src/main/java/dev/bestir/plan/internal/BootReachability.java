package dev.bestir.plan.internal;

import dev.bestir.fact.Condition;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.fact.internal.StandaloneBoard;
import dev.bestir.plan.Operator;
import dev.bestir.plan.internal.util.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Faults of a set of operators that show at boot, before there is any agent. */
public final class BootReachability {
  private BootReachability() {}

  /**
   * Returns sentences that name what the goal is missing, or none if it may be reachable. Templates
   * are taken to have candidates.
   *
   * @param external the keys that something else may set to any value; others start as declared
   */
  public static List<String> neverReachable(
      List<Operator> operators, List<Condition> goal, Predicate<KeyDef<?>> external) {
    CompiledTask task = new CompiledTask(new RelevanceAnalysis(operators, goal), false);
    RawFacts initial = new StandaloneBoard();
    long[] reached = new long[task.layout.atomWords];
    for (int atom = 0; atom < task.atoms.length; atom++) {
      Bits.put(reached, atom, mayHold(task.atoms[atom].check, external, initial));
    }
    long[] earlier;
    do {
      earlier = reached.clone();
      for (CompiledOperator move : task.moves) {
        if (Arrays.stream(move.needs).allMatch(atom -> Bits.get(reached, atom))) {
          move.gains.addTo(reached);
        }
      }
    } while (!Arrays.equals(earlier, reached));
    return new ObstacleReport(task, reached, move -> "can't help", key -> describe(key, external))
        .sentences();
  }

  /** Returns a sentence for each add to a fact that nothing can ever make known. */
  public static List<String> warnings(List<Operator> operators, Predicate<KeyDef<?>> external) {
    List<String> warnings = new ArrayList<>();
    for (Operator operator : operators) {
      for (EffectDef change : ((OperatorDef) operator).changes()) {
        KeyDef<?> key = change.key();
        if (change.kind() == EffectDef.Kind.ADD
            && key.spec.initial() == Raw.UNKNOWN
            && !external.test(key)
            && !neverReachable(operators, List.of(key.isKnown()), external).isEmpty()) {
          warnings.add(
              "%s can never run: it adds to '%s', which is always unknown. Give that key an initial value."
                  .formatted(operator, key));
        }
      }
    }
    return warnings;
  }

  private static boolean mayHold(
      ConditionDef check, Predicate<KeyDef<?>> external, RawFacts initial) {
    if (check instanceof ConditionDef.Joined joined) {
      boolean left = mayHold(joined.left, external, initial);
      boolean right = mayHold(joined.right, external, initial);
      return check instanceof ConditionDef.Both ? left && right : left || right;
    }
    if (check.reads().stream().noneMatch(external) && !check.reads().isEmpty()) {
      return check.test(initial);
    }
    if (check instanceof ConditionDef.Constant constant) {
      return constant.op == ConditionDef.Op.UNKNOWN
          || ValueRange.of(constant).overlaps(constant.key);
    }
    return true;
  }

  private static String describe(KeyDef<?> key, Predicate<KeyDef<?>> external) {
    if (!external.test(key)) {
      return "%s starts as %s, with nothing else to write it"
          .formatted(key, key.format(key.spec.initial()));
    }
    return key.spec.hasRange()
        ? "%s stays from %s to %s".formatted(key, key.format(key.min), key.format(key.max))
        : key + " is written from outside";
  }
}
