package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.townsfolk.town.TownHost;
import dev.bestir.townsfolk.town.internal.data.HourRange;
import dev.bestir.townsfolk.town.internal.data.TownData;
import java.util.List;

/** What time does to a town: food spoils, prices follow stock, fires go out and people move. */
final class TownUpkeep {
  static final double HOURS = 0.25;

  private static final double REVIEW_HOURS = 6;

  /** The time in which a price gets about two thirds of the way to what the stock calls for. */
  private static final double PRICE_LAG_HOURS = 12;

  /** Not even a stall makes a price jump. */
  private static final double LARGEST_PRICE_STEP = 0.05;

  private static final double CLOCK_TOLERANCE_HOURS = 0.05;

  private final TownParts parts;
  private final WorkforceManager workforce;

  TownUpkeep(TownParts parts, WorkforceManager workforce) {
    this.parts = parts;
    this.workforce = workforce;
  }

  void tick(TownState town) {
    long now = parts.zone.now();
    watchClock(town, now);
    long since = town.get(TownState.UPKEPT_AT);
    if (now - since < town.millis(HOURS)) {
      return;
    }
    town.set(TownState.UPKEPT_AT, now);
    SiteIndex stores = town.offers().stores;
    for (int i = 0; i < stores.size(); i++) {
      age(stores.get(i), (double) (now - since) / (double) town.millis(1));
    }
    for (int i = 0; i < town.sites.size() && parts.zone.has(TownHost.SERVICE); i++) {
      town.sites.get(i).reportChangesSince(since);
    }
    workforce.checkPresence(town);
    if (now - town.get(TownState.REVIEWED_AT) >= town.millis(REVIEW_HOURS)) {
      town.set(TownState.REVIEWED_AT, now);
      workforce.review(town);
    }
  }

  /** Residents work out when their schedules next change, which a jump of the calendar upsets. */
  private void watchClock(TownState town, long now) {
    double offset = HourRange.wrapped(parts.zone.hour() - (double) now / (double) town.millis(1));
    double drift = Math.abs(offset - town.get(TownState.CLOCK_OFFSET));
    if (Math.min(drift, 24 - drift) > CLOCK_TOLERANCE_HOURS) {
      town.set(TownState.CLOCK_OFFSET, offset);
      for (int i = 0; i < town.residents.size(); i++) {
        town.residents.get(i).senseAgain();
      }
    }
  }

  private void age(SiteState store, double hours) {
    List<TownData.GoodType> goods = parts.data().goods;
    for (int good = 0; good < goods.size(); good++) {
      if (store.type().stock().get(good) != null) {
        double days = goods.get(good).spec().spoilsInDays();
        if (days > 0) {
          parts.ledger.spoil(store, good, hours / 24 / days);
        }
        double gap = store.count(good) - parts.ledger.pricedStock(store, good);
        parts.ledger.shiftPricedStock(
            store, good, gap * Math.min(LARGEST_PRICE_STEP, hours / PRICE_LAG_HOURS));
      }
    }
  }
}
