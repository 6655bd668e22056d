package dev.bestir.townsfolk;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Order;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Walk;

/** The steps that a villager takes only when ordered: fetching goods and handing them over. */
final class Errands {
  private static final EntityKey HOLDER = Key.ofEntity("holder");
  private static final IntKey AMOUNT = Key.ofInt("amount");

  private Errands() {}

  static Order.Step step(String verb, long holder, Good good, int amount) {
    if (holder == Key.NONE || amount < 1) {
      throw new IllegalArgumentException(
          "An errand needs a site or a person, and an amount of 1 or more");
    }
    return Order.Step.of("townsfolk:" + verb + good.title).withEntity(holder).withValue(amount);
  }

  static void declare(Vocabulary words) {
    for (Good good : Good.ALL) {
      errand(
          words,
          "fetch" + good.title,
          (agent, site) ->
              Stores.claim(good).available(agent, site) < agent.get(AMOUNT)
                  ? Inventories.OUT_OF_STOCK
                  : move(agent, site, agent.entity(), good));
      errand(
          words,
          "give" + good.title,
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

  private static void errand(Vocabulary words, String name, Visits.Deed deed) {
    Tree isSite =
        Trees.test("is a site", agent -> Visits.placeOf(agent, agent.get(HOLDER)) != Key.NONE);
    Tree toSite =
        Walk.to(agent -> Visits.placeOf(agent, agent.get(HOLDER))).within(Visits.REACH).tree();
    // A person may move on meanwhile, and is then asked after again.
    Tree toPerson =
        Trees.retry(
            5,
            Trees.sequence(
                Trees.run("learn where", agent -> Noticing.reveal(agent, agent.get(HOLDER))),
                Walk.toEntity(HOLDER).within(Visits.REACH).tree()));
    words
        .action(name)
        .byOrderOnly()
        .forEach(HOLDER, AMOUNT, (agent, none) -> {})
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.sequence(
                Trees.selector(isSite, toPerson),
                Trees.selector(Trees.invert(isSite), toSite),
                Trees.waitFor(Stores.HANDLING),
                Visits.deed("hand over", HOLDER, deed)));
  }
}
