package dev.bestir.townsfolk.town;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.tree.Reason;
import dev.bestir.world.Places;
import org.jspecify.annotations.Nullable;

/**
 * One place in a town, such as a field, a house or a shop. The library implements this; users
 * don't. An amount to trade is from 1 to 10,000.
 */
public interface Site extends GoodsHolder {
  /** It is no shop, or doesn't keep that good. */
  Reason NOT_TRADED = Reason.of("not traded here");

  /** It is outside its hours, or ruined. */
  Reason CLOSED = Reason.of("closed");

  /** It has that much, but not beyond its reserve. */
  Reason KEPT_FOR_LOCALS = Reason.of("kept for the locals");

  /** The buyer, or the shop, has too few coins. */
  Reason CANNOT_PAY = Reason.of("not enough coins");

  /** Returns the name of its entry under {@code places}. */
  String kind();

  /** Returns its town. */
  Town town();

  /** Returns the {@linkplain Places place} where one stands to use it. */
  long place();

  /** Returns how far its roof reaches from that place, in cells, or 0 if it is in the open. */
  int indoors();

  /** Returns the place outside its door, or {@link Key#NONE}. */
  long door();

  /** Returns how many recipes of its cycle are done, as a field's stage of growth. */
  int stage();

  /** Returns whether its fire is burning. */
  boolean isLit();

  /** Returns whether it is within its hours, and not ruined. */
  boolean isOpen();

  /** Returns whether it is ruined. */
  boolean isRuined();

  /**
   * Destroys its goods, its crop and its fire, and puts it out of use for so many hours. With
   * infinity it never comes back, and with 0 a ruin is repaired.
   *
   * @throws IllegalArgumentException if the hours are negative or NaN
   */
  void ruin(double hours);

  /**
   * Keeps it for one person's use, or with null for anybody's. A resident gives it up on leaving
   * its town. The owner of a shop is its keeper, and no other resident gets food or goods there.
   */
  void setOwner(@Nullable Person owner);

  /** Returns the resident whose opinion sets its prices, or null. */
  @Nullable Person keeper();

  /** Returns whether it is a shop that deals in the good. */
  boolean trades(String good);

  /** Returns the coins that the customer would pay for this much now, or -1 if it isn't traded. */
  long priceToBuy(Person customer, String good, int amount);

  /** Returns the coins that the customer would get for this much now, or -1 if it isn't traded. */
  long priceToSell(Person customer, String good, int amount);

  /**
   * Sells the whole amount to the customer, or nothing. The host checks that they are near enough.
   *
   * @return {@link Reason#DONE}, one of the reasons here, or one of {@link Inventories}
   */
  Reason buy(Person customer, String good, int amount);

  /** Buys the whole amount from the customer, up to twice its target stock, or nothing. */
  Reason sell(Person customer, String good, int amount);
}
