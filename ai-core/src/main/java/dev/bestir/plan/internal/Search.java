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
public final class Search {
  static final int GOAL = 0;
  static final int START = 1;

  public final FoundPlan plan = new FoundPlan();

  final Opening opening = new Opening();
  final Nodes nodes = new Nodes();

  private final OpenList open = new OpenList();
  private final Supposed before = opening.state;
  private final Supposed after = new Supposed();
  private int steps;
  private boolean busy;

  /** While not null, the search is blind, and marks here each move that it makes. */
  private @Nullable BitSet made;

  public Outcome run(CompiledTask task, RawFacts facts, Grounding grounding, int limit) {
    enter();
    try {
      plan.clear();
      steps = 1;
      opening.read(task, facts);
      if (task.goal.allHoldIn(before.words)) {
        return Outcome.FOUND;
      }
      return opening.relax(task, grounding) ? explore(task, limit) : Outcome.NO_PLAN;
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
    double estimate = estimate(task, before.words);
    if (estimate == Double.POSITIVE_INFINITY) {
      return Outcome.NO_PLAN;
    }
    after.prepare(task);
    System.arraycopy(before.words, 0, after.words, 0, task.layout.size);
    nodes.startAt(before.words, task.layout.stateWords, estimate);
    open.clear();
    expand(task, START);
    while (!open.isEmpty() && open.leastTotal() < nodes.spent[GOAL]) {
      int node = open.pop();
      if (!nodes.expanded[node]) {
        if (steps == limit) {
          return Outcome.LIMIT;
        }
        steps++;
        nodes.load(node, before.words);
        expand(task, node);
      }
    }
    if (nodes.spent[GOAL] == Double.POSITIVE_INFINITY) {
      return Outcome.NO_PLAN;
    }
    plan.trace(task, nodes, opening.arguments);
    return Outcome.FOUND;
  }

  /**
   * Tries the finishers first. A plan that costs no more than the node's own bound can't be beaten,
   * which spares the rest of the last expansion: half of all the work in a typical search.
   */
  private void expand(CompiledTask task, int node) {
    nodes.expanded[node] = true;
    double bound = nodes.spent[node] + nodes.remaining[node];
    for (int block = 0; block < task.blocks(); block++) {
      long later = task.enabled(block, before.words) & opening.usable[block];
      long sooner = later & task.finishers[block];
      while (later != 0 && bound < nodes.spent[GOAL]) {
        long next = Long.lowestOneBit(sooner != 0 ? sooner : later);
        sooner &= ~next;
        later &= ~next;
        tryMove(task, node, block * Long.SIZE + Long.numberOfTrailingZeros(next));
      }
    }
  }

  private void tryMove(CompiledTask task, int node, int number) {
    Move move = task.moves[number];
    if (!move.template) {
      tryStep(task, node, number, 0, move.cost(before, 0));
      return;
    }
    Arguments arguments = opening.arguments;
    for (int candidate = arguments.from[number]; candidate < arguments.to[number]; candidate++) {
      arguments.bind(candidate, move, task.layout, before.words);
      if (Probe.firstUnmet(move.guards, before) < 0) {
        tryStep(task, node, number, candidate, move.cost(before, arguments.costs[candidate]));
      }
    }
  }

  private void tryStep(CompiledTask task, int parent, int move, int candidate, double cost) {
    double spent = nodes.spent[parent] + cost;
    if (spent >= nodes.spent[GOAL]) {
      return;
    }
    if (made != null) {
      made.set(move);
    }
    long[] state = after.words;
    task.moves[move].apply(before.words, after, task);
    if (task.goal.allHoldIn(state)) {
      nodes.link(GOAL, parent, move, candidate, cost);
      return;
    }
    int node = nodes.find(state);
    if (node < 0) {
      double estimate = estimate(task, state);
      if (spent + estimate >= nodes.spent[GOAL]) {
        return;
      }
      node = nodes.add(~node, state, estimate);
    } else if (spent >= nodes.spent[node] || nodes.expanded[node]) {
      return;
    }
    nodes.link(node, parent, move, candidate, cost);
    open.push(node, spent + nodes.remaining[node], nodes.remaining[node]);
  }

  private double estimate(CompiledTask task, long[] state) {
    return made == null ? task.heuristic.estimate(state) : 0;
  }
}
