package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The implementation of every table. Its slot holds a {@link TableArena} address, or nothing if
 * empty.
 */
public final class TableDef extends CellDef implements Table {
  private static final int MOST_ROWS = 1_000_000;

  public final Slot[] columns;
  public final Slot[] entityColumns;
  private final int capacity;
  private final int rowWords;
  private final List<Cell> cells;
  private final OrdinalMap<Slot> byCell = new OrdinalMap<>();

  public TableDef(String name, Owner owner, int capacity, List<Cell> cells) {
    super(name, owner, ValueType.TABLE);
    if (capacity < 1 || capacity > MOST_ROWS) {
      throw new IllegalArgumentException(
          "The table '" + name + "' must have room for 1 to 1,000,000 rows");
    }
    RecordLayout row = new RecordLayout();
    Set<String> names = new HashSet<>();
    for (Cell cell : cells) {
      CellDef column = (CellDef) cell;
      if (column.type == ValueType.TABLE || !names.add(column.name())) {
        throw new IllegalArgumentException(
            "The columns of '" + name + "' must be scalars with distinct names");
      }
      byCell.put(column.ordinal, row.add(column.name(), column));
    }
    if (cells.isEmpty()) {
      throw new IllegalArgumentException("The table '" + name + "' needs a column");
    }
    this.capacity = capacity;
    this.cells = cells;
    this.columns = row.slots().toArray(Slot[]::new);
    this.entityColumns = row.holding(ValueType.ENTITY);
    this.rowWords = row.wordCount();
  }

  public static int rows(TableArena arena, int address) {
    return address < 0 ? 0 : arena.rows(address);
  }

  public static void free(TableArena arena, Slot slot, long[] record) {
    if (slot.isSet(record)) {
      arena.free(slot.index(record));
      slot.clear(record);
    }
  }

  /** Returns where a row starts in its {@linkplain TableArena#chunk chunk}. */
  public int base(int address, int row) {
    return TableArena.start(address) + row * rowWords;
  }

  /** Gives an empty table room for this many rows at once. One must be inserted next. */
  public void reserve(TableArena arena, Slot slot, long[] record, int rows) {
    slot.set(record, arena.allocate(Math.min(capacity, rows) * rowWords));
  }

  /** Inserts an empty row into a table that has room, and returns the table's new address. */
  public int insert(TableArena arena, Slot slot, long[] record, int row) {
    int address = slot.index(record);
    int size = rows(arena, address);
    Objects.checkIndex(row, size + 1);
    if (address < 0 || arena.room(address) < (size + 1) * rowWords) {
      int larger = arena.allocate(Math.min(capacity, Math.max(1, size * 2)) * rowWords);
      if (address >= 0) {
        System.arraycopy(
            arena.chunk(address),
            base(address, 0),
            arena.chunk(larger),
            base(larger, 0),
            size * rowWords);
        arena.free(address);
      }
      address = larger;
      slot.set(record, address);
    }
    long[] chunk = arena.chunk(address);
    int at = base(address, row);
    if (row < size) {
      System.arraycopy(chunk, at, chunk, at + rowWords, (size - row) * rowWords);
    }
    Arrays.fill(chunk, at, at + rowWords, 0);
    arena.setRows(address, size + 1);
    return address;
  }

  @Override
  public boolean insert(Context context, int row) {
    if (size(context) == capacity) {
      return false;
    }
    RecordHolder holder = holder(context);
    insert(holder.arena(), holder.slot(this), holder.record, row);
    return true;
  }

  public void remove(TableArena arena, Slot slot, long[] record, int row) {
    int address = slot.index(record);
    int size = rows(arena, address);
    int at = base(address, Objects.checkIndex(row, size));
    if (size == 1) {
      free(arena, slot, record);
      return;
    }
    long[] chunk = arena.chunk(address);
    if (row < size - 1) {
      System.arraycopy(chunk, at + rowWords, chunk, at, (size - row - 1) * rowWords);
    }
    arena.setRows(address, size - 1);
  }

  @Override
  public void remove(Context context, int row) {
    RecordHolder holder = holder(context);
    remove(holder.arena(), holder.slot(this), holder.record, row);
  }

  boolean has(ValueType held) {
    return Arrays.stream(columns).anyMatch(column -> column.type() == held);
  }

  @Override
  TableDef table() {
    return this;
  }

  @Override
  public Table perAgent() {
    return new TableDef(name(), Owner.AGENT, capacity, cells);
  }

  @Override
  public Table perZone() {
    return new TableDef(name(), Owner.ZONE, capacity, cells);
  }

  @Override
  public int capacity() {
    return capacity;
  }

  @Override
  public int size(Context context) {
    RecordHolder agent = (RecordHolder) context;
    return sizeAt(agent, address(agent));
  }

  /** An empty table has no block, so one of a single row is counted without fetching that. */
  private int sizeAt(RecordHolder agent, int address) {
    return address < 0 ? 0 : capacity == 1 ? 1 : agent.arena().rows(address);
  }

  @Override
  public int add(Context context) {
    int row = size(context);
    return insert(context, row) ? row : -1;
  }

  @Override
  public void clear(Context context) {
    if (address((RecordHolder) context) >= 0) {
      RecordHolder holder = holder(context);
      free(holder.arena(), holder.slot(this), holder.record);
    }
  }

  @Override
  public int find(Context context, Cell.OfLong column, long value) {
    RecordHolder agent = (RecordHolder) context;
    int address = address(agent);
    return address < 0 ? -1 : find(agent.arena(), address, (ScalarCells.LongCell) column, value);
  }

  private int find(TableArena arena, int address, ScalarCells.LongCell cell, long value) {
    Slot wanted = column(cell);
    long[] chunk = arena.chunk(address);
    for (int row = 0, size = arena.rows(address); row < size; row++) {
      if (cell.decode(wanted.get(chunk, base(address, row))) == value) {
        return row;
      }
    }
    return -1;
  }

  @Override
  public boolean get(Context context, int row, Cell.OfBool column) {
    return load(context, row, (ScalarCells.BoolCell) column) == 1;
  }

  @Override
  public int get(Context context, int row, Cell.OfInt column) {
    return (int) load(context, row, (ScalarCells.IntCell) column);
  }

  @Override
  public long get(Context context, int row, Cell.OfLong column) {
    ScalarCells.LongCell cell = (ScalarCells.LongCell) column;
    return cell.decode(load(context, row, cell));
  }

  @Override
  public double get(Context context, int row, Cell.OfReal column) {
    return ScalarCells.RealCell.decode(load(context, row, (ScalarCells.RealCell) column));
  }

  @Override
  public <E extends Enum<E>> E get(Context context, int row, Cell.OfEnum<E> column) {
    ScalarCells.EnumCell<E> cell = (ScalarCells.EnumCell<E>) column;
    return cell.decode(load(context, row, cell));
  }

  @Override
  public void set(Context context, int row, Cell.OfBool column, boolean value) {
    store(context, row, (ScalarCells.BoolCell) column, value ? 1 : Raw.UNKNOWN);
  }

  @Override
  public void set(Context context, int row, Cell.OfInt column, int value) {
    ScalarCells.IntCell cell = (ScalarCells.IntCell) column;
    store(context, row, cell, cell.encode(value));
  }

  @Override
  public void set(Context context, int row, Cell.OfLong column, long value) {
    store(context, row, (ScalarCells.LongCell) column, value);
  }

  @Override
  public void set(Context context, int row, Cell.OfReal column, double value) {
    store(context, row, (ScalarCells.RealCell) column, Raw.ofReal(value));
  }

  @Override
  public <E extends Enum<E>> void set(Context context, int row, Cell.OfEnum<E> column, E value) {
    store(context, row, (ScalarCells.EnumCell<E>) column, value.ordinal());
  }

  private long load(Context context, int row, CellDef cell) {
    RecordHolder agent = (RecordHolder) context;
    int address = addressOf(agent, row);
    return column(cell).get(agent.arena().chunk(address), base(address, row));
  }

  private void store(Context context, int row, CellDef cell, long raw) {
    RecordHolder agent = (RecordHolder) context;
    int address = addressOf(agent, row);
    column(cell).set(agent.arena().chunk(address), base(address, row), raw);
  }

  private int addressOf(RecordHolder agent, int row) {
    int address = address(agent);
    Objects.checkIndex(row, sizeAt(agent, address));
    return address;
  }

  private int address(RecordHolder agent) {
    RecordHolder holder = holder(agent);
    return holder.slot(this).index(holder.record);
  }

  private Slot column(CellDef cell) {
    Slot column = byCell.get(cell.ordinal);
    if (column == null) {
      throw new IllegalArgumentException("'" + cell + "' is not a column of '" + this + "'");
    }
    return column;
  }
}
