package dev.bestir.plan.internal;

import dev.bestir.plan.internal.count.WorkMeter;
import dev.bestir.plan.internal.util.PlannerOpenList;
import dev.bestir.plan.internal.util.SearchNodes;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Forward A* over packed states, in memory that every search reuses.
 *
 * <p>All states that meet the goal are one node, which is never queued: it holds the cheapest plan
 * so far, bounds what else is worth keeping, and is the answer once nothing queued can beat it. The
 * heuristic is consistent, so no state is expanded twice. Moves are tried in the user's order, and
 * only a strictly cheaper way replaces an earlier one, so ties depend on no hash or address.
 */
final class ForwardSearch {
  /** A small task can't fill much memory in this many steps, so they go unchecked. */
  private static final int FREE_STEPS = 64;

  final SearchNodes nodes = new SearchNodes();

  /** The steps that the search has spent, here or elsewhere. */
  int steps;

  private final RelaxedReachability relaxation;
  private final long mostBytes;
  private final PlannerOpenList open = new PlannerOpenList();
  private final SearchState before;
  private final SearchState after = new SearchState();

  /** The cost of the cheapest plan so far, and whether that was found elsewhere. */
  private double best;

  private boolean bestIsGiven;
  private int wordsCharged;

  /** The node being expanded, and the cost of the way to it. */
  private int parent;

  private double spentOnParent;

  /** While not null, the search is blind, and marks here each operator that it applies. */
  private @Nullable BitSet made;

  ForwardSearch(RelaxedReachability relaxation, long mostBytes) {
    this.relaxation = relaxation;
    this.mostBytes = mostBytes;
    before = relaxation.state;
  }

  /** Makes later searches keep every state, even hopeless ones, and record the moves made. */
  void survey(BitSet movesMade) {
    made = movesMade;
  }

  /** Starts from the state that the relaxation read, and returns false if that is hopeless. */
  boolean start(CompiledTask task) {
    double estimate = estimate(task, before.packed);
    if (estimate == Double.POSITIVE_INFINITY) {
      return false;
    }
    after.prepare(task);
    if (task.retestsReadUncarried) {
      System.arraycopy(before.packed, 0, after.packed, 0, task.layout.size);
    }
    nodes.startAt(before.packed, task.stateWords, estimate);
    open.clear();
    best = Double.POSITIVE_INFINITY;
    bestIsGiven = false;
    wordsCharged = 0;
    if (task.isSmall) {
      expand(task, SearchNodes.START, estimate);
    } else {
      // Counting may well spare it this.
      open.push(SearchNodes.START, estimate, estimate);
      steps--;
    }
    return true;
  }

  /** Puts the start back into the relaxation's state, which expansions overwrite. */
  void restoreStart() {
    nodes.load(SearchNodes.START, before.packed);
  }

  /** From now on, looks only for plans that cost less than one that the caller has. */
  void beat(double cost) {
    if (cost < best) {
      best = cost;
      bestIsGiven = true;
    }
  }

  /**
   * Goes on until nothing can beat the best plan, and returns true; or until the steps or the
   * memory run out. It can then be called again.
   */
  boolean explore(CompiledTask task, int limit) {
    int nextCheck = task.isSmall ? Math.min(limit, FREE_STEPS) : 0;
    while (!open.isEmpty() && open.leastTotal() < best) {
      double bound = open.leastTotal();
      int node = open.pop();
      if (!nodes.isExpanded(node)) {
        if (steps >= nextCheck && !mayGoOn(task, limit)) {
          open.push(node, bound, nodes.remaining(node));
          return false;
        }
        steps++;
        nodes.load(node, before.packed);
        expand(task, node, bound);
      }
    }
    return true;
  }

  private boolean mayGoOn(CompiledTask task, int limit) {
    // A state of a recipe book can have a thousand words, and a hundred successors.
    if (task.resources != null && !task.isSmall) {
      steps += Math.min(limit - steps, (nodes.words() - wordsCharged) / WorkMeter.WORK_A_STEP);
      wordsCharged = nodes.words();
    }
    return steps < limit && nodes.bytes() + open.bytes() <= mostBytes;
  }

  /** Writes out the best plan, unless that is the caller's, and returns whether there is one. */
  boolean writePlan(CompiledTask task, FoundPlan plan) {
    if (best < Double.POSITIVE_INFINITY && !bestIsGiven) {
      plan.trace(task, nodes, relaxation.arguments);
    }
    return best < Double.POSITIVE_INFINITY;
  }

  /**
   * Tries the finishers first. A plan that costs no more than the node's own bound can't be beaten,
   * which spares the rest of the last expansion, and most searches have only two or three.
   */
  private void expand(CompiledTask task, int node, double bound) {
    nodes.markExpanded(node);
    parent = node;
    spentOnParent = nodes.spent(node);
    int block = 0;
    do {
      long later = task.enabled(block, before.packed) & relaxation.usable[block];
      long sooner = later & task.finishers[block];
      while (later != 0 && bound < best) {
        long next = Long.lowestOneBit(sooner != 0 ? sooner : later);
        sooner &= ~next;
        later &= ~next;
        int number = block * Long.SIZE + Long.numberOfTrailingZeros(next);
        CompiledOperator move = task.moves[number];
        if (move.template) {
          tryCandidates(task, move, number);
        } else {
          tryStep(task, move, number, move.cost(before, 0));
        }
      }
    } while (++block < task.blocks());
  }

  private void tryCandidates(CompiledTask task, CompiledOperator move, int number) {
    GroundedCandidates arguments = relaxation.arguments;
    int end = arguments.to[number];
    for (int candidate = arguments.from[number]; candidate < end; candidate++) {
      arguments.bind(candidate, move, before.packed);
      if (CompiledCondition.firstUnmet(move.guards, before) < 0) {
        tryStep(task, move, ~candidate, move.cost(before, arguments.costs[candidate]));
      }
    }
  }

  private void tryStep(CompiledTask task, CompiledOperator move, int step, double cost) {
    double spent = spentOnParent + cost;
    if (spent >= best) {
      return;
    }
    if (made != null) {
      made.set(move.index);
    }
    long[] state = after.packed;
    move.apply(before.packed, after, task);
    if (task.goal.allHoldIn(state)) {
      best = spent;
      bestIsGiven = false;
      nodes.link(SearchNodes.GOAL, parent, step, cost, spent);
      return;
    }
    int node = nodes.find(state);
    double estimate;
    if (node < 0) {
      estimate = estimate(task, state);
      if (spent + estimate >= best) {
        return;
      }
      node = nodes.add(~node, state, estimate);
    } else if (spent < nodes.spent(node) && !nodes.isExpanded(node)) {
      estimate = nodes.remaining(node);
    } else {
      return;
    }
    nodes.link(node, parent, step, cost, spent);
    open.push(node, spent + estimate, estimate);
  }

  private double estimate(CompiledTask task, long[] state) {
    return made == null ? task.heuristic.estimate(state) : 0;
  }
}
