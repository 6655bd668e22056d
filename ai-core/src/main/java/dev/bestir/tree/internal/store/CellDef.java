package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Ordinals;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What every cell has in common. */
public abstract non-sealed class CellDef implements Cell {
  public final int ordinal = Ordinals.next();
  public final Owner owner;
  public final ValueType type;
  private final String name;

  /** Whose record holds the cell. */
  public enum Owner {
    LEAF,
    AGENT,
    ZONE
  }

  CellDef(String name, Owner owner, ValueType type) {
    this.name = Names.check("cell", name);
    this.owner = owner;
    this.type = type;
  }

  /** Returns a column for an index into the engine's symbols. */
  public static Cell.OfLong ofSymbol(String name) {
    return new ScalarCells.LongCell(name, Owner.LEAF, ValueType.SYMBOL);
  }

  /** Returns a column for an enum whose constants are saved under names that the caller fixes. */
  public static <E extends Enum<E>> Cell.OfEnum<E> ofEnum(
      String name, Class<E> type, Function<E, String> savedName) {
    return new ScalarCells.EnumCell<>(name, Owner.LEAF, type, savedName);
  }

  @Override
  public final String name() {
    return name;
  }

  List<String> constants() {
    return List.of();
  }

  @Nullable TableDef table() {
    return null;
  }

  final long read(Context context) {
    RecordHolder holder = holder(context);
    return holder.slot(this).get(holder.record);
  }

  final void write(Context context, long raw) {
    RecordHolder holder = holder(context);
    holder.slot(this).set(holder.record, raw);
  }

  final RecordHolder holder(Context context) {
    RecordHolder agent = (RecordHolder) context;
    return owner == Owner.ZONE ? agent.zoneAgent() : agent;
  }

  @Override
  public final String toString() {
    return name;
  }
}
