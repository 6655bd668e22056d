package dev.bestir.plan.internal;

import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Planner.Outcome;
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
public final class ForwardSearch {
  public final FoundPlan plan = new FoundPlan();

  final RelaxedReachability relaxation = new RelaxedReachability();
  final SearchNodes nodes = new SearchNodes();

  private final PlannerOpenList open = new PlannerOpenList();
  private final SearchState before = relaxation.state;
  private final SearchState after = new SearchState();
  private int steps;
  private boolean busy;

  /** The cost of the cheapest plan so far. */
  private double best;

  /** The node being expanded, and the cost of the way to it. */
  private int parent;

  private double spentOnParent;

  /** While not null, the search is blind, and marks here each operator that it applies. */
  private @Nullable BitSet made;

  public Outcome run(CompiledTask task, RawFacts facts, Grounding grounding, int limit) {
    enter();
    try {
      plan.clear();
      steps = 1;
      relaxation.read(task, facts);
      if (task.goal.allHoldIn(before.packed)) {
        return Outcome.FOUND;
      }
      return relaxation.relax(task, grounding) ? explore(task, limit) : Outcome.NO_PLAN;
    } finally {
      leave();
    }
  }

  public int steps() {
    return steps;
  }

  /** Makes later searches keep every state, even hopeless ones, and record the moves made. */
  void survey(BitSet movesMade) {
    made = movesMade;
  }

  void enter() {
    if (busy) {
      throw new IllegalStateException("This planner is already in the middle of a search");
    }
    busy = true;
  }

  void leave() {
    busy = false;
  }

  private Outcome explore(CompiledTask task, int limit) {
    double estimate = estimate(task, before.packed);
    if (estimate == Double.POSITIVE_INFINITY) {
      return Outcome.NO_PLAN;
    }
    after.prepare(task);
    if (task.retestsReadUncarried) {
      System.arraycopy(before.packed, 0, after.packed, 0, task.layout.size);
    }
    nodes.startAt(before.packed, task.stateWords, estimate);
    open.clear();
    best = Double.POSITIVE_INFINITY;
    expand(task, SearchNodes.START, estimate);
    while (!open.isEmpty() && open.leastTotal() < best) {
      double bound = open.leastTotal();
      int node = open.pop();
      if (!nodes.isExpanded(node)) {
        if (steps == limit) {
          return Outcome.LIMIT;
        }
        steps++;
        nodes.load(node, before.packed);
        expand(task, node, bound);
      }
    }
    if (best == Double.POSITIVE_INFINITY) {
      return Outcome.NO_PLAN;
    }
    plan.trace(task, nodes, relaxation.arguments);
    return Outcome.FOUND;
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
