package dev.bestir.creatures;

import static dev.bestir.creatures.Creatures.HUNGER;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import dev.bestir.plan.Candidates;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/** Hunger, finding pasture, and eating. Only a hungry creature searches for pasture. */
final class GrazeBehaviour {
  private static final RealKey THRESHOLD =
      Key.ofReal("hunger_threshold").between(1, 100).initially(55);
  private static final RealKey RATE = Key.ofReal("hunger_per_second").between(0, 5).initially(0.25);
  private static final RealKey FORAGE_RADIUS =
      Key.ofReal("forage_radius").between(0, 64).initially(20);

  private static final BoolKey HUNGRY =
      Key.ofBool("hungry").worded("it is hungry", "it is not hungry");
  private static final BoolKey GRAZED =
      Key.ofBool("grazed").worded("it has grazed", "it has not grazed").initially(false);
  private static final BoolKey ON_PASTURE =
      Key.ofBool("on_pasture").worded("it is on pasture", "it is not on pasture");
  private static final PlaceKey PASTURE =
      Key.ofPlace("pasture").worded("it has found pasture", "it has found no pasture");
  private static final PlaceKey PACK_PASTURE =
      Key.ofPlace("pack_pasture")
          .worded("its pack has found pasture", "its pack has found no pasture")
          .sharedBy(Creatures.PACK);
  private static final PlaceKey SPOT = Key.ofPlace("spot");

  private static final Reason NOTHING_GROWS = Reason.of("nothing grows here");

  /** The amount is fixed, so that a late meal, as in a coarse tier, doesn't delay the next. */
  private static final double HUNGER_PER_MEAL = 50;

  private static final double SATED_HUNGER_RATE = -5;
  private static final double ASLEEP_SHARE = 0.2;
  private static final double MIN_VEGETATION = 0.25;
  private static final int SAMPLES = 16;
  private static final double SEARCH_AGAIN_CHANCE = 0.25;

  /** How much further a creature goes for the lushest pasture than for the barest. */
  private static final double LUSHNESS_IN_CELLS = 10;

  private GrazeBehaviour() {}

  static void declare(Vocabulary words) {
    words.setting("hunger_threshold", THRESHOLD, "The hunger at which it looks for food.");
    words.setting(
        "hunger_per_second", RATE, "Hunger gained. It rises a fifth as fast during sleep.");
    words.setting("forage_radius", FORAGE_RADIUS, "How far it looks for food, in cells.");
    words
        .drive(HUNGER)
        .rate(GrazeBehaviour::hungerRate)
        .rateWhile(Creatures.SLEEPING, agent -> ASLEEP_SHARE * hungerRate(agent))
        .ratesRead(FightBehaviour.SATED, RATE)
        .startsBetween(5, 55);
    words
        .sense("forage", GrazeBehaviour::sense)
        .writes(HUNGRY, ON_PASTURE, PASTURE, PACK_PASTURE)
        .triggers(GrazeBehaviour::triggers);

    words
        .goal("EatVegetation")
        .keepsUp(GRAZED, HUNGRY.isFalse())
        .startsWhen(HUNGRY.isTrue())
        .priority(50);
    words
        .action("walkToVegetation")
        .forEach(SPOT, GrazeBehaviour::offerPastures)
        .effect(ON_PASTURE.set(true))
        .runs(Walk.to(SPOT).tree());
    words
        .action("eatVegetation")
        .requires(ON_PASTURE.isTrue())
        .effect(GRAZED.set(true))
        .instantEffect(HUNGER.minus(HUNGER_PER_MEAL))
        .posture(Creatures.EATING)
        .runs(
            Trees.sequence(
                Trees.require("something grows", GrazeBehaviour::isOnPasture, NOTHING_GROWS),
                Trees.waitFor(ofSeconds(10)),
                Trees.require("swallow", GrazeBehaviour::isOnPasture, NOTHING_GROWS)));
  }

  private static boolean isOnPasture(Context agent) {
    return hasVegetation(agent, WorldDomain.here(agent));
  }

  private static double hungerRate(Context agent) {
    return agent.is(FightBehaviour.SATED) ? SATED_HUNGER_RATE : agent.get(RATE);
  }

  private static void sense(Context agent) {
    boolean hungry = agent.get(HUNGER) >= agent.get(THRESHOLD);
    agent.set(HUNGRY, hungry);
    if (!hungry || agent.is(RestBehaviour.ASLEEP)) {
      agent.forget(ON_PASTURE);
      return;
    }
    long here = WorldDomain.here(agent);
    boolean onPasture = hasVegetation(agent, here);
    boolean hasLooked = agent.knows(ON_PASTURE);
    agent.set(ON_PASTURE, onPasture);
    if (onPasture ? agent.get(PASTURE) == here : hasLooked && !searchesAgain(agent)) {
      return;
    }
    long found = onPasture ? here : bestPastureNear(agent, here);
    remember(agent, PASTURE, found);
    remember(agent, PACK_PASTURE, found);
  }

  private static void triggers(Context agent, Triggers triggers) {
    triggers.crossing(HUNGER, agent.get(THRESHOLD));
    if (agent.is(HUNGRY)
        && !agent.is(RestBehaviour.ASLEEP)
        && (agent.isMoving() || !agent.is(ON_PASTURE))) {
      triggers.poll();
    }
  }

  /**
   * A creature that is walking to good pasture doesn't search. One that found none searches now and
   * then.
   */
  private static boolean searchesAgain(Context agent) {
    long known = agent.get(PASTURE);
    return known == Key.NONE
        ? agent.random() < SEARCH_AGAIN_CHANCE
        : !agent.isMoving() || !hasVegetation(agent, known);
  }

  private static void remember(Context agent, PlaceKey memory, long found) {
    if (found != Key.NONE || !hasVegetation(agent, agent.get(memory))) {
      agent.set(memory, found);
    }
  }

  private static long bestPastureNear(Context agent, long here) {
    double radius = agent.get(FORAGE_RADIUS);
    long best = Key.NONE;
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < SAMPLES && here != Key.NONE; i++) {
      double reach = radius * (i + 1) / SAMPLES;
      long spot =
          Spots.beside(
              agent, here, reach * (2 * agent.random() - 1), reach * (2 * agent.random() - 1));
      if (hasVegetation(agent, spot)) {
        double distance = Places.distance(here, spot);
        double cost = distance - LUSHNESS_IN_CELLS * WorldDomain.biomeAt(agent, spot).vegetation();
        if (cost < lowest && distance <= radius && Spots.isKnownReachable(agent, spot)) {
          best = spot;
          lowest = cost;
        }
      }
    }
    return best;
  }

  private static void offerPastures(Context agent, Candidates out) {
    long here = agent.get(WorldDomain.PLACE);
    long own = agent.get(PASTURE);
    long shared = agent.get(PACK_PASTURE);
    if (own != Key.NONE) {
      out.offer(own, Places.distance(here, own));
    }
    if (shared != Key.NONE && shared != own) {
      out.offer(shared, Places.distance(here, shared));
    }
  }

  private static boolean hasVegetation(Context agent, long place) {
    return place != Key.NONE && WorldDomain.biomeAt(agent, place).vegetation() >= MIN_VEGETATION;
  }
}
