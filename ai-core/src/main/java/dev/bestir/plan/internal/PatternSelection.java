package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the few atoms that each {@link PatternTable} follows: those nearest to the goal. */
final class PatternSelection {
  /** Eight tables of eight atoms guide about as well as larger ones, and each is only 2 KB. */
  static final int MOST_ATOMS = 8;

  /**
   * The atom whose bit stands for each atom. It is the atom itself, except that "x is false" is
   * read as "x is true" being off, which halves a table.
   */
  final int[] standIns;

  private final int[] goal;
  private final List<List<CompiledOperator>> achievers = new ArrayList<>();
  private final BitSet changing = new BitSet();

  PatternSelection(CompiledCondition[] atoms, int[] goal, CompiledOperator[] moves) {
    this.goal = goal;
    BitSet uncertain = new BitSet();
    Arrays.stream(atoms).forEach(atom -> achievers.add(new ArrayList<>()));
    for (CompiledOperator move : moves) {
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
      if (atoms[atom].check instanceof ConditionDef.Constant check
          && check.key.type == ValueType.BOOL
          && check.op == ConditionDef.Op.EQUAL
          && !uncertain.get(atom)) {
        standIns[atom] = Objects.requireNonNullElse(firstOnKey.putIfAbsent(check.key, atom), atom);
      }
    }
  }

  /**
   * Returns patterns that between them hold the atoms nearest to the goal. Each atom comes with the
   * chain that links it to the goal, without which its table would be all zeros.
   */
  List<int[]> choose(int most) {

    List<int[]> patterns = new ArrayList<>();
    Map<Integer, Integer> wantedFor = nearestFirst();
    Set<Integer> pattern = new LinkedHashSet<>();
    for (int atom : wantedFor.keySet()) {
      Set<Integer> chain = new LinkedHashSet<>();
      for (int link = atom;
          link >= 0 && chain.size() <= MOST_ATOMS;
          link = wantedFor.getOrDefault(link, -1)) {
        chain.add(standIns[link]);
      }
      if (chain.size() > MOST_ATOMS) {
        break;
      }
      if (Stream.concat(pattern.stream(), chain.stream()).distinct().count() > MOST_ATOMS) {
        if (patterns.size() == most - 1) {
          break;
        }
        patterns.add(pattern.stream().mapToInt(Integer::intValue).toArray());
        pattern.clear();
      }
      pattern.addAll(chain);
    }
    patterns.add(pattern.stream().mapToInt(Integer::intValue).toArray());
    return patterns;
  }

  /** Works back from the goal, breadth first, and maps each atom to the one that it serves. */
  private Map<Integer, Integer> nearestFirst() {
    Map<Integer, Integer> wantedFor = new LinkedHashMap<>();
    Arrays.stream(goal).filter(changing::get).forEach(atom -> wantedFor.put(atom, -1));
    Queue<Integer> waiting = new ArrayDeque<>(wantedFor.keySet());
    while (!waiting.isEmpty()) {
      int atom = waiting.remove();
      for (CompiledOperator move : achievers.get(atom)) {
        for (int needed : move.needs) {
          if (changing.get(needed) && wantedFor.putIfAbsent(needed, atom) == null) {
            waiting.add(needed);
          }
        }
      }
    }
    return wantedFor;
  }
}
