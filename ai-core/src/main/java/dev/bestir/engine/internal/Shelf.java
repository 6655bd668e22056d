package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.FAULTY;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.CellDef;

/** The goals that an agent isn't trying for now, and the senses and drives that have thrown. */
final class Shelf {
  /** Why something is on the shelf. */
  enum Why {
    NO_PLAN,
    SEARCH_LIMIT,
    FAULT,
    RESTING,
    /** It was searched for a moment ago. The agent waits for it, and doesn't go down the list. */
    JUST_PLANNED
  }

  private static final long SHORTEST_MILLIS = 5000;
  private static final long LONGEST_MILLIS = 60_000;
  private static final int MOST_DOUBLINGS = 8;

  private static final Cell.OfLong SUBJECT = CellDef.ofSymbol("subject");
  private static final Cell.OfEnum<Why> WHY = Cell.ofEnum("why", Why.class);

  /** Until when it isn't tried at all. */
  private static final Cell.OfLong UNTIL = Cell.ofTime("until");

  /** Until when it is tried only if what its plan depends on has changed. */
  private static final Cell.OfLong UNCHANGED_UNTIL = Cell.ofTime("unchanged_until");

  private static final Cell.OfInt FINGERPRINT = Cell.ofInt("fingerprint");
  private static final Cell.OfInt REPEATS = Cell.ofInt("repeats");
  static final Table ROWS =
      Table.of("shelf", 10_000, SUBJECT, UNTIL, UNCHANGED_UNTIL, WHY, FINGERPRINT, REPEATS)
          .perAgent();

  private Shelf() {}

  static int row(Mind mind, int symbol) {
    return ROWS.find(mind, SUBJECT, symbol);
  }

  static Why why(Mind mind, int row) {
    return ROWS.get(mind, row, WHY);
  }

  static long until(Mind mind, int row) {
    return ROWS.get(mind, row, UNTIL);
  }

  static long unchangedUntil(Mind mind, int row) {
    return ROWS.get(mind, row, UNCHANGED_UNTIL);
  }

  static int fingerprint(Mind mind, int row) {
    return ROWS.get(mind, row, FINGERPRINT);
  }

  static boolean holdsFaulty(Mind mind, int symbol) {
    int row = FAULTY.isSet(mind.words) ? row(mind, symbol) : -1;
    return row >= 0 && mind.now() < until(mind, row);
  }

  /** Shelves something for a fixed time. */
  static void rest(Mind mind, int symbol, Why why, long until) {
    put(mind, symbol, why, until, until, 0, 0);
  }

  /** Shelves a goal whose search failed, for twice as long each time that nothing has changed. */
  static void afterSearch(Mind mind, int symbol, Why why, int fingerprint) {
    long least = Math.max(SHORTEST_MILLIS, 2 * mind.realm().tuning.thinkMillis() * mind.stretch());
    int repeats = repeats(mind, symbol, why, fingerprint);
    long patience = Strikes.spread(mind, Math.min(least << repeats, LONGEST_MILLIS));
    put(
        mind,
        symbol,
        why,
        mind.now() + least,
        mind.now() + Math.max(least, patience),
        fingerprint,
        repeats);
  }

  /** Shelves something that threw: for 1 s, and twice as long each time that it throws again. */
  static void afterFault(Mind mind, int symbol) {
    FAULTY.flag(mind.words, true);
    int repeats = repeats(mind, symbol, Why.FAULT, 0);
    long until = mind.now() + Math.min(1000L << repeats, LONGEST_MILLIS);
    put(mind, symbol, Why.FAULT, until, until, 0, repeats);
  }

  static void remove(Mind mind, int symbol) {
    int row = row(mind, symbol);
    if (row >= 0) {
      ROWS.remove(mind, row);
    }
  }

  /** Drops the rows that no longer bear on anything. */
  static void tidy(Mind mind) {
    for (int row = ROWS.size(mind) - 1; row >= 0; row--) {
      boolean remembered = why(mind, row).compareTo(Why.FAULT) <= 0;
      if (mind.now() >= unchangedUntil(mind, row) + (remembered ? LONGEST_MILLIS : 0)) {
        ROWS.remove(mind, row);
      }
    }
  }

  private static int repeats(Mind mind, int symbol, Why why, int fingerprint) {
    int row = row(mind, symbol);
    boolean same = row >= 0 && why(mind, row) == why && fingerprint(mind, row) == fingerprint;
    return same ? Math.min(ROWS.get(mind, row, REPEATS) + 1, MOST_DOUBLINGS) : 0;
  }

  private static void put(
      Mind mind,
      int symbol,
      Why why,
      long until,
      long unchangedUntil,
      int fingerprint,
      int repeats) {
    int row = row(mind, symbol);
    row = row < 0 ? ROWS.add(mind) : row;
    ROWS.set(mind, row, SUBJECT, symbol);
    ROWS.set(mind, row, WHY, why);
    ROWS.set(mind, row, UNTIL, until);
    ROWS.set(mind, row, UNCHANGED_UNTIL, unchangedUntil);
    ROWS.set(mind, row, FINGERPRINT, fingerprint);
    ROWS.set(mind, row, REPEATS, repeats);
  }
}
