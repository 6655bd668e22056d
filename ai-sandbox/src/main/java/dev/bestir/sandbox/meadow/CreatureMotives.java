package dev.bestir.sandbox.meadow;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Facts;
import dev.bestir.fact.PlaceKey;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;

/** Puts into words the facts that made a creature choose a goal. */
final class CreatureMotives {
  private CreatureMotives() {}

  static String of(Agent agent, String goal, Engine engine) {
    Facts facts = agent.facts();
    return switch (goal) {
      case "EatVegetation" -> "hunger " + Math.round(facts.get(Creatures.HUNGER));
      case "Sleep" ->
          (facts.is(Creatures.DARK) ? "night" : "daytime")
              + ", tiredness "
              + Math.round(facts.get(Creatures.TIREDNESS));
      case "Wander" -> "nothing more pressing";
      case "ReturnHome" -> "home is " + away(facts, WorldDomain.HOME);
      case "Investigate" -> "a noise " + away(facts, WorldDomain.NOISE);
      case "KillEnemy" -> target(facts, engine);
      case "KillAttacker" ->
          (facts.knows(WorldDomain.ATTACKER) ? "hit by " : "its pack is hit by ")
              + target(facts, engine);
      case "Flee" ->
          target(facts, engine) + ", health " + Math.round(facts.get(WorldDomain.HEALTH)) + "%";
      default -> "";
    };
  }

  private static String target(Facts facts, Engine engine) {
    Agent target = facts.knows(Creatures.TARGET) ? engine.agent(facts.get(Creatures.TARGET)) : null;
    return (target == null ? "an enemy" : target.archetype())
        + " "
        + away(facts, Creatures.TARGET_PLACE);
  }

  private static String away(Facts facts, PlaceKey place) {
    double distance = Places.distance(facts.get(WorldDomain.PLACE), facts.get(place));
    return Double.isFinite(distance) ? "at distance " + Math.round(distance) : "out of sight";
  }
}
