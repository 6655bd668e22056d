package dev.bestir.world.internal.path;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Mark;
import java.time.Duration;

/** A zone's marks, sorted by their western end, so that a walk reads only a strip of them. */
public final class MarkTable {
  public static final double WIDEST = 32;
  public static final double LONGEST = 64;

  static final Cell.OfLong FROM = Cell.ofPlace("from");
  static final Cell.OfLong TO = Cell.ofPlace("to");
  static final Cell.OfReal RADIUS = Cell.ofReal("radius");
  static final Cell.OfEnum<Mark> KIND = Cell.ofEnum("kind", Mark.class);
  private static final Cell.OfLong UNTIL = Cell.ofTime("until");
  public static final Table TABLE =
      Table.of("marks", 100_000, FROM, TO, RADIUS, KIND, UNTIL).perZone();

  private static final long FOR_EVER = Duration.ofDays(3650).toMillis();

  private MarkTable() {}

  public static boolean add(
      Context context, Mark kind, long from, long to, double radius, long millis) {
    int row = firstFrom(context, from);
    if (!TABLE.insert(context, row)) {
      return false;
    }
    TABLE.set(context, row, FROM, from);
    TABLE.set(context, row, TO, to);
    TABLE.set(context, row, RADIUS, radius);
    TABLE.set(context, row, KIND, kind);
    TABLE.set(
        context, row, UNTIL, millis >= FOR_EVER ? Key.NONE : context.now() + Math.max(0, millis));
    return true;
  }

  public static void remove(Context context, Mark kind, long from, long to) {
    for (int row = firstFrom(context, from);
        row < TABLE.size(context) && TABLE.get(context, row, FROM) == from;
        row++) {
      if (TABLE.get(context, row, TO) == to && TABLE.get(context, row, KIND) == kind) {
        TABLE.remove(context, row);
        return;
      }
    }
  }

  /** Sweeps once a game second. */
  public static void expire(Context zone) {
    if (zone.now() % 1000 < zone.elapsedMillis()) {
      for (int row = TABLE.size(zone) - 1; row >= 0; row--) {
        long until = TABLE.get(zone, row, UNTIL);
        if (until != Key.NONE && until <= zone.now()) {
          TABLE.remove(zone, row);
        }
      }
    }
  }

  /**
   * Returns the first row whose western end is this place or sorts after it. Places sort by x
   * first.
   */
  static int firstFrom(Context context, long place) {
    int low = 0;
    int high = TABLE.size(context);
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (TABLE.get(context, middle, FROM) < place) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
