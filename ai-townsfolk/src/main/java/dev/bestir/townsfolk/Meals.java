package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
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
final class Meals {
  /** Under this hunger a villager lets a mealtime pass. */
  static final double PECKISH = 22;

  private static final Cell.OfLong SEAT = Cell.ofEntity("seat").perAgent();
  private static final Claim SEATS = Claim.ofEntities("seat");
  private static final Duration MEAL = ofSeconds(10);
  private static final double FED = 10;
  private static final double NEARBY = 12;
  private static final double PORRIDGE_COST = 90;

  private Meals() {}

  static void declare(Vocabulary words) {
    RealKey hunger = Townsfolk.HUNGER;
    words.cells(SEAT);
    words.claims(SEATS);
    words
        .goal("Eat")
        .priority(90)
        .startsWhen(
            hunger.above(Needs.FAMISHED).or(Routine.MEALTIME.isTrue().and(hunger.atLeast(PECKISH))))
        .wants(hunger.atMost(FED));
    for (Good good : List.of(Good.BREAD, Good.MEAT, Good.FRUIT)) {
      words
          .action("eat" + good.title)
          .requires(good.carried().above(0))
          // No effect on the count, or eating six loaves would be a baker's cheapest way to unload.
          .effect(Pack.HAS_FOOD.set(false))
          .instantEffect(hunger.set(0))
          .posture(Townsfolk.EATING)
          .runs(Trees.sequence(sitDown(), Trees.leaf("swallow", agent -> swallow(agent, good))));
    }
    Visits.job(words, "pickFruit", Sites.Kind.ORCHARD, Job.PICK, 8).effect(Pack.HAS_FOOD.set(true));
    // Eaten at the store, so that no plan can carry seed off and then make a meal of it.
    Visits.outing(words, "eatPorridge", Sites.Kind.STORE, Stores.rationed(Good.GRAIN))
        .claims(Stores.claim(Good.GRAIN), Visits.SITE)
        .instantEffect(hunger.set(0))
        .cost(PORRIDGE_COST)
        .posture(Townsfolk.EATING)
        .runs(
            Trees.sequence(
                Visits.walk(),
                Routine.busyFor(MEAL),
                Visits.deed("swallow", Visits.SITE, Meals::porridge)));
  }

  private static Status swallow(Context agent, Good food) {
    if (!agent.service(Inventories.SERVICE).consume(agent.entity(), food)) {
      return agent.fail(Inventories.OUT_OF_STOCK);
    }
    agent.reportProgress();
    return Status.SUCCESS;
  }

  private static Reason porridge(Context agent, long store) {
    boolean eaten =
        Stores.claim(Good.GRAIN).available(agent, store) > 0
            && agent.service(Inventories.SERVICE).consume(store, Good.GRAIN);
    return eaten ? Reason.DONE : Inventories.OUT_OF_STOCK;
  }

  /** Eats on a free seat nearby, or else standing, out of the way of those who come after. */
  private static Tree sitDown() {
    Tree toSeat =
        Trees.sequence(Trees.test("find a seat", Meals::claimSeat), Mounted.walkTo(SEAT::get));
    Tree aside =
        Walk.to(agent -> Spots.random(agent, WorldDomain.here(agent), 5)).within(0.5).tree();
    return Trees.selector(
        Trees.sequence(
            toSeat,
            Trees.parallelAny(Trees.leaf("sit", new Mounted(SEAT::get)), Routine.busyFor(MEAL))),
        Trees.sequence(Trees.succeed(aside), Routine.busyFor(MEAL)));
  }

  private static boolean claimSeat(Context agent) {
    Furniture furniture = agent.service(Furniture.SERVICE);
    long here = WorldDomain.here(agent);
    long best = Key.NONE;
    double nearest = NEARBY;
    for (int i = Visits.count(agent, Sites.Kind.SEAT) - 1; i >= 0; i--) {
      long seat = Visits.site(agent, Sites.Kind.SEAT, i);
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
