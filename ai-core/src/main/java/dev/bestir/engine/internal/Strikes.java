package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.SEED;
import static dev.bestir.engine.internal.MindSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.MindSlots.STEP_VALUE;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.CellDef;

/**
 * The recent failures of an agent's actions, by action and arguments. Three set that instance
 * aside, for 10 s at first and twice as long after each further failure, so that a dearer way gets
 * its turn.
 */
final class Strikes {
  private static final int ALLOWED = 3;
  private static final long FIRST_MILLIS = 10_000;
  private static final long LONGEST_MILLIS = 120_000;
  private static final long REMEMBERED_MILLIS = 120_000;

  /** An action that has failed with this many different arguments is set aside with all. */
  private static final int MOST_INSTANCES = 12;

  static final Cell.OfLong FAILED = CellDef.ofSymbol("action");
  static final Cell.OfLong ENTITY = Cell.ofEntity("entity");
  static final Cell.OfLong VALUE = Cell.ofPlace("value");
  static final Cell.OfLong UNTIL = Cell.ofTime("until");
  static final Cell.OfLong REASON = CellDef.ofSymbol("reason");
  static final Cell.OfInt NOTE = Cell.ofInt("note");
  private static final Cell.OfInt COUNT = Cell.ofInt("count");
  private static final Cell.OfBool ANY_ARGUMENTS = Cell.ofBool("any_arguments");
  static final Table ROWS =
      Table.of("strikes", 32, FAILED, ENTITY, VALUE, UNTIL, REASON, NOTE, COUNT, ANY_ARGUMENTS)
          .perAgent();

  private Strikes() {}

  /** Returns the row that is keeping this instance from the planner, or -1. */
  static int barring(Mind mind, Action action, long entity, long value) {
    int row = row(mind, action, entity, value);
    return row >= 0 && mind.now() < ROWS.get(mind, row, UNTIL) ? row : -1;
  }

  /** Counts a failure of the present step. */
  static void add(Mind mind, Action action, Reason reason, int note, boolean atOnce) {
    long entity = STEP_ENTITY.get(mind.words);
    long value = STEP_VALUE.get(mind.words);
    if (namesNobody(action, entity)) {
      return;
    }
    int row = row(mind, action, entity, value);
    boolean everyInstance = row < 0 && dropInstances(mind, action);
    if (row < 0) {
      if (ROWS.size(mind) == ROWS.capacity()) {
        ROWS.remove(mind, 0);
      }
      row = ROWS.add(mind);
      ROWS.set(mind, row, FAILED, action.symbol);
      ROWS.set(mind, row, ENTITY, everyInstance ? Key.NONE : entity);
      ROWS.set(mind, row, VALUE, everyInstance ? Key.NONE : value);
      ROWS.set(mind, row, ANY_ARGUMENTS, everyInstance);
    }
    int count =
        Math.min(
            Math.max(ROWS.get(mind, row, COUNT) + 1, atOnce || everyInstance ? ALLOWED : 0),
            ALLOWED + 8);
    long aside =
        count < ALLOWED
            ? 0
            : spread(mind, Math.min(FIRST_MILLIS << (count - ALLOWED), LONGEST_MILLIS));
    ROWS.set(mind, row, COUNT, count);
    ROWS.set(mind, row, UNTIL, mind.now() + aside);
    ROWS.set(mind, row, REASON, mind.realm().symbols.of(reason));
    ROWS.set(mind, row, NOTE, note);
  }

  /** Forgets the failures of the present step's instance. */
  static void forgive(Mind mind, Action action) {
    int row = row(mind, action, STEP_ENTITY.get(mind.words), STEP_VALUE.get(mind.words));
    if (row >= 0) {
      ROWS.remove(mind, row);
    }
  }

  static void tidy(Mind mind) {
    for (int row = ROWS.size(mind) - 1; row >= 0; row--) {
      Action action = mind.archetype.action(ROWS.get(mind, row, FAILED));
      if (action == null
          || mind.now() >= ROWS.get(mind, row, UNTIL) + REMEMBERED_MILLIS
          || (namesNobody(action, ROWS.get(mind, row, ENTITY))
              && !ROWS.get(mind, row, ANY_ARGUMENTS))) {
        ROWS.remove(mind, row);
      }
    }
  }

  /** What failed with an entity that is gone says nothing about the action as a whole. */
  private static boolean namesNobody(Action action, long entity) {
    return entity == Key.NONE && action.definition.entityParameter != null;
  }

  /** Shortens a back-off by up to a quarter, so that those who failed together retry apart. */
  static long spread(Mind mind, long millis) {
    return millis
        - (long)
            (Raw.unit(Raw.mix(SEED.get(mind.words) ^ (mind.now() << 32))) * (double) millis / 4);
  }

  private static boolean dropInstances(Mind mind, Action action) {
    int instances = 0;
    for (int row = 0; row < ROWS.size(mind); row++) {
      instances += ROWS.get(mind, row, FAILED) == action.symbol ? 1 : 0;
    }
    for (int left = instances < MOST_INSTANCES ? 0 : instances; left > 0; left--) {
      ROWS.remove(mind, ROWS.find(mind, FAILED, action.symbol));
    }
    return instances >= MOST_INSTANCES;
  }

  private static int row(Mind mind, Action action, long entity, long value) {
    for (int row = ROWS.size(mind) - 1; row >= 0; row--) {
      if (ROWS.get(mind, row, FAILED) == action.symbol
          && (ROWS.get(mind, row, ANY_ARGUMENTS)
              || (!namesNobody(action, entity)
                  && ROWS.get(mind, row, ENTITY) == entity
                  && ROWS.get(mind, row, VALUE) == value))) {
        return row;
      }
    }
    return -1;
  }
}
