package dev.bestir.inspector;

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
import java.util.Objects;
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
  }

  ProblemTracker(Engine engine) {
    this.engine = engine;
    Arrays.fill(entities, Key.NONE);
    Arrays.setAll(streaks, slot -> new FailureStreak());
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

  List<InspectorFrame.StuckAgent> stuck(EntityDescriber describer) {
    return IntStream.range(0, entities.length)
        .filter(slot -> entities[slot] != Key.NONE && isStuck(streaks[slot]))
        .boxed()
        .sorted(Comparator.comparingLong(slot -> streaks[slot].since))
        .map(slot -> report(slot, describer))
        .filter(Objects::nonNull)
        .limit(MOST_SHOWN)
        .toList();
  }

  private InspectorFrame.@Nullable StuckAgent report(int slot, EntityDescriber describer) {
    InspectorFrame.EntityRow row = describer.row(entities[slot]);
    if (row.archetype().isEmpty()) {
      entities[slot] = Key.NONE;
      return null;
    }
    FailureStreak streak = streaks[slot];
    boolean wasSearch = streak.why.equals(Reason.NO_PLAN) || streak.why.equals(Reason.SEARCH_LIMIT);
    if (wasSearch && !row.goal().isEmpty()) {
      return null; // It has found something else to do.
    }
    return new InspectorFrame.StuckAgent(
        row, streak.count, streak.since, streak.what, streak.why.words());
  }

  private static boolean isStuck(FailureStreak streak) {
    return streak.count >= STUCK_AFTER || streak.why.equals(Reason.NO_PROGRESS);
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
    streak.what = what;
    streak.why = why;
  }

  private static int slot(long entity) {
    return (int) ((entity * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
  }
}
