package dev.bestir.townsfolk;

import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Effect;
import dev.bestir.fact.IntKey;
import dev.bestir.tree.Context;

/**
 * Farming, felling and baking. A trade's goal wants the village supplied and the worker's hands
 * empty, so a load that an interruption left in the pack is simply the start of the next plan. Only
 * making a good counts as supplying it, or the cheapest plan would be to take it out and put it
 * back.
 */
final class Trades {
  private Trades() {}

  static void declare(Vocabulary words) {
    IntKey grain = Good.GRAIN.carried();
    Effect fieldsDone = Survey.FIELD_JOBS.set(0);
    working(words, "Farm")
        .startsWhen(Survey.FIELD_VACANT.isTrue())
        .wants(Survey.FIELD_JOBS.is(0), grain.is(0));
    // Priced so that a ripe crop is never left standing for the sake of a nearer weed.
    Visits.job(words, "harvest", Sites.Kind.FIELD, Job.HARVEST, 30).cost(1).effect(fieldsDone);
    Visits.job(words, "sow", Sites.Kind.FIELD, Job.SOW, 25)
        .requires(grain.is(1))
        .effect(fieldsDone);
    Visits.job(words, "tend", Sites.Kind.FIELD, Job.TEND, 35)
        .cost(50)
        .requires(grain.is(0))
        .effect(fieldsDone);

    supplying(words, "CutWood", Good.WOOD);
    Visits.job(words, "fell", Sites.Kind.GROVE, Job.FELL, 35)
        .effect(Survey.wanted(Good.WOOD).set(false));

    supplying(words, "Bake", Good.BREAD).wants(grain.is(0));
    Visits.job(words, "bake", Sites.Kind.OVEN, Job.BAKE, 65)
        .effect(Survey.wanted(Good.BREAD).set(false));
  }

  /** Declares the goal of a trade that brings a good to the stores. */
  static GoalBuilder supplying(Vocabulary words, String name, Good good) {
    return working(words, name).wants(Survey.wanted(good).isFalse(), good.carried().is(0));
  }

  static GoalBuilder working(Vocabulary words, String name) {
    return words.goal(name).priority(50).availableWhen(Townsfolk.WORKING_HOURS.isTrue());
  }

  /** A ripe crop waits in its field while the granary has all that it wants. */
  static boolean isWorthDoing(Context agent, Job job) {
    return job != Job.HARVEST || agent.is(Survey.wanted(Good.GRAIN));
  }
}
