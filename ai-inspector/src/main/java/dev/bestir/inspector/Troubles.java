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
 * Listens all the time for what is reported after the fact: goals without a plan, stuck agents and
 * faults. It allocates only on meeting a new goal. Failing agents go in a table with one slot for
 * each hash, so a success costs one comparison; of two that share a slot, the later stays.
 */
final class Troubles implements Listener {
  private static final int SLOT_BITS = 10;
  private static final int STUCK_AFTER = 3;
  private static final int MOST_SHOWN = 20;

  private final Engine engine;
  private final Map<String, Map<String, Shelving>> shelved = new HashMap<>();
  private final Deque<Frame.Fault> faults = new ArrayDeque<>();
  private final long[] entities = new long[1 << SLOT_BITS];
  private final Setbacks[] setbacks = new Setbacks[entities.length];

  private static final class Shelving {
    long noPlan;
    long atLimit;
    long latest;
  }

  /** One agent's failures since its last success. */
  private static final class Setbacks {
    int count;
    long since;
    String what = "";
    Reason why = Reason.FAILED;
  }

  Troubles(Engine engine) {
    this.engine = engine;
    Arrays.fill(entities, Key.NONE);
    Arrays.setAll(setbacks, slot -> new Setbacks());
  }

  @Override
  public void goalShelved(long entity, String archetype, String goal, Reason reason) {
    Shelving tally =
        shelved
            .computeIfAbsent(archetype, key -> new HashMap<>())
            .computeIfAbsent(goal, key -> new Shelving());
    if (reason.equals(Reason.NO_PLAN)) {
      tally.noPlan++;
    } else {
      tally.atLimit++;
    }
    tally.latest = entity;
    setBack(entity, goal, reason);
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    if (ending == Ending.FAILED) {
      setBack(entity, action, reason);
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
        new Frame.Fault(
            engine.now(),
            fault.entity(),
            fault.archetype(),
            fault.where(),
            fault.cause().toString(),
            stack,
            fault.repeats()));
  }

  List<Frame.Fault> faults() {
    return List.copyOf(faults);
  }

  List<Frame.Shelved> mostShelved() {
    List<Frame.Shelved> all = new ArrayList<>();
    shelved.forEach(
        (archetype, goals) ->
            goals.forEach(
                (goal, tally) ->
                    all.add(
                        new Frame.Shelved(
                            archetype, goal, tally.noPlan, tally.atLimit, tally.latest))));
    all.sort(Comparator.comparingLong(row -> -row.noPlan() - row.atLimit()));
    return all.stream().limit(MOST_SHOWN).toList();
  }

  List<Frame.Stuck> stuck(Rows rows) {
    return IntStream.range(0, entities.length)
        .filter(slot -> entities[slot] != Key.NONE && isStuck(setbacks[slot]))
        .boxed()
        .sorted(Comparator.comparingLong(slot -> setbacks[slot].since))
        .map(slot -> report(slot, rows))
        .filter(Objects::nonNull)
        .limit(MOST_SHOWN)
        .toList();
  }

  private Frame.@Nullable Stuck report(int slot, Rows rows) {
    Frame.Row row = rows.of(entities[slot]);
    if (row.archetype().isEmpty()) {
      entities[slot] = Key.NONE;
      return null;
    }
    Setbacks its = setbacks[slot];
    boolean wasSearch = its.why.equals(Reason.NO_PLAN) || its.why.equals(Reason.SEARCH_LIMIT);
    if (wasSearch && !row.goal().isEmpty()) {
      return null; // It has found something else to do.
    }
    return new Frame.Stuck(row, its.count, its.since, its.what, its.why.words());
  }

  private static boolean isStuck(Setbacks its) {
    return its.count >= STUCK_AFTER || its.why.equals(Reason.NO_PROGRESS);
  }

  private void setBack(long entity, String what, Reason why) {
    int slot = slot(entity);
    Setbacks its = setbacks[slot];
    if (entities[slot] != entity) {
      entities[slot] = entity;
      its.count = 0;
      its.since = engine.now();
    }
    its.count++;
    its.what = what;
    its.why = why;
  }

  private static int slot(long entity) {
    return (int) ((entity * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
  }
}
