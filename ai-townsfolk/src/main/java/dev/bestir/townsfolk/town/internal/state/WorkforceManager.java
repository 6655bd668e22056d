package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.internal.data.TownData;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who lives where and does what: settling, leaving, filling vacancies, and lending idlers. */
final class WorkforceManager {
  private static final double ABSENCE_HOURS = 24;
  private static final double LEND_AT_SHORTAGE = 0.25;
  private static final double RETURN_AT_SHORTAGE = 0.05;
  private static final double MOST_WORKERS_A_POST = 1.5;

  private final TownParts parts;
  private final PersonIndex index;

  WorkforceManager(TownParts parts, PersonIndex index) {
    this.parts = parts;
    this.index = index;
  }

  void settle(TownState town, PersonState person, TownData.TradeType trade) {
    if (!town.equals(person.town)) {
      unsettle(person);
      person.town = town;
      person.set(PersonState.TOWN, TableRow.number(town));
      town.residents.add(person);
      town.residents.sort(Comparator.comparingInt(resident -> resident.row));
    }
    if (person.trade.id() != trade.id()) {
      town.jobs().drop(person);
    }
    person.trade = trade;
    person.set(PersonState.TRADE, trade.id());
    person.set(PersonState.LENT, false);
    person.set(PersonState.PRESENT_AT, parts.zone.now());
    if (person.home() == null) {
      house(town, person);
    }
    person.wake();
  }

  /** Frees the job of one who is missing, and after a day their post and their bed. */
  void checkPresence(TownState town) {
    long now = parts.zone.now();
    for (int i = town.residents.size() - 1; i >= 0; i--) {
      PersonState person = town.residents.get(i);
      if (person.livingAgent() != null) {
        person.set(PersonState.PRESENT_AT, now);
      } else if (now - person.get(PersonState.PRESENT_AT) >= town.millis(ABSENCE_HOURS)) {
        unsettle(person);
        continue;
      }
      if (person.job != null
          && (person.get(PersonState.PRESENT_AT) < now
              || now >= person.get(PersonState.JOB_LAPSES_AT))) {
        town.jobs().drop(person);
        person.wake();
      }
    }
  }

  /**
   * Gives vacant posts to idlers, lends or takes back one for each trade, and sends for newcomers.
   */
  void review(TownState town) {
    List<TownData.TradeType> trades = parts.data().trades;
    for (int i = 0; i < trades.size(); i++) {
      if (!trades.get(i).isIdle()) {
        fillVacancies(town, trades.get(i));
      }
    }
    for (int i = 0; i < trades.size(); i++) {
      if (!trades.get(i).isIdle() && posts(town, trades.get(i)) > 0) {
        review(town, trades.get(i));
      }
    }
    for (int i = 0; i < town.residents.size(); i++) {
      PersonState person = town.residents.get(i);
      SiteState home = person.home();
      if (home == null || !home.staysHomeTo(person)) {
        house(town, person);
      }
    }
    summon(town, 1 + town.residents.size() / 100);
  }

  /** Has the host spawn up to so many, each for the trade that is furthest below its posts. */
  void summon(TownState town, int most) {
    for (int i = 0; i < most; i++) {
      TownData.TradeType trade = scarcest(town);
      if (trade == null || !summon(town, trade)) {
        return;
      }
    }
  }

  /** One who was lent to a trade that now has a post for them stays for good. */
  private void fillVacancies(TownState town, TownData.TradeType trade) {
    int vacancies = posts(town, trade) - workers(town, trade);
    for (int i = town.residents.size() - 1; i >= 0 && vacancies >= 0; i--) {
      PersonState person = town.residents.get(i);
      if (person.trade.id() == trade.id()) {
        person.set(PersonState.LENT, false);
      } else if (vacancies > 0 && isFree(person)) {
        settle(town, person, trade);
        vacancies--;
      }
    }
  }

  private void review(TownState town, TownData.TradeType trade) {
    int workers = workers(town, trade);
    int posts = posts(town, trade);
    double shortage = shortage(town, trade);
    PersonState idler = null;
    PersonState lent = null;
    for (int i = 0; i < town.residents.size(); i++) {
      PersonState person = town.residents.get(i);
      boolean isLent = person.trade.id() == trade.id() && person.get(PersonState.LENT);
      idler = isFree(person) ? person : idler;
      lent = isLent && person.livingAgent() != null ? person : lent;
    }
    if (idler != null && shortage > LEND_AT_SHORTAGE && workers < posts * MOST_WORKERS_A_POST) {
      settle(town, idler, trade);
      idler.set(PersonState.LENT, true);
    } else if (lent != null && shortage < RETURN_AT_SHORTAGE) {
      settle(town, lent, idleTrade(town));
    }
  }

  private boolean summon(TownState town, TownData.TradeType trade) {
    List<String> names = town.spec().names();
    int number = town.get(TownState.ARRIVALS);
    PersonState person =
        index.newcomer(
            names.isEmpty() ? "resident " + (number + 1) : names.get(number % names.size()));
    settle(town, person, trade);
    SiteState home = person.home();
    long entity = Key.NONE;
    try {
      entity =
          parts.host.spawn(
              person, town.spec().profile(), home == null ? town.origin() : home.place());
    } finally {
      if (entity == Key.NONE) {
        unsettle(person);
        index.keepForNextNewcomer(person);
      }
    }
    if (entity != Key.NONE) {
      town.set(TownState.ARRIVALS, number + 1);
      index.bind(person, entity);
    }
    return entity != Key.NONE;
  }

  private void unsettle(PersonState person) {
    TownState town = person.town;
    if (town != null) {
      town.jobs().drop(person);
      town.residents.remove(person);
      town.sites.forEach(site -> site.releaseFrom(person));
      person.set(PersonState.DEPARTURES, person.get(PersonState.DEPARTURES) + 1);
    }
    person.town = null;
    person.trade = parts.data().trade(0);
    person.set(PersonState.TOWN, 0);
    person.set(PersonState.TRADE, 0);
    person.set(PersonState.HOME, 0);
    person.setOutFor(null);
    person.wake();
  }

  /** Fills one house after another, so that households are full. */
  private static void house(TownState town, PersonState person) {
    for (int i = 0; i < town.sites.size(); i++) {
      SiteState site = town.sites.get(i);
      int beds = site.type().spec().residents();
      long taken = 0;
      for (int j = 0; j < town.residents.size() && beds > 0; j++) {
        taken |= site.equals(town.residents.get(j).home()) ? 1L << town.residents.get(j).bed() : 0;
      }
      int bed = Long.numberOfTrailingZeros(~taken);
      if (bed < beds && site.servesGoodsTo(person)) {
        person.set(PersonState.HOME, TableRow.number(site));
        person.set(PersonState.BED, bed);
        return;
      }
    }
  }

  /** Returns null if the town has as many residents as posts. */
  private TownData.@Nullable TradeType scarcest(TownState town) {
    List<TownData.TradeType> trades = parts.data().trades;
    TownData.TradeType scarcest = null;
    double least = 1;
    int vacancies = -town.residents.size();
    for (int i = 0; i < trades.size(); i++) {
      int posts = posts(town, trades.get(i));
      double filled = posts == 0 ? 1 : (double) workers(town, trades.get(i)) / posts;
      vacancies += posts;
      if (filled < least) {
        least = filled;
        scarcest = trades.get(i);
      }
    }
    return vacancies > 0 ? scarcest : null;
  }

  private TownData.TradeType idleTrade(TownState town) {
    List<TownData.TradeType> trades = parts.data().trades;
    for (int i = 0; i < trades.size(); i++) {
      if (trades.get(i).isIdle() && posts(town, trades.get(i)) > 0) {
        return trades.get(i);
      }
    }
    return parts.data().trade(0);
  }

  /**
   * Returns the worst shortage that more hands could ease, having a free workplace and materials.
   * It goes by the stock that sets prices, so that one meal moves nobody.
   */
  private double shortage(TownState town, TownData.TradeType trade) {
    double worst = 0;
    for (int i = 0; i < trade.recipes().size(); i++) {
      TownData.Recipe recipe = trade.recipes().get(i);
      List<TownData.Amount> products = recipe.makes();
      boolean possible = town.jobs().hasOpening(recipe) && town.jobs().hasMaterials(recipe, null);
      for (int j = 0; possible && j < products.size(); j++) {
        worst = Math.max(worst, shortage(town, products.get(j).good()));
      }
    }
    return worst;
  }

  private double shortage(TownState town, int good) {
    SiteIndex stores = town.offers().storing(good);
    double stock = 0;
    double target = 0;
    for (int i = 0; i < stores.size(); i++) {
      if (stores.get(i).servesGoodsToAll()) {
        stock += parts.ledger.pricedStock(stores.get(i), good);
        target += requireNonNull(stores.get(i).type().stock().get(good)).target();
      }
    }
    return target == 0 ? 0 : 1 - stock / target;
  }

  private static int workers(TownState town, TownData.TradeType trade) {
    int workers = 0;
    for (int i = 0; i < town.residents.size(); i++) {
      workers += town.residents.get(i).trade.id() == trade.id() ? 1 : 0;
    }
    return workers;
  }

  private static int posts(TownState town, TownData.TradeType trade) {
    return town.posts[trade.index()];
  }

  private static boolean isFree(PersonState person) {
    return person.trade.isIdle() && person.livingAgent() != null;
  }
}
