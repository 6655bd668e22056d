package dev.bestir.dialogue.internal.game;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * The games under way, in the zone's cells: a row for each, and a line of text for its game and
 * position.
 */
public final class MatchTable {
  private static final int LONGEST_POSITION = 500;

  /**
   * This column comes first because the engine removes a row whose first column is an entity that
   * is gone, which would leave the row's line of text behind.
   */
  private static final Cell.OfLong DUE = Cell.ofTime("due");

  private static final Cell.OfLong FIRST = Cell.ofEntity("first");
  private static final Cell.OfLong SECOND = Cell.ofEntity("second");
  public static final Table ROWS = Table.of("matches", 100, DUE, FIRST, SECOND).perZone();
  public static final Cell.OfText POSITIONS = Cell.ofText("match_positions").perZone();

  /** A side whose entity is gone is {@link Key#NONE}. */
  record Match(String game, String position, long first, long second) {
    long other(long side) {
      return side == first ? second : first;
    }
  }

  private MatchTable() {}

  static int rowOf(Context zone, long actor) {
    return Math.max(ROWS.find(zone, FIRST, actor), ROWS.find(zone, SECOND, actor));
  }

  static long dueAt(Context zone, int row) {
    return ROWS.get(zone, row, DUE);
  }

  static Match get(Context zone, int row) {
    String line = lines(zone).get(row);
    int gap = line.indexOf('\t');
    return new Match(
        line.substring(0, gap),
        line.substring(gap + 1),
        ROWS.get(zone, row, FIRST),
        ROWS.get(zone, row, SECOND));
  }

  static void add(Context zone, Match match, long dueAt) {
    String position = match.position();
    if (position.length() > LONGEST_POSITION
        || position.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalStateException(
          "A position of "
              + match.game()
              + " must be one line of up to "
              + LONGEST_POSITION
              + " characters");
    }
    List<String> lines = lines(zone);
    lines.add(match.game() + '\t' + position);
    POSITIONS.set(zone, String.join("\n", lines));
    int row = ROWS.add(zone);
    ROWS.set(zone, row, DUE, dueAt);
    ROWS.set(zone, row, FIRST, match.first());
    ROWS.set(zone, row, SECOND, match.second());
  }

  static Match remove(Context zone, int row) {
    Match match = get(zone, row);
    List<String> lines = lines(zone);
    lines.remove(row);
    POSITIONS.set(zone, String.join("\n", lines));
    ROWS.remove(zone, row);
    return match;
  }

  private static List<String> lines(Context zone) {
    return new ArrayList<>(POSITIONS.get(zone).lines().toList());
  }
}
