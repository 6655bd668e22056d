package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import org.jspecify.annotations.Nullable;

/** An object whose lasting state is one row of one of the zone's tables, and so is saved. */
abstract class TableRow {
  static final int MOST_ROWS = 1_000_000;

  final Context zone;
  final int row;
  private final Table table;

  TableRow(Context zone, Table table, int row) {
    this.zone = zone;
    this.table = table;
    this.row = row;
  }

  /** Throws unless a table can take this many more rows. */
  static void requireRoom(Context zone, Table table, int rows, String what) {
    if (table.size(zone) + (long) rows > table.capacity()) {
      throw new IllegalStateException("This engine has no room for more " + what);
    }
  }

  /** Adds empty rows, and returns the first. */
  static int addRows(Context zone, Table table, int rows) {
    requireRoom(zone, table, rows, table.name());
    int first = table.size(zone);
    for (int i = 0; i < rows; i++) {
      table.add(zone);
    }
    return first;
  }

  /** Returns how tables refer to a row: its index plus one, or 0 for none. */
  static int number(@Nullable TableRow other) {
    return other == null ? 0 : other.row + 1;
  }

  final int get(Cell.OfInt column) {
    return table.get(zone, row, column);
  }

  final long get(Cell.OfLong column) {
    return table.get(zone, row, column);
  }

  final double get(Cell.OfReal column) {
    return table.get(zone, row, column);
  }

  final boolean get(Cell.OfBool column) {
    return table.get(zone, row, column);
  }

  final void set(Cell.OfInt column, int value) {
    table.set(zone, row, column, value);
  }

  final void set(Cell.OfLong column, long value) {
    table.set(zone, row, column, value);
  }

  final void set(Cell.OfReal column, double value) {
    table.set(zone, row, column, value);
  }

  final void set(Cell.OfBool column, boolean value) {
    table.set(zone, row, column, value);
  }
}
