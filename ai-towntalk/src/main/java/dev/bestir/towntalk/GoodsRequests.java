package dev.bestir.towntalk;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.NpcEvent;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.tree.Reason;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The deeds that move goods: fetching, giving, buying and selling. */
final class GoodsRequests {
  static final Argument ITEM = Argument.oneOf("item", TownTopics.GOODS);

  /** The range is wide, so that too much is refused in words and not quietly cut down. */
  static final Argument COUNT = Argument.number("count", 0, 1_000_000).optional();

  static final int MOST_TRADED = 10_000;

  private static final int MOST_CARRIED = 50;
  private static final double HANDOVER_DISTANCE = 4;
  private static final double COUNTER_DISTANCE = 6;
  private static final Argument FROM =
      Argument.oneOf("from", TownTopics.SITES).optional().after("from");
  private static final Argument SHOP =
      Argument.oneOf("shop", TownTopics.SITES).optional().after("from the", "at the");
  private static final Argument RECIPIENT =
      Argument.oneOf("to", TownTopics.PEOPLE).optional().after("to");

  private GoodsRequests() {}

  static List<Capability> all() {
    return List.of(
        Capability.deed(
                "fetch",
                "Take goods from a store, and bring them to the player or to someone else. The player pays.",
                GoodsRequests::fetch)
            .aliases(DeedPhrases.FETCH)
            .takes(ITEM, COUNT, FROM, RECIPIENT)
            .example("bring me some {item}"),
        Capability.deed("give", "Hand over goods that you carry.", GoodsRequests::give)
            .aliases(DeedPhrases.GIVE)
            .takes(ITEM, COUNT, RECIPIENT),
        Capability.deed(
                "buy",
                "The player buys goods from a shop, for coins.",
                request -> trade(request, true))
            .aliases(DeedPhrases.BUY)
            .takes(ITEM, COUNT, SHOP)
            .example("I'd like to buy some {item}"),
        Capability.deed(
                "sell",
                "The player sells goods to a shop, for coins.",
                request -> trade(request, false))
            .aliases(DeedPhrases.SELL)
            .takes(ITEM, COUNT, SHOP));
  }

  static int count(Request request) {
    return request.has(COUNT) ? request.number(COUNT) : 1;
  }

  private static Outcome fetch(Request request) {
    RequestContext parties = RequestContext.of(request);
    String good = TownTopics.good(request, ITEM);
    Site store =
        request.has(FROM) ? (Site) TownTopics.holder(request, FROM) : parties.fullestStore(good);
    int count = count(request);
    if (parties.isOwnCommand()) {
      return Outcome.refused("Ask a resident to fetch it, or buy it.");
    }
    if (store == null || good.equals(Towns.COINS)) {
      return Outcome.refused("That isn't mine to take. A shop would pay you for goods.");
    }
    if (count < 1 || count > MOST_CARRIED) {
      return Outcome.refused(
          "I can't fetch "
              + TownWording.amount(count, good).replaceFirst("^no ", "0 ")
              + ". Ask for 1 to "
              + MOST_CARRIED
              + ".");
    }
    if (store.count(good) < count) {
      return shortOf(store, good);
    }
    Person recipient = recipient(request);
    return recipient.entity() == Key.NONE
        ? Outcome.refused(recipient.name() + " isn't about.")
        : atShopPrice(
            parties,
            good,
            count,
            "I'll fetch " + TownWording.amount(count, good) + " from " + TownWording.the(store),
            () -> ErrandActions.fetch(request, store, recipient, good, count));
  }

  /** What a shop deals in is never free, or the player could sell it back without end. */
  private static Outcome atShopPrice(
      RequestContext parties, String good, int count, String promise, Supplier<Order> errand) {
    Site shop = parties.shop(good);
    if (shop == null) {
      return Outcome.order(errand.get(), promise + ".");
    }
    long price = shop.priceToBuy(parties.asker(), good, count);
    Outcome refusal = tooDear(parties.asker(), price);
    return refusal != null
        ? refusal
        : Outcome.order(errand.get(), promise + ", for about " + TownWording.coins(price) + ".");
  }

  private static Outcome shortOf(Site store, String good) {
    int held = store.count(good);
    return Outcome.refused(
        TownWording.opening(store)
            + " has "
            + TownWording.amount(held, good)
            + (held == 0 ? ". Ask me what's for sale." : ". Ask for that many, or fewer."));
  }

  /** A resident walks over first. A player must be near already. */
  private static Outcome give(Request request) {
    RequestContext parties = RequestContext.of(request);
    String good = TownTopics.good(request, ITEM);
    int count = count(request);
    int held = parties.actor().count(good);
    Person recipient = recipient(request);
    if (held < count || count < 1) {
      String instead =
          parties.isOwnCommand() || good.equals(Towns.COINS) ? "" : " Ask me to fetch some.";
      return Outcome.refused("I have " + TownWording.amount(held, good) + " on me." + instead);
    }
    if (recipient.equals(parties.actor()) || recipient.entity() == Key.NONE) {
      return Outcome.refused("Say who it is to go to.");
    }
    if (!parties.isOwnCommand()) {
      return count > MOST_TRADED
          ? Outcome.refused("I can hand over 10,000 at most.")
          : atShopPrice(
              parties,
              good,
              count,
              "I'll hand over " + TownWording.amount(count, good),
              () -> ErrandActions.give(request, recipient, good, count));
    }
    if (RequestContext.distance(recipient, parties.actor().place()) > HANDOVER_DISTANCE) {
      return Outcome.refused(recipient.name() + " is too far away. Ask them to come here.");
    }
    Reason moved = parties.actor().give(recipient, good, count);
    if (!moved.equals(Reason.DONE)) {
      return Outcome.refused("That failed: " + moved + ".");
    }
    String gift = TownWording.amount(count, good);
    request
        .dialogue()
        .report(
            request.actor(),
            recipient.entity(),
            NpcEvent.of(NpcEvent.Kind.GIFT, parties.actor().name() + " gave you " + gift));
    return Outcome.done(recipient.name() + " takes " + gift + ".");
  }

  /**
   * At the counter the trade is made at once. From further off, the resident goes for the player.
   */
  private static Outcome trade(Request request, boolean buying) {
    RequestContext parties = RequestContext.of(request);
    Person customer = parties.asker();
    String good = TownTopics.good(request, ITEM);
    int count = count(request);
    Site shop = parties.shop(good);
    if (shop == null) {
      return Outcome.refused(
          "Nobody here deals in " + TownWording.spoken(good) + ". Ask me what's for sale.");
    }
    if (request.has(SHOP) && !TownTopics.holder(request, SHOP).equals(shop)) {
      return Outcome.refused(
          "For " + TownWording.spoken(good) + " I go to " + TownWording.the(shop) + ".");
    }
    if (count < 1 || count > MOST_TRADED) {
      return Outcome.refused("A shop deals in 1 to 10,000 at a time.");
    }
    long price =
        buying ? shop.priceToBuy(customer, good, count) : shop.priceToSell(customer, good, count);
    Outcome refusal = refusal(shop, customer, good, count, buying ? price : -1);
    if (refusal != null) {
      return refusal;
    }
    String goods = TownWording.amount(count, good);
    if (RequestContext.distance(customer, shop.place()) <= COUNTER_DISTANCE) {
      Reason result = buying ? shop.buy(customer, good, count) : shop.sell(customer, good, count);
      return result.equals(Reason.DONE)
          ? Outcome.done(
              (buying ? "That's " + goods + " for " : "For " + goods + " you get ")
                  + TownWording.coins(price)
                  + ".")
          : Outcome.refused(
              TownWording.opening(shop) + " won't do that: " + result + ". Try fewer.");
    }
    if (parties.isOwnCommand()) {
      return Outcome.refused(
          TownWording.opening(shop) + " is too far away. Ask a resident to take you there.");
    }
    return Outcome.order(
        ErrandActions.trade(request, shop, customer, good, count, buying),
        "I'll "
            + (buying ? "buy " : "sell ")
            + goods
            + " for you at "
            + TownWording.the(shop)
            + ", for about "
            + TownWording.coins(price)
            + ".");
  }

  /** Returns what can be seen to be wrong before anybody sets out. The cost is -1 for a sale. */
  private static @Nullable Outcome refusal(
      Site shop, Person customer, String good, int count, long cost) {
    if (!shop.isOpen()) {
      return Outcome.refused(
          TownWording.opening(shop) + " is closed. Ask me again when it's open.");
    }
    if (cost < 0) {
      return customer.count(good) < count
          ? Outcome.refused(
              "You have " + TownWording.amount(customer.count(good), good) + " to sell.")
          : null;
    }
    if (shop.count(good) < count) {
      return shortOf(shop, good);
    }
    return tooDear(customer, cost);
  }

  private static @Nullable Outcome tooDear(Person customer, long cost) {
    int purse = customer.count(Towns.COINS);
    return purse < cost
        ? Outcome.refused(
            "That's "
                + TownWording.coins(cost)
                + ", and you have "
                + TownWording.coins(purse)
                + ". Try fewer, or sell something.")
        : null;
  }

  private static Person recipient(Request request) {
    return request.has(RECIPIENT)
        ? (Person) TownTopics.holder(request, RECIPIENT)
        : RequestContext.of(request).asker();
  }
}
