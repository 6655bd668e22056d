package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.RawBoard;
import dev.bestir.tree.Context;

/** An agent as its cells see it: a record, and where each cell is in that. */
public abstract class RecordHolder extends RawBoard implements Context {
  public long[] record;

  protected RecordHolder(long[] record) {
    this.record = record;
  }

  /** Returns the memory that its tables' rows are in. */
  public abstract TableArena arena();

  /** Returns the holder of the zone's cells. */
  public abstract RecordHolder zoneAgent();

  /** Returns the cell's slot in this record, or throws if the cell isn't declared here. */
  protected abstract Slot slot(CellDef cell);
}
