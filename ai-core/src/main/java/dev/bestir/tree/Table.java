package dev.bestir.tree;

import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.TableDef;
import java.util.List;

/**
 * A cell of up to a fixed number of rows, whose columns are named by scalar cells. Only the rows in
 * use take memory. If the first column holds entities, a row goes when its entity is gone.
 *
 * <p>Rows count from 0. A row that isn't there throws IndexOutOfBoundsException, and a cell that
 * isn't a column IllegalArgumentException.
 */
public sealed interface Table extends Cell, Cell.Ownable<Table> permits TableDef {
  /**
   * Returns a table with room for this many rows.
   *
   * @throws IllegalArgumentException unless the capacity is from 1 to 1,000,000, and the columns
   *     are one or more scalars with distinct names
   */
  static Table of(String name, int capacity, Cell... columns) {
    return new TableDef(name, CellDef.Owner.LEAF, capacity, List.of(columns));
  }

  /** Returns the most rows that it can hold. */
  int capacity();

  /** Returns the number of rows. */
  int size(Context context);

  /** Appends an empty row and returns its number, or returns -1 if the table is full. */
  int add(Context context);

  /** Puts an empty row before this one, or returns false if the table is full. */
  boolean insert(Context context, int row);

  /** Removes a row. Later rows move up. */
  void remove(Context context, int row);

  /** Removes every row. */
  void clear(Context context);

  /** Returns the first row with this value in the column, or -1. */
  int find(Context context, Cell.OfLong column, long value);

  /** Returns a value. */
  boolean get(Context context, int row, Cell.OfBool column);

  /** Returns a value. */
  int get(Context context, int row, Cell.OfInt column);

  /** Returns a value. */
  long get(Context context, int row, Cell.OfLong column);

  /** Returns a value. */
  double get(Context context, int row, Cell.OfReal column);

  /** Returns a value. */
  <E extends Enum<E>> E get(Context context, int row, Cell.OfEnum<E> column);

  /** Stores a value. */
  void set(Context context, int row, Cell.OfBool column, boolean value);

  /** Stores a value. */
  void set(Context context, int row, Cell.OfInt column, int value);

  /** Stores a value. */
  void set(Context context, int row, Cell.OfLong column, long value);

  /** Stores a value. */
  void set(Context context, int row, Cell.OfReal column, double value);

  /** Stores a value. */
  <E extends Enum<E>> void set(Context context, int row, Cell.OfEnum<E> column, E value);
}
