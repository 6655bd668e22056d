package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Ordinals;
import dev.bestir.fact.internal.Raw;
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

  /** Lists the cell if it is the agent's own, so that finding it there settles whose it is. */
  public final void listIn(Directory directory, Slot slot) {
    if (owner == Owner.AGENT) {
      directory.list(ordinal, Directory.PLAIN, slot, 0);
    }
  }

  final long read(Context context) {
    Actor actor = (Actor) context;
    long entry = Directory.entry(actor.directory, ordinal);
    return Directory.is(entry, ordinal, Directory.PLAIN)
        ? Directory.get(entry, actor.words, Directory.operand(actor.directory, ordinal))
        : readUnlisted(holder(actor));
  }

  private long readUnlisted(Actor holder) {
    return holder.slot(this).get(holder.words);
  }

  final void write(Context context, long raw) {
    Actor actor = (Actor) context;
    long entry = Directory.entry(actor.directory, ordinal);
    // A time has to be brought within its range.
    if (Directory.is(entry, ordinal, Directory.PLAIN) && type != ValueType.TIME) {
      Directory.setBits(
          entry,
          actor.words,
          raw == Raw.UNKNOWN ? 0 : raw + Directory.operand(actor.directory, ordinal));
    } else {
      writeUnlisted(holder(actor), raw);
    }
  }

  private void writeUnlisted(Actor holder, long raw) {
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
