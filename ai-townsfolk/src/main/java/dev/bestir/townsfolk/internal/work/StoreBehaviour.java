package dev.bestir.townsfolk.internal.work;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Claim;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Vocabulary;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.state.CarriedGoods;
import dev.bestir.townsfolk.internal.state.Goods;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Taking goods from stores as their policies allow, and putting carried goods away. */
public final class StoreBehaviour {
  static final Duration HANDLING_TIME = ofSeconds(1);

  /** What an empty store costs over a full one, so that people draw on what is plentiful. */
  private static final double SCARCITY_COST = 30;

  /**
   * A full store is still offered, as a last resort, so that the step fails as "inventory full".
   */
  private static final double FULL_COST = 200;

  private static final List<Claim> STOCK =
      Goods.ALL.stream()
          .map(
              good ->
                  Claim.ofEntities(Goods.keyPrefix(good))
                      .withCapacity((agent, store) -> spare(agent, store, good)))
          .toList();

  /** The claim on grain for a sower, who may also take the seed that the policy keeps back. */
  private static final Claim SEED =
      claim(Good.GRAIN)
          .withCapacity(
              (agent, store) -> agent.service(Inventories.SERVICE).count(store, Good.GRAIN));

  private StoreBehaviour() {}

  public static void declare(Vocabulary words) {
    STOCK.forEach(words::claims);
    declareTake(words, "takeBread", Good.BREAD, claim(Good.BREAD), 1, 1, rationedCost(Good.BREAD))
        .effect(CarriedGoods.HAS_FOOD.set(true));
    declareTake(words, "takeMeat", Good.MEAT, claim(Good.MEAT), 1, 1, rationedCost(Good.MEAT))
        .effect(CarriedGoods.HAS_FOOD.set(true));
    declareTake(words, "takeSeed", Good.GRAIN, SEED, 1, 1, scarcityCost(Good.GRAIN));
    int batch = Job.BAKE.uses(Good.GRAIN);
    declareTake(
        words, "takeGrain", Good.GRAIN, claim(Good.GRAIN), batch, batch, scarcityCost(Good.GRAIN));
    declareTake(words, "takeWood", Good.WOOD, claim(Good.WOOD), 1, 1, scarcityCost(Good.WOOD));
    declareTake(
        words,
        "loadWood",
        Good.WOOD,
        claim(Good.WOOD),
        1,
        Job.FELL.yields(Good.WOOD),
        scarcityCost(Good.WOOD));

    GoalBuilder putAway = words.goal("PutAway").priority(48);
    for (Good good : List.of(Good.GRAIN, Good.BREAD, Good.MEAT, Good.WOOD)) {
      String name = good.name().toLowerCase(Locale.ROOT);
      putAway.wants(good.carried().is(0).worded("", "it has " + name + " to put away"));
      SiteActions.chainedVisit(
              words,
              "store" + Goods.actionSuffix(good),
              Sites.Kind.STORE,
              (agent, store) -> deliveryCost(agent, store, good))
          .requires(good.carried().above(0))
          .effect(good.carried().set(0))
          .posture(Townsfolk.WORKING)
          .runs(walkAndHandle("put down", (agent, store) -> unloadAll(agent, store, good)));
    }
  }

  public static Claim claim(Good good) {
    return STOCK.get(good.ordinal());
  }

  /** Returns a cost that rules out a store under its ration level, unless hunger is urgent. */
  public static SiteActions.SiteCost rationedCost(Good good) {
    SiteActions.SiteCost scarcity = scarcityCost(good);
    return (agent, store) -> {
      Inventories goods = agent.service(Inventories.SERVICE);
      boolean rationing = goods.count(store, good) < goods.policy(store, good).rationBelow();
      return rationing && agent.get(Townsfolk.HUNGER) <= NeedRates.URGENT_HUNGER
          ? SiteActions.UNUSABLE
          : scarcity.of(agent, store);
    };
  }

  static Tree walkAndHandle(String name, SiteActions.Interaction interaction) {
    return Trees.sequence(
        SiteActions.walkToSite(),
        Trees.waitFor(HANDLING_TIME),
        SiteActions.interact(name, SiteActions.SITE, interaction));
  }

  /** Puts down as much as there is room for. What doesn't fit is still carried. */
  static Reason unload(Context agent, long site, Good good) {
    Inventories goods = agent.service(Inventories.SERVICE);
    int carried = CarriedGoods.count(agent, good);
    int amount = Math.min(carried, goods.room(site, good));
    if (amount == 0) {
      return carried == 0 ? Inventories.OUT_OF_STOCK : Inventories.FULL;
    }
    return goods.move(agent.entity(), site, good, amount);
  }

  private static Reason unloadAll(Context agent, long store, Good good) {
    boolean fits =
        CarriedGoods.count(agent, good) <= agent.service(Inventories.SERVICE).room(store, good);
    Reason outcome = unload(agent, store, good);
    return outcome.equals(Reason.DONE) && !fits ? Inventories.FULL : outcome;
  }

  private static ActionBuilder declareTake(
      Vocabulary words,
      String name,
      Good good,
      Claim claim,
      int least,
      int most,
      SiteActions.SiteCost siteCost) {
    boolean forAMeal = good == Good.BREAD || good == Good.MEAT;
    ActionBuilder visit =
        forAMeal
            ? SiteActions.singleVisit(words, name, Sites.Kind.STORE, siteCost)
            : SiteActions.chainedVisit(words, name, Sites.Kind.STORE, siteCost);
    return visit
        .requires(good.carried().below(least))
        .effect(good.carried().plus(most))
        .claims(claim, SiteActions.SITE, least, Claim.Span.PLAN)
        .runs(
            walkAndHandle(
                "pick up",
                (agent, store) -> {
                  int amount =
                      Math.min(
                          most - CarriedGoods.count(agent, good), claim.available(agent, store));
                  if (forAMeal && amount > 0) {
                    CarriedGoods.makeRoomFor(agent, good);
                  }
                  // Goods that have left the store must no longer count as claimed in it.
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

  private static SiteActions.SiteCost scarcityCost(Good good) {
    return (agent, store) -> {
      Inventories goods = agent.service(Inventories.SERVICE);
      int target = goods.policy(store, good).target();
      return target == 0
          ? SiteActions.UNUSABLE
          : SCARCITY_COST * Math.max(0, 1 - (double) goods.count(store, good) / target);
    };
  }

  private static double deliveryCost(Context agent, long store, Good good) {
    Inventories goods = agent.service(Inventories.SERVICE);
    int target = goods.policy(store, good).target();
    if (target == 0) {
      return SiteActions.UNUSABLE;
    }
    return goods.room(store, good) == 0
        ? FULL_COST
        : SCARCITY_COST * Math.min(1, (double) goods.count(store, good) / target);
  }
}
