package dev.bestir.towntalk;

import dev.bestir.dialogue.Request;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Order;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Orders;
import dev.bestir.world.Walk;

/**
 * The steps of the orders that residents take from players. A step's value holds an amount, so the
 * good and the site of an errand are kept in the resident's cells. All these names are saved.
 */
final class ErrandActions {
  static final String LEAD = "lead";
  static final double ARMS_LENGTH = 2;

  private static final EntityKey PARTNER = Key.ofEntity("partner");
  private static final PlaceKey GOAL = Key.ofPlace("lead_to");
  private static final IntKey AMOUNT = Key.ofInt("amount");
  private static final Cell.OfText GOOD = Cell.ofText("errand_good").perAgent();
  private static final Cell.OfInt SITE = Cell.ofInt("errand_site").perAgent();

  private static final Cell.OfLong PAYER = Cell.ofLong("errand_payer").perAgent();

  private ErrandActions() {}

  static void declare(Vocabulary words) {
    words.cells(GOOD, SITE, PAYER);
    words
        .action("wait")
        .byOrderOnly()
        .forEach(AMOUNT, (agent, none) -> {})
        .runs(Trees.waitFor("wait", agent -> 1000L * agent.get(AMOUNT)));
    words
        .action(LEAD)
        .byOrderOnly()
        .forEach(GOAL, (agent, none) -> {})
        .runs(Walk.to(GOAL).within(ARMS_LENGTH).tree());
    words
        .action("approach")
        .byOrderOnly()
        .forEach(PARTNER, (agent, none) -> {})
        .runs(
            Trees.sequence(
                Trees.run("learn where", agent -> Noticing.reveal(agent, agent.get(PARTNER))),
                Trees.retry(
                    3,
                    Trees.selector(
                        Walk.toEntity(PARTNER).within(ARMS_LENGTH).tree(),
                        Trees.sequence(
                            Trees.run(
                                "look again", agent -> Noticing.reveal(agent, agent.get(PARTNER))),
                            Trees.fail(Reason.TARGET_GONE))))));
    // Only errands in older saves have these two steps.
    transfer(
        words,
        "take",
        (resident, site, partner, good, amount) -> site.give(resident, good, amount));
    transfer(
        words,
        "handOver",
        (resident, site, partner, good, amount) -> resident.give(partner, good, amount));
    transfer(
        words,
        "fetchFor",
        true,
        (resident, site, partner, good, amount) -> site.give(partner, good, amount));
    transfer(
        words,
        "giveFor",
        true,
        (resident, site, partner, good, amount) -> resident.give(partner, good, amount));
    transfer(
        words,
        "buyFor",
        (resident, site, partner, good, amount) -> site.buy(partner, good, amount));
    transfer(
        words,
        "sellFor",
        (resident, site, partner, good, amount) -> site.sell(partner, good, amount));
  }

  @FunctionalInterface
  private interface Transfer {
    Reason run(Person resident, Site site, Person partner, String good, int amount);
  }

  private static void transfer(Vocabulary words, String action, Transfer transfer) {
    transfer(words, action, false, transfer);
  }

  private static void transfer(
      Vocabulary words, String action, boolean charged, Transfer transfer) {
    words
        .action(action)
        .byOrderOnly()
        .forEach(PARTNER, AMOUNT, (agent, none) -> {})
        .runs(
            Trees.leaf(
                action,
                agent -> {
                  Reason result = run(charged ? paidFor(transfer, agent) : transfer, agent);
                  return result.equals(Reason.DONE) ? Status.SUCCESS : agent.fail(result);
                }));
  }

  /** Has the asker pay the shop for the goods, if a shop deals in them. */
  private static Transfer paidFor(Transfer transfer, Context agent) {
    return (resident, site, partner, good, amount) -> {
      Towns towns = Towns.of(agent);
      Person payer = towns.personOf(PAYER.get(agent));
      if (payer == null) {
        return Reason.TARGET_GONE;
      }
      Site shop = new RequestContext(towns, site.town(), resident, payer).shop(good);
      int price =
          shop == null
              ? 0
              : (int) Math.min(shop.priceToBuy(payer, good, amount), Integer.MAX_VALUE);
      if (shop == null || price == 0) {
        return transfer.run(resident, site, partner, good, amount);
      }
      Reason paid = payer.give(shop, Towns.COINS, price);
      if (!paid.equals(Reason.DONE)) {
        return paid;
      }
      Reason moved = transfer.run(resident, site, partner, good, amount);
      if (!moved.equals(Reason.DONE)) {
        shop.give(payer, Towns.COINS, price);
      }
      return moved;
    };
  }

  private static Reason run(Transfer transfer, Context agent) {
    Towns towns = Towns.of(agent);
    Person resident = towns.personOf(agent.entity());
    Person partner = towns.personOf(agent.get(PARTNER));
    Town town = resident == null ? null : resident.town();
    if (resident == null
        || partner == null
        || town == null
        || SITE.get(agent) >= town.sites().size()
        || !towns.goods().contains(GOOD.get(agent))) {
      return Reason.TARGET_GONE;
    }
    return transfer.run(
        resident, town.sites().get(SITE.get(agent)), partner, GOOD.get(agent), agent.get(AMOUNT));
  }

  static Order.Step waitFor(long seconds) {
    return Order.Step.of("towntalk:wait").withValue(seconds);
  }

  static Order.Step leadTo(long place) {
    return Order.Step.of("towntalk:" + LEAD).withValue(place);
  }

  static Order.Step approach(long entity) {
    return Order.Step.of("towntalk:approach").withEntity(entity);
  }

  /** Goods and coins move together on arrival, so a stop leaves nothing unpaid for. */
  static Order fetch(Request request, Site store, Person recipient, String good, int amount) {
    note(request, store, good);
    PAYER.set(request.context(), request.asker());
    return Order.plan(
        Orders.goStep(store.place()),
        approach(recipient.entity()),
        step("fetchFor", recipient, amount));
  }

  static Order give(Request request, Person recipient, String good, int amount) {
    GOOD.set(request.context(), good);
    SITE.set(request.context(), 0);
    PAYER.set(request.context(), request.asker());
    return Order.plan(approach(recipient.entity()), step("giveFor", recipient, amount));
  }

  /**
   * The whole trade is made on the resident's return, so a stop on the way costs nobody anything.
   */
  static Order trade(
      Request request, Site shop, Person customer, String good, int amount, boolean buying) {
    note(request, shop, good);
    return Order.plan(
        Orders.goStep(shop.place()),
        approach(customer.entity()),
        step(buying ? "buyFor" : "sellFor", customer, amount));
  }

  private static void note(Request request, Site site, String good) {
    GOOD.set(request.context(), good);
    SITE.set(request.context(), site.town().sites().indexOf(site));
  }

  private static Order.Step step(String action, Person partner, int amount) {
    return Order.Step.of("towntalk:" + action).withEntity(partner.entity()).withValue(amount);
  }
}
