package dev.bestir.sandbox.village;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Explanation;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;

/** Puts into words the facts that made a villager choose a goal. */
final class VillagerMotives {
  private VillagerMotives() {}

  static String of(Agent agent, String goal, GridTown town, Engine engine) {
    if (town.village(agent.entity()) == Key.NONE) {
      return "";
    }
    Facts facts = agent.facts();
    return switch (goal) {
      case "Eat" -> level(facts, Townsfolk.HUNGER);
      case "Sleep" ->
          (fact(agent, "bedtime").equals("true") ? "bedtime, " : "")
              + level(facts, Townsfolk.ENERGY);
      case "WarmUp" -> level(facts, Townsfolk.WARMTH);
      case "Relax" -> level(facts, Townsfolk.FUN);
      case "Socialize" -> level(facts, Townsfolk.COMPANY) + ", " + company(agent, town);
      case "Farm" -> fact(agent, "field_jobs") + " fields need work";
      case "FeedHearths" -> fact(agent, "low_hearths") + " hearths are low";
      case "CutWood" -> fact(agent, "wood_in_store") + " logs in store";
      case "Bake" -> fact(agent, "bread_in_store") + " loaves in store";
      case "Hunt" -> fact(agent, "meat_in_store") + " meat in store";
      case "KeepWatch" -> "on duty";
      case "PutAway" -> "still carrying a load";
      case "Loiter" -> "nothing more pressing";
      case "Flee", "Defend" -> danger(facts.get(Townsfolk.THREAT), engine);
      default -> "";
    };
  }

  private static String company(Agent agent, GridTown town) {
    long partner = agent.facts().get(Townsfolk.MEETING);
    return partner == Key.NONE
        ? "asks " + agent.explain().plan().get(0).arguments()
        : "asked by " + town.nameOf(partner);
  }

  private static String danger(long threat, Engine engine) {
    Agent attacker = threat == Key.NONE ? null : engine.agent(threat);
    return attacker == null ? "a call for help" : "sees " + attacker.archetype();
  }

  private static String level(Facts facts, RealKey need) {
    return need.name() + " " + Math.round(facts.get(need));
  }

  private static String fact(Agent agent, String key) {
    return agent.explain().facts().stream()
        .filter(fact -> fact.key().equals(key))
        .map(Explanation.Fact::value)
        .findAny()
        .orElse("some");
  }
}
