package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.internal.data.PriceCurve;
import dev.bestir.townsfolk.town.internal.data.StockSpec;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/**
 * One trade between a shop and a customer. Each unit is priced at the stock that the units before
 * it leave, and a shop pays less than it asks. So a round trip loses money, however it is split up.
 */
record ShopCounter(
    SiteState shop, PersonState customer, TownData.GoodType good, int amount, StockLedger ledger) {
  private static final int MOST = 10_000;

  private static final double SURCHARGE_FOR_A_FOE = 0.5;

  ShopCounter {
    if (amount < 1 || amount > MOST) {
      throw new IllegalArgumentException("An amount to trade is from 1 to 10,000, not " + amount);
    }
  }

  static boolean trades(SiteState site, int good) {
    return site.type().spec().keeper() != 0 && site.type().stock().get(good) != null;
  }

  long priceToBuy() {
    double opinion = opinion();
    double markup =
        1 - opinion * (opinion > 0 ? PriceCurve.DISCOUNT_FOR_A_FRIEND : SURCHARGE_FOR_A_FOE);
    return trades(shop, good.index()) ? (long) Math.ceil(worth(-1) * markup - 0.01) : -1;
  }

  long priceToSell() {
    double share = PriceCurve.BUYING_SHARE / (1 - Math.min(0, opinion()) * SURCHARGE_FOR_A_FOE);
    return trades(shop, good.index()) ? (long) Math.floor(worth(1) * share + 0.01) : -1;
  }

  Reason buy() {
    Reason refusal = refusal(shop, customer, priceToBuy());
    if (refusal == null
        && shop.count(good.index()) - amount < stock().reserve(good.spec().food())) {
      return Site.KEPT_FOR_LOCALS;
    }
    return refusal == null ? exchange(shop, customer, priceToBuy(), -amount) : refusal;
  }

  Reason sell() {
    Reason refusal = refusal(customer, shop, priceToSell());
    if (refusal == null && shop.count(good.index()) + amount > 2 * stock().target()) {
      return Inventories.FULL;
    }
    return refusal == null ? exchange(customer, shop, priceToSell(), amount) : refusal;
  }

  private @Nullable Reason refusal(HolderState seller, HolderState buyer, long price) {
    if (price < 0) {
      return Site.NOT_TRADED;
    }
    if (!shop.isOpen()) {
      return Site.CLOSED;
    }
    if (seller.count(good.index()) < amount) {
      return Inventories.OUT_OF_STOCK;
    }
    if (buyer.count(TownData.COINS) < price) {
      return Site.CANNOT_PAY;
    }
    return ledger.room(buyer, good.index()) < amount || ledger.room(seller, TownData.COINS) < price
        ? Inventories.FULL
        : null;
  }

  private Reason exchange(HolderState seller, HolderState buyer, long price, int shopsGain) {
    ledger.shiftPricedStock(shop, good.index(), shopsGain);
    ledger.trade(seller, buyer, good.index(), amount, (int) price);
    return Reason.DONE;
  }

  private double worth(int direction) {
    double stock = ledger.pricedStock(shop, good.index());
    double factors = 0;
    for (int unit = 0; unit < amount; unit++) {
      factors += PriceCurve.factor(stock + direction * (unit + 0.5), stock().target());
    }
    return factors * good.spec().price();
  }

  private double opinion() {
    PersonState keeper = shop.keeper();
    return keeper == null ? 0 : keeper.opinionOf(customer);
  }

  private StockSpec stock() {
    return requireNonNull(shop.type().stock().get(good.index()));
  }
}
