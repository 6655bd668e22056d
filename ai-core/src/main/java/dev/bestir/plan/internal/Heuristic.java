package dev.bestir.plan.internal;

import dev.bestir.plan.internal.util.BitGather;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A lower bound on the cost from a state to the goal: a sum of {@link CounterBound}s and of
 * look-ups in {@link PatternTable}s. Each part takes from the moves' least costs only what it needs
 * to justify its own values, and leaves the rest to the next (saturated cost partitioning). So no
 * cost is counted twice, and the sum is admissible and consistent.
 */
final class Heuristic {
  static final Heuristic BLIND = new Heuristic(List.of(), List.of(), new TreeMap<>());

  private static final int INDEX_BITS = PatternSelection.MOST_ATOMS;

  private final CounterBound[] shortfalls;
  private final double[][] tables;
  private final double[] firstTable;
  private final BitGather indexes;

  private Heuristic(
      List<CounterBound> shortfalls, List<double[]> tables, NavigableMap<Integer, Long> indexBits) {
    this.shortfalls = shortfalls.toArray(CounterBound[]::new);
    this.tables = tables.toArray(double[][]::new);
    this.firstTable = tables.isEmpty() ? new double[1] : tables.get(0);
    this.indexes = new BitGather(indexBits);
  }

  static Heuristic of(
      CompiledCondition[] atoms, int[] goal, CompiledOperator[] moves, StateLayout layout) {
    double[] costs = Arrays.stream(moves).mapToDouble(CompiledOperator::leastCost).toArray();
    List<CounterBound> shortfalls = new ArrayList<>();
    for (int atom : goal) {
      CounterBound.take(atoms[atom].check, moves, layout, costs).ifPresent(shortfalls::add);
    }
    PatternSelection patterns = new PatternSelection(atoms, goal, moves);
    List<double[]> tables = new ArrayList<>();
    NavigableMap<Integer, Long> indexBits = new TreeMap<>();
    for (int[] pattern : patterns.choose(Long.SIZE / INDEX_BITS)) {
      for (int i = 0; i < pattern.length; i++) {
        indexBits.merge(pattern[i], 1L << (tables.size() * INDEX_BITS + i), (a, b) -> a | b);
      }
      tables.add(new PatternTable(pattern, patterns, goal, moves).take(costs));
    }
    return new Heuristic(shortfalls, tables, indexBits);
  }

  /** Returns positive infinity for a state from which the goal can't be reached. */
  double estimate(long[] state) {
    long packed = ~indexes.ofFalseAtoms(state);
    double sum = firstTable[(int) packed & (firstTable.length - 1)];
    for (int i = 1; i < tables.length; i++) {
      sum += tables[i][(int) (packed >>> (i * INDEX_BITS)) & (tables[i].length - 1)];
    }
    for (CounterBound shortfall : shortfalls) {
      sum += shortfall.estimate(state);
    }
    return sum;
  }
}
