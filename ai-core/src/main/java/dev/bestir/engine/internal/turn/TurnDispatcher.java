package dev.bestir.engine.internal.turn;

import dev.bestir.engine.internal.schedule.DueQueue;
import dev.bestir.engine.internal.schedule.RecordPrefetcher;
import dev.bestir.engine.internal.schedule.Scheduler;
import dev.bestir.engine.internal.schedule.SearchBudget;
import dev.bestir.engine.internal.schedule.TurnBudget;
import dev.bestir.engine.internal.schedule.WaitEstimator;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.util.IndexSet;
import java.util.stream.Stream;

/**
 * Serves the due queues, within the {@link TurnBudget}. Each queue resumes where it stopped, and a
 * quarter of the turns is kept for agents below FULL, so that nobody starves.
 */
public final class TurnDispatcher {
  private final ZoneState zone;
  private final AgentRegistry registry;
  private final Scheduler scheduler;
  private final TurnBudget turnBudget;
  private final SearchBudget searchBudget;
  private final RecordPrefetcher prefetcher;
  private final AgentTurn turns;
  private final WaitEstimator[] waits =
      Stream.generate(WaitEstimator::new)
          .limit(DueQueue.POLL.ordinal())
          .toArray(WaitEstimator[]::new);
  private long tickBegan;

  public TurnDispatcher(
      ZoneState zone,
      AgentRegistry registry,
      Scheduler scheduler,
      TurnBudget turnBudget,
      SearchBudget searchBudget,
      RecordPrefetcher prefetcher,
      AgentTurn turns) {
    this.zone = zone;
    this.registry = registry;
    this.scheduler = scheduler;
    this.turnBudget = turnBudget;
    this.searchBudget = searchBudget;
    this.prefetcher = prefetcher;
    this.turns = turns;
  }

  /** Gives turns for a tick that, leaving any stall aside, is this long. */
  public void run(long usualMillis) {
    tickBegan = zone.now - usualMillis;
    long cap = turnBudget.beginTick(usualMillis);
    long keptForBelowFull =
        Math.min(cap / 4, waiting(DueQueue.BELOW_FULL) + waiting(DueQueue.BELOW_FULL_SEARCH));
    long keptForRoutine = keptForBelowFull + Math.min(cap / 4, waiting(DueQueue.FULL));
    serve(DueQueue.URGENT_SEARCH, keptForRoutine);
    serve(DueQueue.URGENT, keptForRoutine);
    serve(DueQueue.FULL_SEARCH, keptForRoutine);
    serve(DueQueue.FULL, keptForBelowFull);
    serve(DueQueue.BELOW_FULL_SEARCH, Math.min(cap / 8, waiting(DueQueue.BELOW_FULL)));
    serve(DueQueue.BELOW_FULL, 0);
    IndexSet polled = scheduler.due(DueQueue.POLL);
    for (int index = polled.nextFrom(0); index >= 0; index = polled.nextFrom(index)) {
      prefetcher.before(polled, index);
      polled.remove(index);
      turns.poll(registry.at(index));
    }
    turnBudget.endTick();
  }

  public long longestWait() {
    long longest = 0;
    for (WaitEstimator wait : waits) {
      longest = Math.max(longest, wait.waited());
    }
    return longest;
  }

  private long waiting(DueQueue queue) {
    return scheduler.due(queue).size();
  }

  private void serve(DueQueue queue, long turnsKept) {
    IndexSet due = scheduler.due(queue);
    int index = (int) queue.cursor.orElse(zone.zoneAgent.record, 0);
    while (due.size() > 0 && turnBudget.left() > turnsKept && hasSearchBudget(queue)) {
      index = due.nextFrom(index);
      prefetcher.before(due, index);
      turns.visit(registry.at(index));
      index++;
    }
    queue.cursor.set(zone.zoneAgent.record, due.size() == 0 ? 0 : index);
    if (due.size() == 0) {
      waits[queue.ordinal()].emptied(zone.now);
    } else {
      waits[queue.ordinal()].stopped(tickBegan, zone.now, due.nextFrom(index), registry.end());
    }
  }

  private boolean hasSearchBudget(DueQueue queue) {
    return switch (queue) {
      case URGENT_SEARCH, FULL_SEARCH -> searchBudget.allows(true);
      case BELOW_FULL_SEARCH -> searchBudget.allows(false);
      default -> true;
    };
  }
}
