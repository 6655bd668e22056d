package dev.bestir.townsfolk.town;

import dev.bestir.townsfolk.Inventories;
import dev.bestir.tree.Reason;

/** A site or a person, as one who has goods. The library implements this; users don't. */
public interface GoodsHolder {
  /** Returns what players call it. */
  String name();

  /** Returns how much of a good it has. */
  int count(String good);

  /**
   * Makes or destroys goods until it has this much.
   *
   * @throws IllegalArgumentException unless the count is from 0 to 1,000,000,000, and within the
   *     {@linkplain HostInventories#room room} of a holder whose goods the host keeps
   */
  void setCount(String good, int count);

  /**
   * Moves the whole amount to another holder for nothing, or moves none.
   *
   * @return {@link Reason#DONE}, {@link Inventories#OUT_OF_STOCK} or {@link Inventories#FULL}
   * @throws IllegalArgumentException if the amount is negative, or the other is of another engine
   */
  Reason give(GoodsHolder to, String good, int amount);
}
