package dev.bestir.plan.internal;

import dev.bestir.fact.Facts;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.internal.util.AtomMask;
import dev.bestir.plan.internal.util.Bits;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A relevant operator, compiled into what it does to a state's bits and carried values. */
final class CompiledOperator {
  /** The operator's index in the user's list. */
  final int index;

  final OperatorDef operator;
  final boolean template;
  final int[] needs;

  /** The atoms that it may make true. */
  final AtomMask gains;

  /** The atoms that it surely makes false. */
  final AtomMask losses;

  /** The atoms whose truth after it depends on the state, and so must be tested again. */
  final int[] retests;

  /** Conditions on a candidate that no step can change, and those that one can. */
  final CompiledCondition[] filters;

  final CompiledCondition[] guards;

  /** What it does to the first word of a state, and whether that is all that it does. */
  private final long kept;

  private final long added;
  private final boolean firstWordOnly;
  private final CompiledEffect[] writes;
  private final @Nullable ToDoubleFunction<Facts> extraCost;
  private final int entitySlot;
  private final int valueSlot;
  private final @Nullable KeyDef<?> intParameter;
  private final int costScope;
  private final double fixedCost;
  private final double costFactor;

  /** Whether the extra cost reads nothing that a step can change. */
  private final boolean extraCostIsSteady;

  private final boolean copies;

  CompiledOperator(
      int index,
      int[] needs,
      RelevanceAnalysis relevance,
      StateLayout layout,
      List<DeclaredKeys> scopes) {
    this.index = index;
    this.needs = needs;
    operator = relevance.operators.get(index);
    template = operator.isTemplate();
    entitySlot = layout.entitySlot;
    valueSlot = layout.valueSlot;
    intParameter = operator.value() instanceof KeyDef.OfInt whole ? whole : null;
    fixedCost = operator.cost();
    costFactor = operator.costFactor();
    extraCost = operator.extraCost();
    extraCostIsSteady =
        operator.costReads().stream()
            .allMatch(key -> operator.isParameter(key) || !layout.carries(key));
    String owner = "The extra cost of '" + operator + "'";
    costScope =
        extraCost == null
            ? -1
            : DeclaredKeys.add(scopes, owner, operator.costReads(), layout, operator);

    Set<Integer> gained = new TreeSet<>();
    Set<Integer> lost = new TreeSet<>();
    Set<Integer> uncertain = new TreeSet<>();
    for (EffectDef change : operator.changes()) {
      for (int atom : relevance.atomsReading(change.key())) {
        ConditionDef check = relevance.atoms.get(atom);
        boolean helps = EffectInfluence.canHelp(change, check);
        boolean certain =
            EffectInfluence.ignoresValue(check)
                || (change.kind() == EffectDef.Kind.SET && check instanceof ConditionDef.Constant);
        if (helps) {
          gained.add(atom);
        }
        if (!certain) {
          uncertain.add(atom);
        } else if (!helps && change.kind() != EffectDef.Kind.ADD) {
          lost.add(atom);
        }
      }
    }
    gains = new AtomMask(gained);
    losses = new AtomMask(lost);
    retests = uncertain.stream().mapToInt(Integer::intValue).toArray();
    writes =
        operator.changes().stream()
            .filter(change -> layout.carries(change.key()))
            .map(change -> CompiledEffect.of(change, operator, relevance, layout))
            .toArray(CompiledEffect[]::new);
    copies = Arrays.stream(writes).anyMatch(write -> write.source() != write.slot());
    kept = ~losses.first;
    added = gains.first;
    // Only a write to a carried value makes an atom uncertain, so this covers the retests too.
    firstWordOnly = layout.atomWords == 1 && writes.length == 0;
    filters = candidateProbes(false, layout, scopes);
    guards = candidateProbes(true, layout, scopes);
  }

  private CompiledCondition[] candidateProbes(
      boolean changeable, StateLayout layout, List<DeclaredKeys> scopes) {
    Set<Object> meanings = new HashSet<>();
    Predicate<KeyDef<?>> changes = key -> !operator.isParameter(key) && layout.carries(key);
    return (template ? operator.requirements() : List.<ConditionDef>of())
        .stream()
            .filter(operator::readsParameter)
            .filter(check -> meanings.add(RelevanceAnalysis.meaningOf(check)))
            .filter(check -> check.reads().stream().anyMatch(changes) == changeable)
            .map(check -> new CompiledCondition(check, layout, operator, scopes))
            .toArray(CompiledCondition[]::new);
  }

  /** Makes the template's parameters read as these arguments in the state. */
  void bind(long entity, long value, long[] state) {
    state[entitySlot] = entity;
    state[valueSlot] = intParameter == null ? value : intParameter.clamp(value);
  }

  /** Returns what the move costs at the least. */
  double leastCost() {
    return fixedCost * costFactor;
  }

  /** Returns what the move costs at the least in a search from this start. */
  double leastCost(SearchState start, double candidateCost) {
    double extra = extraCostIsSteady ? extraCostIfAny(start) : 0;
    return extra == Double.POSITIVE_INFINITY
        ? extra
        : (fixedCost + candidateCost + extra) * costFactor;
  }

  /** Returns the cost from this state, which is infinite where the move can't be made. */
  double cost(SearchState before, double candidateCost) {
    double extra = 0;
    if (extraCost != null) {
      extra = checked(extraCost.applyAsDouble(before.within(costScope)));
      if (extra == Double.POSITIVE_INFINITY) {
        return extra;
      }
    }
    return (fixedCost + candidateCost + extra) * costFactor;
  }

  /** Returns the extra cost in a state where the move's conditions may not hold, or else 0. */
  double extraCostIfAny(SearchState state) {
    if (extraCost == null || !state.knowsScope(costScope)) {
      return 0;
    }
    double extra = extraCost.applyAsDouble(state.within(costScope));
    return extra >= 0 ? extra : 0;
  }

  double checked(double extra) {
    if (extra >= 0) {
      return extra;
    }
    throw new IllegalStateException(
        "An extra cost of '" + operator + "' is " + extra + ", and must be zero or more");
  }

  /** Makes {@code after} the state that follows {@code before}. */
  void apply(long[] before, SearchState after, CompiledTask task) {
    long[] packed = after.packed;
    Bits.copy(before, 0, packed, 0, task.stateWords);
    packed[0] = (before[0] & kept) | added;
    if (!firstWordOnly) {
      applyRest(before, after, task);
    }
  }

  /** Makes the move in a state itself. The spare state is overwritten. */
  void applyInPlace(SearchState state, SearchState spare, CompiledTask task) {
    long[] before = state.packed;
    // A copy must not see what another of the move's effects wrote.
    if (copies) {
      System.arraycopy(state.packed, 0, spare.packed, 0, task.layout.size);
      before = spare.packed;
    }
    state.packed[0] = (state.packed[0] & kept) | added;
    applyRest(before, state, task);
  }

  private void applyRest(long[] before, SearchState after, CompiledTask task) {
    long[] packed = after.packed;
    if (task.layout.atomWords > 1) {
      losses.removeFrom(packed);
      gains.addTo(packed);
    }
    for (CompiledEffect write : writes) {
      packed[write.slot()] = write.result(before);
    }
    for (int atom : retests) {
      Bits.put(packed, atom, task.atoms[atom].holds(after));
    }
  }
}
