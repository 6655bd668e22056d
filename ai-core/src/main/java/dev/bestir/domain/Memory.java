package dev.bestir.domain;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.time.Duration;

/**
 * A kind of memory, of which each agent keeps a bounded number, one for each subject. Confidence
 * halves on the kind's half-life. Recall gives only what is above the floor, strongest first, and
 * when there is no room the weakest goes. Kinds are immutable constants.
 *
 * <p>A capacity outside 1 to 1,000,000, a half-life under 1 ms or a floor that isn't between 0 and
 * 1 throws IllegalArgumentException. Keep an index under {@link #count}.
 */
public final class Memory {
  private static final Cell.OfLong ENTITY = Cell.ofEntity("subject");
  private static final Cell.OfLong PLACE = Cell.ofPlace("place");

  /** When the confidence was, or would have been, 1. Ordering by it orders by confidence. */
  private static final Cell.OfLong CERTAIN_AT = Cell.ofTime("certain_at");

  private static final double DEFAULT_FLOOR = 0.1;
  private static final double LN_2 = StrictMath.log(2);

  private final Cell.OfLong subject;
  private final Table rows;
  private final double millisPerE;
  private final long lifetime;

  private Memory(Cell.OfLong subject, Table rows, double millisPerE, double floor) {
    if (!(millisPerE > 0) || !(floor > 0 && floor < 1)) {
      throw new IllegalArgumentException(
          "A memory needs a half-life of 1 ms or more, and a floor between 0 and 1");
    }
    this.subject = subject;
    this.rows = rows;
    this.millisPerE = millisPerE;
    this.lifetime = Math.round(-StrictMath.log(floor) * millisPerE);
  }

  /**
   * Returns a kind whose subjects are entities, each with a place. One that is gone is forgotten.
   */
  public static Memory ofEntities(String name, int capacity, Duration halfLife) {
    Table rows = Table.of(name, capacity, ENTITY, PLACE, CERTAIN_AT).perAgent();
    return new Memory(ENTITY, rows, (double) halfLife.toMillis() / LN_2, DEFAULT_FLOOR);
  }

  /** Returns a kind whose subjects are places. */
  public static Memory ofPlaces(String name, int capacity, Duration halfLife) {
    Table rows = Table.of(name, capacity, PLACE, CERTAIN_AT).perAgent();
    return new Memory(PLACE, rows, (double) halfLife.toMillis() / LN_2, DEFAULT_FLOOR);
  }

  /** Returns this kind with another floor than 0.1. */
  public Memory withFloor(double floor) {
    return new Memory(subject, rows, millisPerE, floor);
  }

  /** Returns the table that holds the memories, which a leaf may list among its cells. */
  public Cell cell() {
    return rows;
  }

  /** Remembers a subject with full confidence. For a kind of places, pass the place twice. */
  public void remember(Context context, long what, long place) {
    remember(context, what, place, 1);
  }

  /** Replaces the memory of a subject. A confidence above 1 counts as 1. */
  public void remember(Context context, long what, long place, double confidence) {
    forget(context, what);
    if (what == Key.NONE || !(confidence > 0)) {
      return;
    }
    long age = confidence >= 1 ? 0 : Math.round(-StrictMath.log(confidence) * millisPerE);
    long certainAt = context.now() - age;
    int kept = count(context);
    int row = 0;
    while (row < kept && rows.get(context, row, CERTAIN_AT) > certainAt) {
      row++;
    }
    if (age >= lifetime || row == rows.capacity()) {
      return;
    }
    for (int size = rows.size(context); size > Math.min(kept, rows.capacity() - 1); size--) {
      rows.remove(context, size - 1);
    }
    rows.insert(context, row);
    rows.set(context, row, PLACE, place);
    rows.set(context, row, subject, what);
    rows.set(context, row, CERTAIN_AT, certainAt);
  }

  /** Forgets a subject, if it is remembered. */
  public void forget(Context context, long what) {
    int row = rows.find(context, subject, what);
    if (row >= 0) {
      rows.remove(context, row);
    }
  }

  /** Returns how many memories are above the floor. They are numbered from 0, strongest first. */
  public int count(Context context) {
    int count = rows.size(context);
    while (count > 0 && context.now() - rows.get(context, count - 1, CERTAIN_AT) >= lifetime) {
      count--;
    }
    return count;
  }

  /** Returns the number of the memory of a subject, or -1 if it isn't above the floor. */
  public int indexOf(Context context, long what) {
    int row = rows.find(context, subject, what);
    return row < count(context) ? row : -1;
  }

  /** Returns a memory's subject. */
  public long subject(Context context, int index) {
    return rows.get(context, index, subject);
  }

  /** Returns where a memory's subject was. */
  public long place(Context context, int index) {
    return rows.get(context, index, PLACE);
  }

  /** Returns a memory's present confidence. */
  public double confidence(Context context, int index) {
    return StrictMath.exp(
        (double) (rows.get(context, index, CERTAIN_AT) - context.now()) / millisPerE);
  }

  @Override
  public String toString() {
    return rows.name();
  }
}
