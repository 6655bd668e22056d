package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.RawBoard;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;

/** An agent as its cells see it: a record, and where each cell is in that. */
public abstract class RecordHolder extends RawBoard implements Context {
  public long[] record;

  /** The slots of the cells that it keeps for life. */
  protected OrdinalMap<Slot> cells;

  protected RecordHolder(long[] record, OrdinalMap<Slot> cells) {
    this.record = record;
    this.cells = cells;
  }

  /** Returns the memory that its tables' rows are in. */
  public abstract TableArena arena();

  /** Returns the holder of the zone's cells. */
  public abstract RecordHolder zoneAgent();

  /** Returns the slot of a cell of the leaf that is being called, or throws. */
  protected abstract Slot leafSlot(CellDef cell);

  final Slot slot(CellDef cell) {
    Slot slot = cells.get(cell.ordinal);
    return slot != null ? slot : leafSlot(cell);
  }

  @Override
  public final boolean has(Cell cell) {
    CellDef definition = (CellDef) cell;
    return definition.holder(this).cells.get(definition.ordinal) != null;
  }
}
