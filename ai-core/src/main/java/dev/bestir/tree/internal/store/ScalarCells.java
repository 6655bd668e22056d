package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The cells of one value, and how each reads a raw value, in a record or in a table's row. */
public final class ScalarCells {
  private ScalarCells() {}

  /** A flag. */
  public static final class BoolCell extends CellDef implements Cell.OfBool {
    public BoolCell(String name, Owner owner) {
      super(name, owner, ValueType.BOOL);
    }

    @Override
    public Cell.OfBool perAgent() {
      return new BoolCell(name(), Owner.AGENT);
    }

    @Override
    public Cell.OfBool perZone() {
      return new BoolCell(name(), Owner.ZONE);
    }

    @Override
    public boolean get(Context context) {
      return read(context) == 1;
    }

    @Override
    public void set(Context context, boolean value) {
      write(context, value ? 1 : Raw.UNKNOWN);
    }
  }

  /** An int. */
  public static final class IntCell extends CellDef implements Cell.OfInt {
    private static final int LARGEST_SHORT = 65_534;

    public IntCell(String name, Owner owner, ValueType type) {
      super(name, owner, type);
    }

    @Override
    public Cell.OfInt perAgent() {
      return new IntCell(name(), Owner.AGENT, type);
    }

    @Override
    public Cell.OfInt perZone() {
      return new IntCell(name(), Owner.ZONE, type);
    }

    @Override
    public int get(Context context) {
      // The low half of the unknown value is zero.
      return (int) read(context);
    }

    @Override
    public void set(Context context, int value) {
      write(context, encode(value));
    }

    long encode(int value) {
      if (type == ValueType.SHORT && (value < 0 || value > LARGEST_SHORT)) {
        throw new IllegalArgumentException(
            "The cell '" + this + "' holds 0 to 65,534, not " + value);
      }
      return value;
    }
  }

  /** A long, an entity, a place, a time or a symbol. */
  public static final class LongCell extends CellDef implements Cell.OfLong {
    public LongCell(String name, Owner owner, ValueType type) {
      super(name, owner, type);
    }

    @Override
    public Cell.OfLong perAgent() {
      return new LongCell(name(), Owner.AGENT, type);
    }

    @Override
    public Cell.OfLong perZone() {
      return new LongCell(name(), Owner.ZONE, type);
    }

    @Override
    public long get(Context context) {
      return decode(read(context));
    }

    @Override
    public void set(Context context, long value) {
      write(context, value);
    }

    long decode(long raw) {
      return raw == Raw.UNKNOWN && type == ValueType.LONG ? 0 : raw;
    }
  }

  /** A double. */
  public static final class RealCell extends CellDef implements Cell.OfReal {
    public RealCell(String name, Owner owner) {
      super(name, owner, ValueType.REAL);
    }

    @Override
    public Cell.OfReal perAgent() {
      return new RealCell(name(), Owner.AGENT);
    }

    @Override
    public Cell.OfReal perZone() {
      return new RealCell(name(), Owner.ZONE);
    }

    @Override
    public double get(Context context) {
      return decode(read(context));
    }

    @Override
    public void set(Context context, double value) {
      write(context, Raw.ofReal(value));
    }

    static double decode(long raw) {
      return raw == Raw.UNKNOWN ? 0 : Raw.toReal(raw);
    }
  }

  /** An enum's constant. */
  public static final class EnumCell<E extends Enum<E>> extends CellDef implements Cell.OfEnum<E> {
    private final Class<E> enumType;
    private final Function<E, String> savedName;
    private final E[] values;

    public EnumCell(String name, Owner owner, Class<E> enumType, Function<E, String> savedName) {
      super(name, owner, ValueType.ENUM);
      this.enumType = enumType;
      this.savedName = savedName;
      this.values = enumType.getEnumConstants();
    }

    @Override
    public Cell.OfEnum<E> perAgent() {
      return new EnumCell<>(name(), Owner.AGENT, enumType, savedName);
    }

    @Override
    public Cell.OfEnum<E> perZone() {
      return new EnumCell<>(name(), Owner.ZONE, enumType, savedName);
    }

    @Override
    public E get(Context context) {
      return decode(read(context));
    }

    @Override
    public void set(Context context, E value) {
      write(context, value.ordinal());
    }

    @Override
    List<String> constants() {
      return Arrays.stream(values).map(savedName).toList();
    }

    E decode(long raw) {
      return values[(int) raw];
    }
  }
}
