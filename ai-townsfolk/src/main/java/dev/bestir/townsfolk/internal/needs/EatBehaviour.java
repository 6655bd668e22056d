package dev.bestir.townsfolk.internal.needs;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.townsfolk.Furniture;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.action.UseFurnitureLeaf;
import dev.bestir.townsfolk.internal.state.BusyTimer;
import dev.bestir.townsfolk.internal.state.CarriedGoods;
import dev.bestir.townsfolk.internal.state.DailySchedule;
import dev.bestir.townsfolk.internal.state.Goods;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.townsfolk.internal.work.StoreBehaviour;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.time.Duration;
import java.util.List;

/** Eating: at mealtimes, and whenever hunger passes 75. */
public final class EatBehaviour {
  /** Under this hunger a villager lets a mealtime pass. */
  static final double MEALTIME_HUNGER = 22;

  private static final Cell.OfLong SEAT = Cell.ofEntity("seat").perAgent();
  private static final Claim SEATS = Claim.ofEntities("seat");
  private static final Duration MEAL_TIME = ofSeconds(10);
  private static final double FED_HUNGER = 10;
  private static final double SEAT_RADIUS = 12;
  private static final double PORRIDGE_COST = 90;

  private EatBehaviour() {}

  public static void declare(Vocabulary words) {
    RealKey hunger = Townsfolk.HUNGER;
    words.cells(SEAT);
    words.claims(SEATS);
    words
        .goal("Eat")
        .priority(90)
        .startsWhen(
            hunger
                .above(NeedRates.URGENT_HUNGER)
                .worded("it is very hungry", "it is not very hungry")
                .or(
                    DailySchedule.MEALTIME
                        .isTrue()
                        .and(
                            hunger
                                .atLeast(MEALTIME_HUNGER)
                                .worded("it is hungry", "it is not hungry yet"))
                        .and(
                            BusyTimer.BUSY.isFalse().worded("", "it is finishing its task first"))))
        .wants(
            hunger.atMost(FED_HUNGER).worded("it has eaten its fill", "it has not eaten its fill"));
    for (Good good : List.of(Good.BREAD, Good.MEAT, Good.FRUIT)) {
      words
          .action("eat" + Goods.actionSuffix(good))
          .requires(good.carried().above(0))
          // No effect on the count, or eating six loaves would be a baker's cheapest way to unload.

          .instantEffect(hunger.set(0))
          .posture(Townsfolk.EATING)
          .runs(
              Trees.sequence(
                  spendMealTime(), Trees.leaf("swallow", agent -> consume(agent, good))));
    }
    SiteActions.job(words, "pickFruit", Sites.Kind.ORCHARD, Job.PICK, 8)
        .effect(CarriedGoods.HAS_FOOD.set(true));
    // Porridge is eaten at the store, so that no plan can take seed grain and then eat it.
    SiteActions.singleVisit(
            words, "eatPorridge", Sites.Kind.STORE, StoreBehaviour.rationedCost(Good.GRAIN))
        .claims(StoreBehaviour.claim(Good.GRAIN), SiteActions.SITE)
        .instantEffect(hunger.set(0))
        .cost(PORRIDGE_COST)
        .posture(Townsfolk.EATING)
        .runs(
            Trees.sequence(
                SiteActions.walkToSite(),
                BusyTimer.busyFor(MEAL_TIME),
                SiteActions.interact("swallow", SiteActions.SITE, EatBehaviour::eatPorridge)));
  }

  private static Status consume(Context agent, Good food) {
    if (!agent.service(Inventories.SERVICE).consume(agent.entity(), food)) {
      return agent.fail(Inventories.OUT_OF_STOCK);
    }

    return Status.SUCCESS;
  }

  private static Reason eatPorridge(Context agent, long store) {
    boolean eaten =
        StoreBehaviour.claim(Good.GRAIN).available(agent, store) > 0
            && agent.service(Inventories.SERVICE).consume(store, Good.GRAIN);
    return eaten ? Reason.DONE : Inventories.OUT_OF_STOCK;
  }

  /** Eats on a free seat nearby, or else standing, out of the way of those who come after. */
  private static Tree spendMealTime() {
    Tree toSeat =
        Trees.sequence(
            Trees.test("find a seat", EatBehaviour::claimSeat), UseFurnitureLeaf.walkTo(SEAT::get));
    Tree aside =
        Walk.to(agent -> Spots.random(agent, WorldDomain.here(agent), 5)).within(0.5).tree();
    return Trees.selector(
        Trees.sequence(
            toSeat,
            Trees.parallelAny(
                Trees.leaf("sit", new UseFurnitureLeaf(SEAT::get)), BusyTimer.busyFor(MEAL_TIME))),
        Trees.sequence(Trees.succeed(aside), BusyTimer.busyFor(MEAL_TIME)));
  }

  private static boolean claimSeat(Context agent) {
    Furniture furniture = agent.service(Furniture.SERVICE);
    long here = WorldDomain.here(agent);
    long best = Key.NONE;
    double nearest = SEAT_RADIUS;
    for (int i = VillageSites.count(agent, Sites.Kind.SEAT) - 1; i >= 0; i--) {
      long seat = VillageSites.site(agent, Sites.Kind.SEAT, i);
      double distance = Places.distance(here, furniture.anchor(seat));
      if (distance < nearest && SEATS.available(agent, seat) > 0) {
        nearest = distance;
        best = seat;
      }
    }
    SEAT.set(agent, best);
    return SEATS.take(agent, best, 1, Claim.Span.STEP);
  }
}
