package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.town.GoodsHolder;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;

/** What sites and people have in common: a name, and a place in the {@link StockLedger}. */
public abstract class HolderState extends TableRow implements GoodsHolder {
  static final Cell.OfInt NAME = Cell.ofInt("name");

  /** Its block of the ledger plus one, or 0 until it first holds something. */
  static final Cell.OfInt BLOCK = Cell.ofInt("block");

  final TownParts parts;
  private String name;

  HolderState(TownParts parts, Table table, int row) {
    super(parts.zone, table, row);
    this.parts = parts;
    name = parts.texts.read(get(NAME));
  }

  @Override
  public String name() {
    return name;
  }

  void rename(String to) {
    if (!to.equals(name)) {
      set(NAME, parts.texts.store(to));
      name = to;
    }
  }

  public int count(int good) {
    return parts.ledger.count(this, good);
  }

  @Override
  public int count(String good) {
    return count(parts.good(good));
  }

  @Override
  public void setCount(String good, int count) {
    if (count < 0 || count > StockLedger.MOST) {
      throw new IllegalArgumentException("A count is from 0 to 1,000,000,000, not " + count);
    }
    requireCurrent();
    int index = parts.good(good);
    int more = count - count(index);
    if (more > 0 && more > parts.ledger.room(this, index)) {
      throw new IllegalArgumentException(
          "%s has no room for %d more %s".formatted(name, more, good));
    }
    parts.ledger.change(this, index, more);
  }

  @Override
  public Reason give(GoodsHolder to, String good, int amount) {
    if (amount < 0
        || !(to instanceof HolderState other)
        || other.parts != parts
        || !other.isCurrent()) {
      throw new IllegalArgumentException(
          "Can't give "
              + amount
              + " to "
              + to
              + ": the amount is negative, or that is of another engine or from before a load");
    }
    requireCurrent();
    int index = parts.good(good);
    if (count(index) < amount) {
      return Inventories.OUT_OF_STOCK;
    }
    if (parts.ledger.room(other, index) < amount) {
      return Inventories.FULL;
    }
    parts.ledger.move(this, other, index, amount);
    return Reason.DONE;
  }

  /** Returns false once a load has put another object in its place. */
  abstract boolean isCurrent();

  final void requireCurrent() {
    parts.beforeChange(this, isCurrent());
  }

  /** Is called when its goods have changed. */
  void countChanged() {}

  @Override
  public String toString() {
    return name;
  }
}
