package dev.bestir.plan.internal;

import dev.bestir.plan.internal.util.PlannerOpenList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The exact cost to the goal in a task cut down to a few atoms, for every combination of them.
 * Conditions on other atoms are taken to hold, and an effect whose result depends on the state is
 * taken at its best, so the real cost is never less.
 */
final class PatternTable {

  /** Some bits of a table's index, and the values that they have or get. */
  private record Bitmask(int mask, int values) {
    boolean matches(int index) {
      return (index & mask) == values;
    }
  }

  private record Projection(Bitmask before, Bitmask after) {}

  private final int[] pattern;
  private final int[] standIns;
  private final Bitmask goal;
  private final Map<Projection, List<Integer>> movesByProjection = new LinkedHashMap<>();

  PatternTable(
      int[] pattern, PatternSelection patterns, int[] goalAtoms, CompiledOperator[] moves) {
    this.pattern = pattern;
    standIns = patterns.standIns;
    goal = required(goalAtoms);
    for (int move = 0; move < moves.length; move++) {
      int gained = bitsOf(moves[move].gains.atoms);
      Bitmask after = new Bitmask(gained | bitsOf(moves[move].losses.atoms), gained);
      if (after.mask != 0) {
        movesByProjection
            .computeIfAbsent(
                new Projection(required(moves[move].needs), after), first -> new ArrayList<>())
            .add(move);
      }
    }
  }

  /** Returns the table under these costs of the moves, and takes from them what it relies on. */
  double[] take(double[] costs) {
    double[] table = distances(costs);
    movesByProjection.forEach(
        (projection, moves) -> {
          double used = greatestDrop(projection, table);
          moves.forEach(move -> costs[move] = Math.max(0, costs[move] - used));
        });
    return table;
  }

  /** Dijkstra's algorithm, backwards from every index that meets the goal. */
  private double[] distances(double[] costs) {
    Projection[] projections = movesByProjection.keySet().toArray(Projection[]::new);
    double[] cheapest =
        movesByProjection.values().stream()
            .mapToDouble(moves -> moves.stream().mapToDouble(m -> costs[m]).min().orElseThrow())
            .toArray();
    double[] table = new double[1 << pattern.length];
    PlannerOpenList open = new PlannerOpenList();
    for (int index = 0; index < table.length; index++) {
      if (goal.matches(index)) {
        open.push(index, 0, 0);
      } else {
        table[index] = Double.POSITIVE_INFINITY;
      }
    }
    while (!open.isEmpty()) {
      double distance = open.leastTotal();
      int index = open.pop();
      for (int i = 0; i < projections.length && distance == table[index]; i++) {
        regress(projections[i], index, distance + cheapest[i], table, open);
      }
    }
    return table;
  }

  private static void regress(
      Projection move, int target, double distance, double[] table, PlannerOpenList open) {
    int base = (target & ~move.after.mask) | (move.before.values & move.after.mask);
    if (!move.after.matches(target) || !move.before.matches(base)) {
      return;
    }
    int free = move.after.mask & ~move.before.mask;
    int subset = 0;
    do {
      if (distance < table[base | subset]) {
        table[base | subset] = distance;
        open.push(base | subset, distance, 0);
      }
      subset = (subset - free) & free;
    } while (subset != 0);
  }

  private static double greatestDrop(Projection move, double[] table) {
    double greatest = 0;
    int free = (table.length - 1) & ~move.before.mask;
    int subset = 0;
    do {
      int index = move.before.values | subset;
      double drop = table[index] - table[(index & ~move.after.mask) | move.after.values];
      if (drop > greatest) {
        greatest = drop;
      }
      subset = (subset - free) & free;
    } while (subset != 0);
    return greatest;
  }

  private Bitmask required(int[] atoms) {
    return new Bitmask(bitsOf(Arrays.stream(atoms).map(a -> standIns[a]).toArray()), bitsOf(atoms));
  }

  private int bitsOf(int[] atoms) {
    int bits = 0;
    for (int atom : atoms) {
      for (int i = 0; i < pattern.length; i++) {
        bits |= pattern[i] == atom ? 1 << i : 0;
      }
    }
    return bits;
  }
}
