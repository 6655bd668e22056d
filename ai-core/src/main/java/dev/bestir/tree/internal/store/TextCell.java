package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.List;

/** Text, as a table of three characters a row under a marker bit that tells how many there are. */
public final class TextCell extends CellDef implements Cell.OfText {
  private static final int LONGEST = 60_000;
  private static final int PER_ROW = 3;
  private static final Cell.OfLong CHARACTERS = Cell.ofLong("characters");
  private static final TableDef ROWS =
      new TableDef("text", Owner.LEAF, LONGEST / PER_ROW, List.of(CHARACTERS));

  public TextCell(String name, Owner owner) {
    super(name, owner, ValueType.TABLE);
  }

  @Override
  TableDef table() {
    return ROWS;
  }

  @Override
  public Cell.OfText perAgent() {
    return new TextCell(name(), Owner.AGENT);
  }

  @Override
  public Cell.OfText perZone() {
    return new TextCell(name(), Owner.ZONE);
  }

  @Override
  public String get(Context context) {
    RecordHolder holder = holder(context);
    TableArena arena = holder.arena();
    int address = holder.slot(this).index(holder.record);
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < TableDef.rows(arena, address); row++) {
      long packed = ROWS.columns[0].get(arena.chunk(address), ROWS.base(address, row));
      for (; packed > Character.MAX_VALUE; packed >>>= Character.SIZE) {
        text.append((char) packed);
      }
    }
    return text.toString();
  }

  @Override
  public void set(Context context, String value) {
    if (value.length() > LONGEST) {
      throw new IllegalArgumentException(
          "The cell '" + this + "' holds " + LONGEST + " characters at most");
    }
    RecordHolder holder = holder(context);
    TableArena arena = holder.arena();
    Slot slot = holder.slot(this);
    TableDef.free(arena, slot, holder.record);
    for (int from = 0; from < value.length(); from += PER_ROW) {
      long packed = 1;
      for (int i = Math.min(from + PER_ROW, value.length()) - 1; i >= from; i--) {
        packed = (packed << Character.SIZE) | value.charAt(i);
      }
      int address = ROWS.insert(arena, slot, holder.record, from / PER_ROW);
      ROWS.columns[0].set(arena.chunk(address), ROWS.base(address, from / PER_ROW), packed);
    }
  }
}
