package dev.bestir.plan.internal;

import dev.bestir.plan.Task;
import dev.bestir.plan.internal.count.ResourceModel;
import dev.bestir.plan.internal.util.AtomMask;
import dev.bestir.plan.internal.util.BitGather;
import dev.bestir.plan.internal.util.Bits;
import dev.bestir.plan.internal.util.RecentCache;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The implementation of every task: all that a search needs and that no agent's facts affect. */
public final class CompiledTask implements Task {
  private static final int SMALL = 1024;

  final StateLayout layout;
  final int stateWords;
  final CompiledCondition[] atoms;
  final AtomMask goal;

  /** In the order of the user's list. */
  final CompiledOperator[] moves;

  /** The moves that can make one of the goal's atoms true, and so be the last of a plan. */
  final long[] finishers;

  /** Whether testing atoms after a move needs values that are not part of a state. */
  final boolean retestsReadUncarried;

  /** Whether expanding a state writes few words. */
  final boolean isSmall;

  final DeclaredKeys[] scopes;
  final Heuristic heuristic;

  /** The task as operator counting sees it, or null if it has no counters. */
  final @Nullable ResourceModel resources;

  /** What explanations have compiled, since a host may ask for the same one in every frame. */
  final RecentCache<ShortageReport.Variant, CompiledTask> shortageTasks = new RecentCache<>(8);

  /** For each 64 moves, which of them each atom blocks while it is false. */
  private final BitGather[] blockers;

  private final long lastBlock;

  public CompiledTask(RelevanceAnalysis relevance) {
    this(relevance, true);
  }

  /**
   * Without {@code guided}, it spares the work of a heuristic and of counting, and searches
   * blindly.
   */
  CompiledTask(RelevanceAnalysis relevance, boolean guided) {
    StateLayout slots = new StateLayout(relevance);
    List<DeclaredKeys> declared = new ArrayList<>();
    layout = slots;
    stateWords = slots.stateWords;
    atoms =
        relevance.atoms.stream()
            .map(check -> new CompiledCondition(check, slots, null, declared))
            .toArray(CompiledCondition[]::new);
    goal = new AtomMask(relevance.goal);
    moves =
        relevance.needs.entrySet().stream()
            .map(
                entry ->
                    new CompiledOperator(
                        entry.getKey(), entry.getValue(), relevance, slots, declared))
            .toArray(CompiledOperator[]::new);
    retestsReadUncarried =
        Arrays.stream(moves)
            .flatMapToInt(move -> Arrays.stream(move.retests))
            .anyMatch(atom -> !relevance.atoms.get(atom).reads().stream().allMatch(slots::carries));
    isSmall = (long) stateWords * moves.length <= SMALL;
    scopes = declared.toArray(DeclaredKeys[]::new);
    blockers = new BitGather[Bits.wordCount(moves.length)];
    Arrays.setAll(blockers, this::blockersOf);
    finishers = new long[blockers.length];
    BitSet wanted = new BitSet();
    Arrays.stream(goal.atoms).forEach(wanted::set);
    for (int move = 0; move < moves.length; move++) {
      Bits.put(finishers, move, Arrays.stream(moves[move].gains.atoms).anyMatch(wanted::get));
    }
    lastBlock = -1L >>> -moves.length;
    heuristic = guided ? Heuristic.of(atoms, goal.atoms, moves, layout) : Heuristic.BLIND;
    resources = guided ? ResourceAnalysis.of(relevance, slots, moves) : null;
  }

  /** Returns the number of words in a set of moves. */
  int blocks() {
    return blockers.length;
  }

  /** Returns which of the block's 64 moves have all the atoms that they need. */
  long enabled(int block, long[] state) {
    long existing = block == blockers.length - 1 ? lastBlock : -1L;
    return existing & ~blockers[block].ofFalseAtoms(state);
  }

  private BitGather blockersOf(int block) {
    NavigableMap<Integer, Long> masks = new TreeMap<>();
    for (int move = block * Long.SIZE; move < moves.length && move / Long.SIZE == block; move++) {
      for (int atom : moves[move].needs) {
        masks.merge(atom, 1L << move, (a, b) -> a | b);
      }
    }
    return new BitGather(masks);
  }
}
