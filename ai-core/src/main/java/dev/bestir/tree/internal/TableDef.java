package dev.bestir.tree.internal;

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
 * The implementation of every table. Its slot holds an {@link Arena} address, or nothing if empty.
 */
public final class TableDef extends CellDef implements Table {
  private static final int MOST_ROWS = 1_000_000;

  public final Slot[] columns;
  public final Slot[] entityColumns;
  private final int capacity;
  private final int rowWords;
  private final List<Cell> cells;
  private final ByOrdinal<Slot> byCell = new ByOrdinal<>();

  public TableDef(String name, Owner owner, int capacity, List<Cell> cells) {
    super(name, owner, ValueType.TABLE);
    if (capacity < 1 || capacity > MOST_ROWS) {
      throw new IllegalArgumentException(
          "The table '" + name + "' must have room for 1 to 1,000,000 rows");
    }
    Layout row = new Layout();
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
    this.rowWords = row.words();
  }

  public static int rows(Arena arena, int address) {
    return address < 0 ? 0 : arena.rows(address);
  }

  public static void free(Arena arena, Slot slot, long[] words) {
    if (slot.isSet(words)) {
      arena.free(slot.index(words));
      slot.clear(words);
    }
  }

  /** Returns where a row starts in its {@linkplain Arena#chunk chunk}. */
  public int base(int address, int row) {
    return Arena.start(address) + row * rowWords;
  }

  /** Gives an empty table room for this many rows at once. One must be inserted next. */
  public void reserve(Arena arena, Slot slot, long[] words, int rows) {
    slot.set(words, arena.allocate(Math.min(capacity, rows) * rowWords));
  }

  /** Inserts an empty row into a table that has room, and returns the table's new address. */
  public int insert(Arena arena, Slot slot, long[] words, int row) {
    int address = slot.index(words);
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
      slot.set(words, address);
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
    Actor holder = holder(context);
    insert(holder.stage.arena, holder.slot(this), holder.words, row);
    return true;
  }

  public void remove(Arena arena, Slot slot, long[] words, int row) {
    int address = slot.index(words);
    int size = rows(arena, address);
    int at = base(address, Objects.checkIndex(row, size));
    if (size == 1) {
      free(arena, slot, words);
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
    Actor holder = holder(context);
    remove(holder.stage.arena, holder.slot(this), holder.words, row);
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
    Actor actor = (Actor) context;
    return rows(actor.stage.arena, address(actor));
  }

  @Override
  public int add(Context context) {
    int row = size(context);
    return insert(context, row) ? row : -1;
  }

  @Override
  public void clear(Context context) {
    if (address((Actor) context) >= 0) {
      Actor holder = holder(context);
      free(holder.stage.arena, holder.slot(this), holder.words);
    }
  }

  @Override
  public int find(Context context, Cell.OfLong column, long value) {
    Actor actor = (Actor) context;
    int address = address(actor);
    return address < 0 ? -1 : find(actor.stage.arena, address, (ScalarCells.Wide) column, value);
  }

  private int find(Arena arena, int address, ScalarCells.Wide cell, long value) {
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
    return load(context, row, (ScalarCells.Flag) column) == 1;
  }

  @Override
  public int get(Context context, int row, Cell.OfInt column) {
    return (int) load(context, row, (ScalarCells.Whole) column);
  }

  @Override
  public long get(Context context, int row, Cell.OfLong column) {
    ScalarCells.Wide cell = (ScalarCells.Wide) column;
    return cell.decode(load(context, row, cell));
  }

  @Override
  public double get(Context context, int row, Cell.OfReal column) {
    return ScalarCells.Real.decode(load(context, row, (ScalarCells.Real) column));
  }

  @Override
  public <E extends Enum<E>> E get(Context context, int row, Cell.OfEnum<E> column) {
    ScalarCells.Choice<E> cell = (ScalarCells.Choice<E>) column;
    return cell.decode(load(context, row, cell));
  }

  @Override
  public void set(Context context, int row, Cell.OfBool column, boolean value) {
    store(context, row, (ScalarCells.Flag) column, value ? 1 : Raw.UNKNOWN);
  }

  @Override
  public void set(Context context, int row, Cell.OfInt column, int value) {
    store(context, row, (ScalarCells.Whole) column, value);
  }

  @Override
  public void set(Context context, int row, Cell.OfLong column, long value) {
    store(context, row, (ScalarCells.Wide) column, value);
  }

  @Override
  public void set(Context context, int row, Cell.OfReal column, double value) {
    store(context, row, (ScalarCells.Real) column, Raw.ofReal(value));
  }

  @Override
  public <E extends Enum<E>> void set(Context context, int row, Cell.OfEnum<E> column, E value) {
    store(context, row, (ScalarCells.Choice<E>) column, value.ordinal());
  }

  private long load(Context context, int row, CellDef cell) {
    Actor actor = (Actor) context;
    int address = addressOf(actor, row);
    return column(cell).get(actor.stage.arena.chunk(address), base(address, row));
  }

  private void store(Context context, int row, CellDef cell, long raw) {
    Actor actor = (Actor) context;
    int address = addressOf(actor, row);
    column(cell).set(actor.stage.arena.chunk(address), base(address, row), raw);
  }

  private int addressOf(Actor actor, int row) {
    int address = address(actor);
    Objects.checkIndex(row, rows(actor.stage.arena, address));
    return address;
  }

  private int address(Actor actor) {
    long entry = Directory.entry(actor.directory, ordinal);
    return Directory.is(entry, ordinal, Directory.PLAIN)
        ? (int) Directory.bits(entry, actor.words) - 1
        : addressUnlisted(holder(actor));
  }

  private int addressUnlisted(Actor holder) {
    return holder.slot(this).index(holder.words);
  }

  private Slot column(CellDef cell) {
    Slot column = byCell.get(cell.ordinal);
    if (column == null) {
      throw new IllegalArgumentException("'" + cell + "' is not a column of '" + this + "'");
    }
    return column;
  }
}
