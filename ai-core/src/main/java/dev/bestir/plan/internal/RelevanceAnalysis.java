package dev.bestir.plan.internal;

import dev.bestir.fact.Condition;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.Operator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;

/**
 * The part of a domain that can matter to a goal, found by working back from it.
 *
 * <p>An <i>atom</i> is a distinct condition of the goal or of a relevant operator. An operator is
 * relevant if it can help an atom, or changes a <i>watched</i> key: one whose exact value a
 * relevant cost, copy or candidate's condition reads. Dropping any other operator from a plan
 * leaves a plan that is valid and no dearer. Everything is numbered in order of discovery, never of
 * hash.
 */
public final class RelevanceAnalysis {
  private record Writer(int operator, EffectDef change) {}

  final List<OperatorDef> operators;
  final List<ConditionDef> atoms = new ArrayList<>();
  final int[] goal;

  /** The atoms that each relevant operator needs, by its index. */
  final NavigableMap<Integer, int[]> needs = new TreeMap<>();

  /** Every relevant key, and the atoms that read it. */
  final Map<KeyDef<?>, List<Integer>> readers = new LinkedHashMap<>();

  final Set<KeyDef<?>> watched = new HashSet<>();

  private final Map<KeyDef<?>, List<Writer>> writers = new HashMap<>();
  private final Map<Object, Integer> atomsByMeaning = new HashMap<>();
  private final BitSet found = new BitSet();
  private final Queue<Integer> waiting = new ArrayDeque<>();

  public RelevanceAnalysis(List<Operator> all, List<Condition> wanted) {
    operators = all.stream().map(OperatorDef.class::cast).toList();
    for (int i = 0; i < operators.size(); i++) {
      for (EffectDef change : operators.get(i).changes()) {
        writers.computeIfAbsent(change.key(), key -> new ArrayList<>()).add(new Writer(i, change));
      }
    }
    goal = atomsOf(OperatorDef.withKnownOperands(ConditionDef.flatten(wanted)));
    while (!waiting.isEmpty()) {
      include(waiting.remove());
    }
  }

  /** Returns the indexes of the relevant operators. A task depends on none of the others. */
  public Set<Integer> relevantOperators() {
    return needs.keySet();
  }

  List<Integer> atomsReading(KeyDef<?> key) {
    return readers.getOrDefault(key, List.of());
  }

  /** Returns what the relevant operators do to the key. */
  List<EffectDef> changesTo(KeyDef<?> key) {
    return writersOf(key).stream()
        .filter(writer -> found.get(writer.operator))
        .map(Writer::change)
        .toList();
  }

  private void include(int index) {
    OperatorDef operator = operators.get(index);
    List<ConditionDef> onState = new ArrayList<>();
    List<KeyDef<?>> exact = new ArrayList<>(operator.costReads());
    for (ConditionDef check : operator.requirements()) {
      if (operator.readsParameter(check)) {
        exact.addAll(check.reads());
      } else {
        onState.add(check);
      }
    }
    operator.changes().stream().map(EffectDef::source).filter(Objects::nonNull).forEach(exact::add);
    needs.put(index, atomsOf(onState));
    for (KeyDef<?> key : exact) {
      if (!operator.isParameter(key) && watched.add(key)) {
        readers.computeIfAbsent(key, unread -> new ArrayList<>());
        writersOf(key).forEach(this::discover);
      }
    }
  }

  private int[] atomsOf(List<ConditionDef> checks) {
    return checks.stream().mapToInt(this::atomOf).distinct().toArray();
  }

  private int atomOf(ConditionDef check) {
    Integer earlier = atomsByMeaning.putIfAbsent(meaningOf(check), atoms.size());
    if (earlier != null) {
      return earlier;
    }
    int atom = atoms.size();
    atoms.add(check);
    for (KeyDef<?> key : new LinkedHashSet<>(check.reads())) {
      readers.computeIfAbsent(key, unread -> new ArrayList<>()).add(atom);
      for (Writer writer : writersOf(key)) {
        if (EffectInfluence.canHelp(writer.change, check)) {
          discover(writer);
        }
      }
    }
    return atom;
  }

  /** Returns a value that is equal for checks that say the same. */
  static Object meaningOf(ConditionDef check) {
    if (check instanceof ConditionDef.Constant constant) {
      return List.of(constant.key, ValueRange.of(constant));
    }
    return check instanceof ConditionDef.Pair pair ? List.of(pair.key, pair.op, pair.other) : check;
  }

  private void discover(Writer writer) {
    if (!found.get(writer.operator)) {
      found.set(writer.operator);
      waiting.add(writer.operator);
    }
  }

  private List<Writer> writersOf(KeyDef<?> key) {
    return writers.getOrDefault(key, List.of());
  }
}
