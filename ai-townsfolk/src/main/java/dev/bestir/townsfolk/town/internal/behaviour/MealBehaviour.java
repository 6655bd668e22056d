package dev.bestir.townsfolk.town.internal.behaviour;

import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.SiteChooser;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.TownParts;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.List;

/** Eating: at mealtimes, and whenever hunger presses. A meal needs no room in a pack. */
public final class MealBehaviour {
  static final BoolKey HAS_MEAL = Key.ofBool("has_meal").worded("it has a meal", "it has no meal");

  /** Whether it has been handed a meal, which is off the books. */
  private static final Cell.OfBool SERVED = Cell.ofBool("served").perAgent();

  /** How many meals it has had, which decides what it fancies next. */
  private static final Cell.OfInt EATEN = Cell.ofInt("meals_eaten").perAgent();

  private static final Reason NO_FOOD = Reason.of("no food to be had");

  private static final double MEALTIME_HUNGER = 22;
  private static final int PRESSING_LEVEL = 70;
  private static final double FED_HUNGER = 10;

  /** What an empty store costs over a full one, so that people eat what is plentiful. */
  private static final double SCARCITY_SECONDS = 60;

  /** The most that not fancying a food today adds, so that not all eat at the nearest store. */
  private static final double FANCY_SECONDS = 60;

  private static final Claim MEALS = Claim.of("meal").withCapacity(MealBehaviour::mealsAt);

  private static final SiteChooser.ExtraSeconds FOOD_COST =
      (agent, person, store, unused) -> {
        int food = bestFood(agent, store);
        return food >= 0 && store.servesGoodsTo(person) && MEALS.available(agent, store.index()) > 0
            ? cost(agent, store, food)
            : SiteChooser.UNUSABLE;
      };

  private MealBehaviour() {}

  public static void declare(Vocabulary words) {
    words.cells(SERVED, EATEN);
    words.claims(MEALS);
    // At a mealtime it beats work, and from a hunger of 80 it beats sleep.
    NeedLevel.HUNGER
        .weigh(ResidentSense.goal(words, "EatMeal", 100), 0.7)
        .startsWhen(
            NeedLevel.HUNGER
                .level()
                .atLeast(PRESSING_LEVEL)
                .worded("it is very hungry", "it is not very hungry")
                .or(
                    ResidentSense.MEALTIME
                        .isTrue()
                        .and(
                            Townsfolk.HUNGER
                                .atLeast(MEALTIME_HUNGER)
                                .worded("it is hungry", "it is not hungry yet"))))
        .wants(
            Townsfolk.HUNGER
                .atMost(FED_HUNGER)
                .worded("it has eaten its fill", "it has not eaten its fill"));
    words
        .action("getMeal")
        .requires(HAS_MEAL.isFalse())
        .effect(HAS_MEAL.set(true))
        .backoff(Backoff.of(ofSeconds(5), ofSeconds(40)))
        .runs(
            ResidentGuard.around(
                Trees.sequence(
                    Trees.leaf("choose a store", MealBehaviour::chooseStore),
                    Trees.selector(
                        Trees.test("has a meal", SERVED::get),
                        TravelLeaf.atCounter(
                            Trees.sequence(
                                Trees.waitFor(JobBehaviour.HANDLING),
                                Trees.leaf("be served", MealBehaviour::beServed)))))));
    words
        .action("eatMeal")
        .requires(HAS_MEAL.isTrue())
        .instantEffect(Townsfolk.HUNGER.set(0))
        .posture(Townsfolk.EATING)
        .runs(
            ResidentGuard.around(
                Trees.sequence(
                    Trees.succeed(
                        Trees.sequence(
                            Trees.test(
                                "is watched",
                                agent ->
                                    TravelLeaf.isWatched(agent, ResidentSense.resident(agent))),
                            Walk.to(agent -> Spots.random(agent, WorldDomain.here(agent), 3))
                                .within(0.5)
                                .asStroll()
                                .tree())),
                    Trees.waitFor(ofSeconds(10)),
                    Trees.run("finish", MealBehaviour::finish))));
  }

  static void sense(Context agent) {
    agent.set(HAS_MEAL, SERVED.get(agent));
  }

  private static Status chooseStore(Context agent) {
    TownZone towns = TownZone.during(agent);
    PersonState person = ResidentSense.resident(agent);
    SiteState store =
        towns.chooser.choose(agent, person, person.residence().offers().food, FOOD_COST, 0);
    if (store != null) {
      MEALS.take(agent, store.index(), 1, Claim.Span.STEP);
      TravelLeaf.aim(agent, person, store, store.place());
      return Status.SUCCESS;
    }
    // With no store to go to, it eats what it carries.
    List<TownData.GoodType> goods = towns.parts.data().goods;
    for (int good = 0; good < goods.size(); good++) {
      if (goods.get(good).spec().food() && person.count(good) > 0) {
        SERVED.set(agent, true);
        towns.parts.ledger.change(person, good, -1);
        return Status.SUCCESS;
      }
    }
    return agent.giveUp(NO_FOOD);
  }

  private static Status beServed(Context agent) {
    PersonState person = ResidentSense.resident(agent);
    SiteState store = requireNonNull(person.heading());
    int food = bestFood(agent, store);
    if (food < 0) {
      return agent.fail(Inventories.OUT_OF_STOCK);
    }
    person.arrive();
    SERVED.set(agent, true);
    TownZone.during(agent).parts.ledger.change(store, food, -1);
    return agent.succeedWithTimeLeft(agent.elapsedMillis());
  }

  private static void finish(Context agent) {
    SERVED.set(agent, false);
    EATEN.set(agent, (EATEN.get(agent) + 1) & 0xFFFFFF);
    SmallTalk.withOthersHere(agent, ResidentSense.resident(agent));
  }

  private static int bestFood(Context agent, SiteState store) {
    List<TownData.GoodType> goods = TownZone.during(agent).parts.data().goods;
    int best = -1;
    for (int good = 0; good < goods.size(); good++) {
      if (goods.get(good).spec().food()
          && store.spare(good, false) > 0
          && (best < 0 || cost(agent, store, good) < cost(agent, store, best))) {
        best = good;
      }
    }
    return best;
  }

  private static double cost(Context agent, SiteState store, int food) {
    TownData.GoodType good = TownZone.during(agent).parts.data().goods.get(food);
    long dice = (ResidentSense.resident(agent).identity() + EATEN.get(agent)) * (good.id() | 1);
    double fancy = (double) (((dice ^ dice >>> 32) * 0x9E37_79B9_7F4A_7C15L) >>> 54) / 1024;
    return good.spec().distaste() + SCARCITY_SECONDS * store.shortage(food) + FANCY_SECONDS * fancy;
  }

  private static int mealsAt(Context agent, long site) {
    TownParts parts = TownZone.during(agent).parts;
    List<TownData.GoodType> goods = parts.data().goods;
    long meals = 0;
    for (int good = 0; good < goods.size(); good++) {
      meals += goods.get(good).spec().food() ? parts.site((int) site).spare(good, false) : 0;
    }
    return (int) Math.min(Integer.MAX_VALUE, meals);
  }
}
