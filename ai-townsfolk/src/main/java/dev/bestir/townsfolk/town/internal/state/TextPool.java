package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;

/** Names, in a table: a row with the length, and then four characters to a row. */
final class TextPool {
  private static final int LONGEST = 100;
  private static final int CHARS_A_ROW = Long.SIZE / Character.SIZE;
  private static final Cell.OfLong BITS = Cell.ofLong("bits");
  static final Table TABLE = Table.of("names", TableRow.MOST_ROWS, BITS).perZone();

  private final Context zone;

  TextPool(Context zone) {
    this.zone = zone;
  }

  /** Returns where the name is kept. */
  int store(String name) {
    if (name.length() > LONGEST) {
      throw new IllegalArgumentException("A name has at most 100 characters, not " + name.length());
    }
    int first = TableRow.addRows(zone, TABLE, 1 + (name.length() + CHARS_A_ROW - 1) / CHARS_A_ROW);
    TABLE.set(zone, first, BITS, name.length());
    for (int i = 0; i < name.length(); i++) {
      int row = first + 1 + i / CHARS_A_ROW;
      TABLE.set(zone, row, BITS, TABLE.get(zone, row, BITS) | (long) name.charAt(i) << shift(i));
    }
    return first;
  }

  String read(int first) {
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < Math.min(LONGEST, TABLE.get(zone, first, BITS)); i++) {
      name.append((char) (TABLE.get(zone, first + 1 + i / CHARS_A_ROW, BITS) >>> shift(i)));
    }
    return name.toString();
  }

  private static int shift(int index) {
    return index % CHARS_A_ROW * Character.SIZE;
  }
}
