package dev.bestir.plan.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/** Chooses the few atoms that each {@link PatternTable} follows: those nearest to the goal. */
final class Patterns {
  static final int MOST_ATOMS = Integer.getInteger("bits", 10);

  /**
   * The atom whose bit stands for each atom. It is the atom itself, except that "x is false" is
   * read as "x is true" being off, which halves a table.
   */
  final int[] standIns;

  private final int[] goal;
  private final List<List<Move>> achievers = new ArrayList<>();
  private final BitSet changing = new BitSet();

  Patterns(Probe[] atoms, int[] goal, Move[] moves) {
    this.goal = goal;
    BitSet uncertain = new BitSet();
    Arrays.stream(atoms).forEach(atom -> achievers.add(new ArrayList<>()));
    for (Move move : moves) {
      for (int atom : move.gains.atoms) {
        achievers.get(atom).add(move);
        changing.set(atom);
      }
      Arrays.stream(move.losses.atoms).forEach(changing::set);
      Arrays.stream(move.retests).forEach(uncertain::set);
    }
    standIns = IntStream.range(0, atoms.length).toArray();
    Map<KeyDef<?>, Integer> firstOnKey = new HashMap<>();
    for (int atom = 0; atom < atoms.length; atom++) {
      if (atoms[atom].check instanceof Check.Constant check
          && check.key.type == ValueType.BOOL
          && check.op == Check.Op.EQUAL
          && !uncertain.get(atom)) {
        standIns[atom] = Objects.requireNonNullElse(firstOnKey.putIfAbsent(check.key, atom), atom);
      }
    }
  }

  /** Returns patterns that between them hold the goal's atoms, as far as there is room. */
  List<int[]> choose(int most) {
    List<int[]> patterns = new ArrayList<>();
    int[] wanted = Arrays.stream(goal).filter(changing::get).toArray();
    for (int from = 0; from < wanted.length && patterns.size() < most; from += MOST_ATOMS) {
      patterns.add(
          around(Arrays.copyOfRange(wanted, from, Math.min(wanted.length, from + MOST_ATOMS))));
    }
    return patterns;
  }

  /** Works back from these atoms, breadth first, through what their achievers need. */
  private int[] around(int[] roots) {
    Set<Integer> pattern = new LinkedHashSet<>();
    BitSet seen = new BitSet();
    Queue<Integer> waiting = new ArrayDeque<>();
    Arrays.stream(roots).forEach(waiting::add);
    while (!waiting.isEmpty() && pattern.size() < MOST_ATOMS) {
      int atom = waiting.remove();
      if (changing.get(atom) && !seen.get(atom)) {
        seen.set(atom);
        pattern.add(standIns[atom]);
        achievers.get(atom).forEach(move -> Arrays.stream(move.needs).forEach(waiting::add));
      }
    }
    return pattern.stream().mapToInt(Integer::intValue).toArray();
  }
}
