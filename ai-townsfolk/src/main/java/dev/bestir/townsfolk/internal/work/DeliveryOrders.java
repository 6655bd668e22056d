package dev.bestir.townsfolk.internal.work;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Order;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.state.Goods;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Walk;

/** The steps that a villager takes only when ordered: fetching goods and handing them over. */
public final class DeliveryOrders {
  private static final EntityKey HOLDER = Key.ofEntity("holder");
  private static final IntKey AMOUNT = Key.ofInt("amount");

  private DeliveryOrders() {}

  public static Order.Step fetch(long site, Good good, int amount) {
    checkArguments(site, amount);
    return step(fetchAction(good), site, amount);
  }

  public static Order.Step give(long recipient, Good good, int amount) {
    checkArguments(recipient, amount);
    return step(giveAction(good), recipient, amount);
  }

  public static void declare(Vocabulary words) {
    for (Good good : Goods.ALL) {
      declareStep(
          words,
          fetchAction(good),
          (agent, site) ->
              StoreBehaviour.claim(good).available(agent, site) < agent.get(AMOUNT)
                  ? Inventories.OUT_OF_STOCK
                  : move(agent, site, agent.entity(), good));
      declareStep(
          words,
          giveAction(good),
          (agent, recipient) -> move(agent, agent.entity(), recipient, good));
    }
  }

  private static Reason move(Context agent, long from, long to, Good good) {
    int amount = agent.get(AMOUNT);
    agent.wake();
    return amount < 1
        ? Reason.PRECONDITION
        : agent.service(Inventories.SERVICE).move(from, to, good, amount);
  }

  private static void declareStep(
      Vocabulary words, String name, SiteActions.Interaction interaction) {
    Tree isSite =
        Trees.test(
            "is a site", agent -> VillageSites.placeOf(agent, agent.get(HOLDER)) != Key.NONE);
    Tree toSite =
        Walk.to(agent -> VillageSites.placeOf(agent, agent.get(HOLDER)))
            .within(SiteActions.REACH)
            .tree();
    // A person may move on during the walk, so each try looks up where they are now.
    Tree toPerson =
        Trees.retry(
            5,
            Trees.sequence(
                Trees.run("learn where", agent -> Noticing.reveal(agent, agent.get(HOLDER))),
                Walk.toEntity(HOLDER).within(SiteActions.REACH).tree()));
    words
        .action(name)
        .byOrderOnly()
        .forEach(HOLDER, AMOUNT, (agent, none) -> {})
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.sequence(
                Trees.selector(isSite, toPerson),
                Trees.selector(Trees.invert(isSite), toSite),
                Trees.waitFor(StoreBehaviour.HANDLING_TIME),
                SiteActions.interact("hand over", HOLDER, interaction)));
  }

  private static void checkArguments(long holder, int amount) {
    if (holder == Key.NONE || amount < 1) {
      throw new IllegalArgumentException(
          "An errand needs a site or a person, and an amount of 1 or more");
    }
  }

  private static Order.Step step(String action, long holder, int amount) {
    return Order.Step.of("townsfolk:" + action).withEntity(holder).withValue(amount);
  }

  private static String fetchAction(Good good) {
    return "fetch" + Goods.actionSuffix(good);
  }

  private static String giveAction(Good good) {
    return "give" + Goods.actionSuffix(good);
  }
}
