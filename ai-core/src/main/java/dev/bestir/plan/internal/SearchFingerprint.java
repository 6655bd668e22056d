package dev.bestir.plan.internal;

import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Task;
import dev.bestir.plan.internal.util.Bits;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A hash of what decides whether a plan exists, so that a caller can wait for it to change before
 * searching again. Reals and places drift all the time, so they count only by whether they are
 * known and by the truth of the conditions on them. The hash is the same in every process.
 */
public final class SearchFingerprint {
  /** Borrows a planner's working memory without the exported class having to show it. */
  private static final VarHandle SEARCH = searchOfPlanner();

  private SearchFingerprint() {}

  /** Allocates nothing, and leaves the plan that the planner holds as it is. */
  public static long of(Planner planner, Task task, RawFacts facts, Grounding grounding) {
    PlanFinder search = (PlanFinder) SEARCH.get(planner);
    CompiledTask compiled = (CompiledTask) task;
    search.enter();
    try {
      search.relaxation.read(compiled, facts);
      search.relaxation.relax(compiled, grounding);
      return ofMoves(
          ofFacts(compiled.layout, search.relaxation.state.packed), compiled, search.relaxation);
    } finally {
      search.leave();
    }
  }

  private static long ofFacts(StateLayout layout, long[] state) {
    long hash = 0;
    for (int word = 0; word < layout.atomWords; word++) {
      hash = fold(hash, state[word]);
    }
    for (int i = 0; i < layout.keys.length; i++) {
      if (layout.valueMatters[i]) {
        hash = fold(hash, steady(layout.keys[i], state[layout.atomWords + i]));
      }
    }
    return hash;
  }

  private static long ofMoves(long seed, CompiledTask task, RelaxedReachability opening) {
    long hash = seed;
    GroundedCandidates arguments = opening.arguments;
    SearchState state = opening.state;
    for (int number = 0; number < task.moves.length; number++) {
      if (!Bits.get(opening.usable, number)) {
        continue;
      }
      CompiledOperator move = task.moves[number];
      boolean enabled = (task.enabled(number / Long.SIZE, state.packed) & (1L << number)) != 0;
      hash = fold(hash, number);
      if (!move.template) {
        hash = fold(hash, enabled ? outlook(move, state) : 0);
        continue;
      }
      // A sum, since candidates may come in order of a distance that drifts.
      long sum = 0;
      for (int i = arguments.from[number]; i < arguments.to[number]; i++) {
        arguments.bind(i, move, state.packed);
        long identity =
            fold(
                fold(0, arguments.entities[i]), steady(move.operator.value(), arguments.values[i]));
        sum += fold(identity, enabled ? outlook(move, state) : 0);
      }
      hash = fold(hash, sum);
    }
    return hash;
  }

  /** Tells apart a step that can be taken now, one that costs infinity, and each unmet guard. */
  private static long outlook(CompiledOperator move, SearchState state) {
    int unmet = CompiledCondition.firstUnmet(move.guards, state);
    if (unmet >= 0) {
      return unmet + 2L;
    }
    return move.extraCostIfAny(state) == Double.POSITIVE_INFINITY ? 1 : 0;
  }

  private static long steady(@Nullable KeyDef<?> key, long raw) {
    boolean drifts = key != null && (key.type == ValueType.REAL || key.type == ValueType.PLACE);
    return drifts && raw != Raw.UNKNOWN ? 0 : raw;
  }

  private static long fold(long hash, long value) {
    return Raw.mix(hash + Raw.GOLDEN_RATIO + Raw.mix(value));
  }

  private static VarHandle searchOfPlanner() {
    try {
      return MethodHandles.privateLookupIn(Planner.class, MethodHandles.lookup())
          .findVarHandle(Planner.class, "search", PlanFinder.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Planner has no field for its search", e);
    }
  }
}
