package dev.bestir.townsfolk.town;

import dev.bestir.tree.Service;

/**
 * The optional port by which a host keeps some goods itself, such as those in players' inventories
 * or in real chests. The town neither saves nor spoils them. Called during ticks.
 */
public interface HostInventories {
  /** The key of this port. */
  Service<HostInventories> SERVICE = Service.of(HostInventories.class);

  /** Returns whether the host keeps this holder's goods and coins. The answer must not change. */
  boolean owns(GoodsHolder holder);

  /** Returns how much of a good the holder has. */
  int count(GoodsHolder holder, String good);

  /** Returns how much more of a good the holder can take. */
  int room(GoodsHolder holder, String good);

  /**
   * Adds an amount, or takes one away if it is negative. The count or the room has been checked.
   */
  void add(GoodsHolder holder, String good, int amount);
}
