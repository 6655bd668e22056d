package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Ordinals;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.List;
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
    return new ScalarCells.Wide(name, Owner.LEAF, ValueType.SYMBOL);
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
    Actor holder = holder(context);
    return holder.slot(this).get(holder.words);
  }

  final void write(Context context, long raw) {
    Actor holder = holder(context);
    holder.slot(this).set(holder.words, raw);
  }

  final Actor holder(Context context) {
    Actor actor = (Actor) context;
    return owner == Owner.ZONE ? actor.zone() : actor;
  }

  @Override
  public final String toString() {
    return name;
  }
}
