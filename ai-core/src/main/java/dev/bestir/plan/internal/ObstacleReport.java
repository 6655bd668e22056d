package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.internal.util.Bits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts into words why a goal is out of reach. It works back from the goal through atoms that were
 * never reached, breadth first, so that each cause comes with its shortest chain.
 */
final class ObstacleReport {
  private static final int MOST_SENTENCES = 8;
  private static final int MOST_LINKS = 20;

  /** An unreached atom, needed by a move that would have met the parent; or by the goal. */
  private record Need(int atom, @Nullable CompiledOperator neededBy, @Nullable Need parent) {}

  private final CompiledTask task;
  private final long[] reached;
  private final IntFunction<String> whyMoveFails;
  private final Function<KeyDef<?>, String> describe;

  /**
   * Prepares to explain.
   *
   * @param whyMoveFails what to say of a move that was no help, though all that it needs was
   *     reached
   * @param describe what to say of a key that an unmet condition reads
   */
  ObstacleReport(
      CompiledTask task,
      long[] reached,
      IntFunction<String> whyMoveFails,
      Function<KeyDef<?>, String> describe) {
    this.task = task;
    this.reached = reached;
    this.whyMoveFails = whyMoveFails;
    this.describe = describe;
  }

  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    BitSet seen = new BitSet();
    Queue<Need> waiting = new ArrayDeque<>();
    unreached(task.goal.atoms).forEach(atom -> waiting.add(new Need(atom, null, null)));
    Need deepest = null;
    while (!waiting.isEmpty() && sentences.size() < MOST_SENTENCES) {
      Need need = waiting.remove();
      if (!seen.get(need.atom)) {
        seen.set(need.atom);
        deepest = need;
        follow(need, waiting, sentences);
      }
    }
    if (sentences.isEmpty() && deepest != null) {
      sentences.add(sentence(deepest, "the actions that could are waiting on each other"));
    }
    return sentences.stream().limit(MOST_SENTENCES).toList();
  }

  private void follow(Need need, Queue<Need> waiting, List<String> sentences) {
    boolean hasAchiever = false;
    for (int number = 0; number < task.moves.length; number++) {
      CompiledOperator move = task.moves[number];
      if (Arrays.binarySearch(move.gains.atoms, need.atom) >= 0) {
        hasAchiever = true;
        List<Integer> missing = unreached(move.needs);
        missing.forEach(atom -> waiting.add(new Need(atom, move, need)));
        if (missing.isEmpty()) {
          sentences.add(sentence(need, move.operator + " " + whyMoveFails.apply(number)));
        }
      }
    }
    if (!hasAchiever) {
      String keys =
          task.atoms[need.atom].check.reads().stream()
              .map(key -> ", and " + describe.apply(key))
              .collect(Collectors.joining());
      sentences.add(sentence(need, "no action brings it about" + keys));
    }
  }

  /** Leaves out a condition whose key is never even known, which says the same more plainly. */
  private List<Integer> unreached(int[] atoms) {
    List<Integer> missing = new ArrayList<>();
    Set<KeyDef<?>> unknown = new HashSet<>();
    for (int atom : atoms) {
      ConditionDef check = task.atoms[atom].check;
      if (!Bits.get(reached, atom) && Collections.disjoint(unknown, check.reads())) {
        missing.add(atom);
        if (EffectInfluence.ignoresValue(check)) {
          unknown.addAll(check.reads());
        }
      }
    }
    return missing;
  }

  private String sentence(Need need, String cause) {
    List<String> links = new ArrayList<>();
    for (Need link = need; link != null; link = link.parent) {
      String who = link.neededBy == null ? "The goal" : "for that, " + link.neededBy.operator;
      links.add(who + " needs '" + task.atoms[link.atom].check + "'");
    }
    Collections.reverse(links);
    if (links.size() > MOST_LINKS) {
      links.subList(MOST_LINKS / 2, links.size() - MOST_LINKS / 2).clear();
      links.add(MOST_LINKS / 2, "...");
    }
    return "Nothing can meet '%s': %s. %s."
        .formatted(task.atoms[need.atom].check, cause, String.join("; ", links));
  }
}
