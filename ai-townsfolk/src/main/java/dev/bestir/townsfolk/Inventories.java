package dev.bestir.townsfolk;

import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;

/**
 * The port for goods. A holder is any entity: a villager, a player, a store or a hearth. The host
 * owns every count, and the library keeps no copy that could be spent twice. Called during ticks.
 */
public interface Inventories {
  /** The key of this port. */
  Service<Inventories> SERVICE = Service.of(Inventories.class);

  /** What should take the goods has no room for them. */
  Reason FULL = Reason.of("inventory full");

  /** What should give the goods hasn't that much to spare. */
  Reason OUT_OF_STOCK = Reason.of("out of stock");

  /** Returns how much of a good an entity holds, which is 0 if it has no inventory. */
  int count(long holder, Good good);

  /** Returns how much more of a good an entity can hold. */
  int room(long holder, Good good);

  /** Returns how a store or a hearth treats a good. It should return constants. */
  StockPolicy policy(long holder, Good good);

  /**
   * Moves the whole amount, which is 1 or more, or nothing.
   *
   * @return {@link Reason#DONE}, or why not: {@link #FULL}, {@link #OUT_OF_STOCK} or the host's own
   */
  Reason move(long from, long to, Good good, int amount);

  /** Uses up one of a good, which has been eaten. Returns false if the holder has none. */
  boolean consume(long holder, Good good);
}
