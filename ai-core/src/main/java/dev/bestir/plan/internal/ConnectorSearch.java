package dev.bestir.plan.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.plan.internal.count.WorkMeter;
import dev.bestir.plan.internal.util.PlannerOpenList;
import dev.bestir.plan.internal.util.SearchNodes;

/**
 * Finds the cheapest connectors, such as a walk to the forge, after which a move can be made or the
 * goal holds. It is Dijkstra's algorithm, and gives up early, since it is asked many times.
 */
final class ConnectorSearch {
  /** In place of a move: the goal. */
  static final int GOAL = -1;

  private static final int MOST_EXPANSIONS = 128;

  final SearchNodes nodes = new SearchNodes();

  /** The node at which the way that was found ends. */
  int end;

  private final MoveTrier trier;
  private final WorkMeter meter;
  private final long mostBytes;
  private final PlannerOpenList open = new PlannerOpenList();
  private final SearchState before = new SearchState();
  private final SearchState after = new SearchState();

  ConnectorSearch(MoveTrier trier, WorkMeter meter, long mostBytes) {
    this.trier = trier;
    this.meter = meter;
    this.mostBytes = mostBytes;
  }

  boolean find(CompiledTask task, SearchState from, int move) {
    before.prepare(task);
    after.prepare(task);
    System.arraycopy(from.packed, 0, before.packed, 0, task.layout.size);
    System.arraycopy(from.packed, 0, after.packed, 0, task.layout.size);
    meter.charge(task.layout.size);
    nodes.startAt(before.packed, task.stateWords, 0);
    open.clear();
    open.push(SearchNodes.START, 0, 0);
    int left = MOST_EXPANSIONS;
    while (!open.isEmpty() && left > 0 && !meter.isSpent() && nodes.bytes() < mostBytes) {
      end = open.pop();
      if (!nodes.isExpanded(end)) {
        nodes.load(end, before.packed);
        if (move == GOAL
            ? task.goal.allHoldIn(before.packed)
            : trier.tryCheapest(task, move, before)) {
          return true;
        }
        left--;
        expand(task);
      }
    }
    return false;
  }

  private void expand(CompiledTask task) {
    nodes.markExpanded(end);
    GroundedCandidates arguments = trier.arguments;
    for (int number : requireNonNull(task.resources).connectors) {
      CompiledOperator move = task.moves[number];
      if (!trier.isEnabled(move, number, before)) {
        continue;
      }
      if (!move.template) {
        reach(task, move, number, move.cost(before, 0));
        continue;
      }
      for (int i = arguments.from[number]; i < arguments.to[number]; i++) {
        reach(task, move, ~i, trier.costOf(move, i, before));
      }
    }
  }

  private void reach(CompiledTask task, CompiledOperator move, int step, double cost) {
    if (cost == Double.POSITIVE_INFINITY) {
      return;
    }
    move.apply(before.packed, after, task);
    meter.charge(3L * task.stateWords);
    double spent = nodes.spent(end) + cost;
    int node = nodes.find(after.packed);
    if (node < 0) {
      node = nodes.add(~node, after.packed, 0);
    } else if (spent >= nodes.spent(node)) {
      return;
    }
    nodes.link(node, end, step, cost, spent);
    open.push(node, spent, 0);
  }
}
