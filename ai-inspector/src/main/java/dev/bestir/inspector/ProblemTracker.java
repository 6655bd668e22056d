package dev.bestir.inspector;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Collects shelved goals, stuck agents and faults. It listens even while no browser is open, so
 * that the page can show what went wrong earlier, and allocates only for a new goal or a fault.
 * Failing agents go in a direct-mapped hash table, so a success costs one comparison. If two agents
 * share a slot, the later one replaces the earlier.
 */
final class ProblemTracker implements Listener {
  private static final int SLOT_BITS = 10;
  private static final int STUCK_AFTER = 3;
  private static final int MOST_SHOWN = 20;
  private static final long FORGET_AFTER_MILLIS = 120_000;

  private final Engine engine;
  private final Map<String, Map<String, ShelvedCounts>> shelved = new HashMap<>();
  private final Deque<InspectorFrame.FaultEntry> faults = new ArrayDeque<>();
  private final long[] entities = new long[1 << SLOT_BITS];
  private final FailureStreak[] streaks = new FailureStreak[entities.length];

  private static final class ShelvedCounts {
    long noPlan;
    long atLimit;
    long latest;
  }

  /** One agent's failures since its last success. */
  private static final class FailureStreak {
    int count;
    long since;
    String what = "";
    Reason why = Reason.FAILED;
    long latest;

    /** The goal of the latest failure, once the agent has left it. */
    @Nullable String goalLeft;
  }

  ProblemTracker(Engine engine) {
    this.engine = engine;
    Arrays.fill(entities, Key.NONE);
    Arrays.setAll(streaks, slot -> new FailureStreak());
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    int slot = slot(entity);
    if (entities[slot] == entity && streaks[slot].goalLeft == null) {
      streaks[slot].goalLeft = from;
    }
  }

  @Override
  public void goalShelved(long entity, String archetype, String goal, Reason reason) {
    ShelvedCounts tally =
        shelved
            .computeIfAbsent(archetype, key -> new HashMap<>())
            .computeIfAbsent(goal, key -> new ShelvedCounts());
    if (reason.equals(Reason.NO_PLAN)) {
      tally.noPlan++;
    } else {
      tally.atLimit++;
    }
    tally.latest = entity;
    recordFailure(entity, goal, reason);
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    if (ending == Ending.FAILED) {
      recordFailure(entity, action, reason);
    } else if (entities[slot(entity)] == entity
        && (ending == Ending.SUCCEEDED || reason.equals(Reason.GOAL_MET))) {
      entities[slot(entity)] = Key.NONE;
    }
  }

  @Override
  public void fault(Fault fault) {
    if (faults.size() == MOST_SHOWN) {
      faults.removeLast();
    }
    List<String> stack =
        Arrays.stream(fault.cause().getStackTrace()).limit(8).map(Object::toString).toList();
    faults.addFirst(
        new InspectorFrame.FaultEntry(
            engine.now(),
            fault.entity(),
            fault.archetype(),
            fault.where(),
            fault.cause().toString(),
            stack,
            fault.repeats()));
  }

  List<InspectorFrame.FaultEntry> faults() {
    return List.copyOf(faults);
  }

  List<InspectorFrame.ShelvedGoal> mostShelved() {
    List<InspectorFrame.ShelvedGoal> all = new ArrayList<>();
    shelved.forEach(
        (archetype, goals) ->
            goals.forEach(
                (goal, tally) ->
                    all.add(
                        new InspectorFrame.ShelvedGoal(
                            archetype, goal, tally.noPlan, tally.atLimit, tally.latest))));
    all.sort(Comparator.comparingLong(row -> -row.noPlan() - row.atLimit()));
    return all.stream().limit(MOST_SHOWN).toList();
  }

  /** Returns the stuck agents, those that have been failing longest first. */
  long[] stuck() {
    return IntStream.range(0, entities.length)
        .filter(slot -> entities[slot] != Key.NONE && isStuck(slot))
        .boxed()
        .sorted(Comparator.comparingLong(slot -> streaks[slot].since))
        .mapToLong(slot -> entities[slot])
        .toArray();
  }

  /** Describes the first few of the agents that {@link #stuck} has just returned. */
  List<InspectorFrame.StuckAgent> describe(long[] stuck, EntityDescriber describer) {
    return Arrays.stream(stuck)
        .limit(MOST_SHOWN)
        .mapToObj(
            entity -> {
              FailureStreak streak = streaks[slot(entity)];
              return new InspectorFrame.StuckAgent(
                  describer.row(entity),
                  streak.count,
                  streak.since,
                  streak.what,
                  streak.why.words());
            })
        .toList();
  }

  private boolean isStuck(int slot) {
    FailureStreak streak = streaks[slot];
    if (streak.count < STUCK_AFTER && !streak.why.equals(Reason.NO_PROGRESS)) {
      return false;
    }
    Agent agent = engine.agent(entities[slot]);
    if (agent == null) {
      entities[slot] = Key.NONE;
      return false;
    }
    String goal = agent.goal();
    if (streak.why.equals(Reason.NO_PLAN) || streak.why.equals(Reason.SEARCH_LIMIT)) {
      return goal == null;
    }
    boolean movedOn = goal != null && streak.goalLeft != null && !goal.equals(streak.goalLeft);
    return !movedOn && engine.now() - streak.latest < FORGET_AFTER_MILLIS;
  }

  private void recordFailure(long entity, String what, Reason why) {
    int slot = slot(entity);
    FailureStreak streak = streaks[slot];
    if (entities[slot] != entity) {
      entities[slot] = entity;
      streak.count = 0;
      streak.since = engine.now();
    }
    streak.count++;
    streak.latest = engine.now();
    streak.goalLeft = null;
    streak.what = what;
    streak.why = why;
  }

  private static int slot(long entity) {
    return (int) ((entity * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
  }
}
