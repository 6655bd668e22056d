package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Claim;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Vocabulary;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.List;

/** Taking from stores by their policies, and bringing loads back. */
final class Stores {
  static final Duration HANDLING = ofSeconds(1);

  /** What an empty store costs over a full one, so that people draw on what is plentiful. */
  private static final double SCARCITY_COST = 30;

  /** A full store is the last resort, and trying it names the trouble. */
  private static final double FULL_COST = 200;

  private static final List<Claim> STOCK =
      Good.ALL.stream()
          .map(
              good ->
                  Claim.ofEntities(good.word())
                      .withCapacity((agent, store) -> spare(agent, store, good)))
          .toList();

  /** The claims of {@link #STOCK} on grain, as a sower counts them: with the seed. */
  private static final Claim SEED =
      claim(Good.GRAIN)
          .withCapacity(
              (agent, store) -> agent.service(Inventories.SERVICE).count(store, Good.GRAIN));

  private Stores() {}

  static void declare(Vocabulary words) {
    STOCK.forEach(words::claims);
    taking(words, "takeBread", Good.BREAD, claim(Good.BREAD), 1, 1, rationed(Good.BREAD))
        .effect(Pack.HAS_FOOD.set(true));
    taking(words, "takeMeat", Good.MEAT, claim(Good.MEAT), 1, 1, rationed(Good.MEAT))
        .effect(Pack.HAS_FOOD.set(true));
    taking(words, "takeSeed", Good.GRAIN, SEED, 1, 1, scarcity(Good.GRAIN));
    int batch = Job.BAKE.uses(Good.GRAIN);
    taking(words, "takeGrain", Good.GRAIN, claim(Good.GRAIN), batch, batch, scarcity(Good.GRAIN));
    taking(words, "takeWood", Good.WOOD, claim(Good.WOOD), 1, 1, scarcity(Good.WOOD));
    taking(
        words,
        "loadWood",
        Good.WOOD,
        claim(Good.WOOD),
        1,
        Job.FELL.yields(Good.WOOD),
        scarcity(Good.WOOD));

    GoalBuilder putAway = words.goal("PutAway").priority(48);
    for (Good good : List.of(Good.GRAIN, Good.BREAD, Good.MEAT, Good.WOOD)) {
      putAway.wants(good.carried().is(0));
      Visits.leg(
              words,
              "store" + good.title,
              Sites.Kind.STORE,
              (agent, store) -> welcome(agent, store, good))
          .requires(good.carried().above(0))
          .effect(good.carried().set(0))
          .posture(Townsfolk.WORKING)
          .runs(handling("put down", (agent, store) -> unload(agent, store, good)));
    }
  }

  static Claim claim(Good good) {
    return STOCK.get(good.ordinal());
  }

  /** Returns a price that keeps all but the famished from a store that is under its ration mark. */
  static Visits.Price rationed(Good good) {
    Visits.Price scarcity = scarcity(good);
    return (agent, store) -> {
      Inventories goods = agent.service(Inventories.SERVICE);
      boolean rationing = goods.count(store, good) < goods.policy(store, good).rationBelow();
      return rationing && agent.get(Townsfolk.HUNGER) <= Needs.FAMISHED
          ? Visits.NEVER
          : scarcity.of(agent, store);
    };
  }

  static Tree handling(String name, Visits.Deed deed) {
    return Trees.sequence(
        Visits.walk(), Trees.waitFor(HANDLING), Visits.deed(name, Visits.SITE, deed));
  }

  /** Puts down as much as there is room for. What doesn't fit stays in the pack. */
  static Reason unload(Context agent, long site, Good good) {
    Inventories goods = agent.service(Inventories.SERVICE);
    int carried = Pack.count(agent, good);
    int amount = Math.min(carried, goods.room(site, good));
    if (amount == 0) {
      return carried == 0 ? Inventories.OUT_OF_STOCK : Inventories.FULL;
    }
    return goods.move(agent.entity(), site, good, amount);
  }

  private static ActionBuilder taking(
      Vocabulary words,
      String name,
      Good good,
      Claim claim,
      int least,
      int most,
      Visits.Price price) {
    boolean forAMeal = good == Good.BREAD || good == Good.MEAT;
    ActionBuilder visit =
        forAMeal
            ? Visits.outing(words, name, Sites.Kind.STORE, price)
            : Visits.leg(words, name, Sites.Kind.STORE, price);
    return visit
        .requires(good.carried().below(least))
        .effect(good.carried().plus(most))
        .claims(claim, Visits.SITE, least, Claim.Span.PLAN)
        .runs(
            handling(
                "pick up",
                (agent, store) -> {
                  int amount =
                      Math.min(most - Pack.count(agent, good), claim.available(agent, store));
                  // What has been taken is off the shelf, and mustn't count as claimed too.
                  claim.release(agent, store);
                  return amount < 1
                      ? Inventories.OUT_OF_STOCK
                      : agent
                          .service(Inventories.SERVICE)
                          .move(store, agent.entity(), good, amount);
                }));
  }

  private static int spare(Context agent, long store, Good good) {
    Inventories goods = agent.service(Inventories.SERVICE);
    return Math.max(0, goods.count(store, good) - goods.policy(store, good).keep());
  }

  private static Visits.Price scarcity(Good good) {
    return (agent, store) -> {
      Inventories goods = agent.service(Inventories.SERVICE);
      int target = goods.policy(store, good).target();
      return target == 0
          ? Visits.NEVER
          : SCARCITY_COST * Math.max(0, 1 - (double) goods.count(store, good) / target);
    };
  }

  private static double welcome(Context agent, long store, Good good) {
    Inventories goods = agent.service(Inventories.SERVICE);
    int target = goods.policy(store, good).target();
    if (target == 0) {
      return Visits.NEVER;
    }
    return goods.room(store, good) == 0
        ? FULL_COST
        : SCARCITY_COST * Math.min(1, (double) goods.count(store, good) / target);
  }
}
