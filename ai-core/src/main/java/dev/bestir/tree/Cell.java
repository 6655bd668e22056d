package dev.bestir.tree;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.ScalarCells;
import dev.bestir.tree.internal.store.TextCell;

/**
 * A named, typed piece of state that the engine owns, and so can save, hash and show. Cells are
 * immutable constants, compared by identity. An empty cell reads as 0, false, "", its enum's first
 * constant, or {@link Key#NONE} for an entity, a place or a time.
 *
 * <p>A cell belongs to the {@linkplain Leaf#cells leaf that lists it} and is emptied when that leaf
 * ends, unless it is made per agent or per zone. Using one that wasn't declared throws an
 * IllegalStateException. A name follows the rule for {@linkplain Key keys}.
 */
public sealed interface Cell
    permits Cell.OfBool,
        Cell.OfInt,
        Cell.OfLong,
        Cell.OfReal,
        Cell.OfEnum,
        Cell.OfText,
        Table,
        CellDef {
  /** Returns a cell for a flag. */
  static OfBool ofBool(String name) {
    return new ScalarCells.BoolCell(name, CellDef.Owner.LEAF);
  }

  /** Returns a cell for any int but {@link Integer#MIN_VALUE}. */
  static OfInt ofInt(String name) {
    return new ScalarCells.IntCell(name, CellDef.Owner.LEAF, ValueType.INT);
  }

  /**
   * Returns a cell for 0 to 65,534, and no other int. Its 16 bits usually fit in a gap of the
   * agent's record, and so take no memory.
   */
  static OfInt ofShort(String name) {
    return new ScalarCells.IntCell(name, CellDef.Owner.LEAF, ValueType.SHORT);
  }

  /** Returns a cell for any long but {@link Long#MIN_VALUE}, which empties it. */
  static OfLong ofLong(String name) {
    return new ScalarCells.LongCell(name, CellDef.Owner.LEAF, ValueType.LONG);
  }

  /** Returns a cell for an entity id, which is emptied when that entity is gone. */
  static OfLong ofEntity(String name) {
    return new ScalarCells.LongCell(name, CellDef.Owner.LEAF, ValueType.ENTITY);
  }

  /** Returns a cell for a place. */
  static OfLong ofPlace(String name) {
    return new ScalarCells.LongCell(name, CellDef.Owner.LEAF, ValueType.PLACE);
  }

  /** Returns a cell for a game time, which is shifted when its agent is resumed or imported. */
  static OfLong ofTime(String name) {
    return new ScalarCells.LongCell(name, CellDef.Owner.LEAF, ValueType.TIME);
  }

  /** Returns a cell for any double but NaN. */
  static OfReal ofReal(String name) {
    return new ScalarCells.RealCell(name, CellDef.Owner.LEAF);
  }

  /** Returns a cell for one of an enum's constants, which snapshots store by name. */
  static <E extends Enum<E>> OfEnum<E> ofEnum(String name, Class<E> type) {
    return new ScalarCells.EnumCell<>(name, CellDef.Owner.LEAF, type, Enum::name);
  }

  /** Returns a cell for text of up to 60,000 characters. It can't be a table's column. */
  static OfText ofText(String name) {
    return new TextCell(name, CellDef.Owner.LEAF);
  }

  /** Returns the name, without a domain. */
  String name();

  /**
   * The choice of who owns a cell.
   *
   * @param <C> the cell's own type
   */
  sealed interface Ownable<C> permits OfBool, OfInt, OfLong, OfReal, OfEnum, OfText, Table {
    /** Returns a cell that each agent keeps for life. */
    C perAgent();

    /** Returns a cell that a whole engine has one of. */
    C perZone();
  }

  /** A flag. */
  sealed interface OfBool extends Cell, Ownable<OfBool> permits ScalarCells.BoolCell {
    /** Returns the value. */
    boolean get(Context context);

    /** Stores the value. */
    void set(Context context, boolean value);
  }

  /** An int. */
  sealed interface OfInt extends Cell, Ownable<OfInt> permits ScalarCells.IntCell {
    /** Returns the value. */
    int get(Context context);

    /** Stores the value. */
    void set(Context context, int value);
  }

  /** A long, an entity, a place or a time. */
  sealed interface OfLong extends Cell, Ownable<OfLong> permits ScalarCells.LongCell {
    /** Returns the value. */
    long get(Context context);

    /** Stores the value; {@link Key#NONE} empties the cell. */
    void set(Context context, long value);
  }

  /** A double. */
  sealed interface OfReal extends Cell, Ownable<OfReal> permits ScalarCells.RealCell {
    /** Returns the value. */
    double get(Context context);

    /** Stores the value. */
    void set(Context context, double value);
  }

  /**
   * An enum's constant.
   *
   * @param <E> the enum
   */
  sealed interface OfEnum<E extends Enum<E>> extends Cell, Ownable<OfEnum<E>>
      permits ScalarCells.EnumCell {
    /** Returns the value. */
    E get(Context context);

    /** Stores the value. */
    void set(Context context, E value);
  }

  /** Text. Reading it allocates, so it is for rare events. */
  sealed interface OfText extends Cell, Ownable<OfText> permits TextCell {
    /** Returns the value. */
    String get(Context context);

    /** Stores the value, and throws IllegalArgumentException if it is too long. */
    void set(Context context, String value);
  }
}
