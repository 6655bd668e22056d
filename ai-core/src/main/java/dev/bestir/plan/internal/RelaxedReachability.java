package dev.bestir.plan.internal;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.internal.util.Bits;

/**
 * What comes before a search: reading the start state, and a relaxation in which an atom that may
 * become true stays true. A goal that even the relaxation can't reach has no plan, however many
 * states there are. Moves that it never enables are left out, and their templates never grounded.
 */
final class RelaxedReachability {
  final SearchState state = new SearchState();
  final GroundedCandidates arguments = new GroundedCandidates(state);

  /** The atoms that the relaxation reached. */
  long[] reached = new long[1];

  /** The moves that it enabled, those of them that the grounding allowed, and those it can use. */
  long[] enabled = new long[1];

  long[] allowed = new long[1];
  long[] usable = new long[1];

  void read(CompiledTask task, RawFacts facts) {
    StateLayout layout = task.layout;
    state.prepare(task);
    long[] packed = state.packed;
    KeyDef<?>[] keys = layout.keys;
    for (int i = 0; i < keys.length; i++) {
      packed[layout.atomWords + i] = facts.raw(keys[i]);
    }
    CompiledCondition[] atoms = task.atoms;
    for (int word = 0; word < layout.atomWords; word++) {
      long truths = 0;
      int end = Math.min(atoms.length, (word + 1) * Long.SIZE);
      for (int atom = word * Long.SIZE; atom < end; atom++) {
        truths |= (atoms[atom].holds(state) ? 1L : 0L) << atom;
      }
      packed[word] = truths;
    }
  }

  /** Relaxes from the state that was read, and returns whether the goal was reached. */
  boolean relax(CompiledTask task, Grounding grounding) {
    clear(task);
    for (boolean growing = true; growing; ) {
      growing = false;
      for (int block = 0; block < task.blocks(); block++) {
        long fresh = task.enabled(block, reached) & ~enabled[block];
        enabled[block] |= fresh;
        for (; fresh != 0; fresh &= fresh - 1) {
          growing |= admit(task, block * Long.SIZE + Long.numberOfTrailingZeros(fresh), grounding);
        }
      }
    }
    return task.goal.allHoldIn(reached);
  }

  private boolean admit(CompiledTask task, int number, Grounding grounding) {
    CompiledOperator move = task.moves[number];
    if (!grounding.allows(move.index, Key.NONE, Key.NONE)) {
      return false;
    }
    Bits.set(allowed, number);
    if (move.template && !arguments.ground(move, number, grounding)) {
      return false;
    }
    Bits.set(usable, number);
    move.gains.addTo(reached);
    return true;
  }

  private void clear(CompiledTask task) {
    if (reached.length < task.layout.atomWords) {
      reached = new long[task.layout.atomWords];
    }
    if (enabled.length < task.blocks()) {
      enabled = new long[task.blocks()];
      allowed = new long[task.blocks()];
      usable = new long[task.blocks()];
    }
    Bits.copy(state.packed, 0, reached, 0, task.layout.atomWords);
    for (int block = 0; block < task.blocks(); block++) {
      enabled[block] = 0;
      allowed[block] = 0;
      usable[block] = 0;
    }
    arguments.clear(task.moves.length);
  }
}
