package dev.bestir.townsfolk.internal.work;

import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Effect;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.state.VillageFacts;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;

/**
 * Farming, felling and baking. A trade is kept up until the village is supplied. Each plan ends
 * with the worker carrying nothing, so a load that is left after an interruption is simply the
 * start of the next plan. Only making a good counts as work, or the cheapest plan would be to take
 * it out and put it back.
 */
public final class TradeBehaviour {
  private static final BoolKey FARMED =
      Key.ofBool("farmed")
          .worded("it has worked a field", "it has not worked a field")
          .initially(false);
  private static final BoolKey FELLED =
      Key.ofBool("felled")
          .worded("it has felled a tree", "it has not felled a tree")
          .initially(false);
  private static final BoolKey BAKED =
      Key.ofBool("baked").worded("it has baked", "it has not baked").initially(false);

  /** Whether some field needs work and no other farmer has it. Without one there is no plan. */
  public static final BoolKey FIELD_TO_WORK =
      Key.ofBool("field_vacant_or_own").worded("a field needs work", "no free field needs work");

  /** The index of that field at the last look, where the next one starts. */
  private static final Cell.OfInt FIELD = Cell.ofInt("field_in_mind").perAgent();

  private TradeBehaviour() {}

  /** The village's survey may be seconds old, and others may have claimed every field since. */
  public static void sense(Context agent) {
    boolean looks =
        agent.is(Townsfolk.WORKING_HOURS)
            && (agent.is(FIELD_TO_WORK)
                || !agent.knows(FIELD_TO_WORK)
                || agent.is(VillageFacts.FIELD_VACANT))
            && agent.hasGoal("townsfolk:Farm");
    int fields = looks ? VillageSites.count(agent, Sites.Kind.FIELD) : 0;
    for (int i = 0; i < fields; i++) {
      int index = (FIELD.get(agent) + i) % fields;
      if (canWork(agent, VillageSites.site(agent, Sites.Kind.FIELD, index))) {
        FIELD.set(agent, index);
        agent.set(FIELD_TO_WORK, true);
        return;
      }
    }
    agent.set(FIELD_TO_WORK, false);
  }

  private static boolean canWork(Context agent, long field) {
    Job job = agent.service(Sites.SERVICE).job(field);
    return SiteActions.holds(agent, field)
        || (job != null
            && VillageFacts.isWorthDoing(agent, job)
            && SiteActions.isVacant(agent, field));
  }

  public static void declare(Vocabulary words) {
    words.cells(FIELD);
    IntKey grain = Good.GRAIN.carried();
    Effect farmed = FARMED.set(true);
    workGoal(words, "Farm")
        .availableWhen(FIELD_TO_WORK.isTrue())
        .startsWhen(VillageFacts.FIELD_VACANT.isTrue())
        .keepsUp(FARMED, VillageFacts.FIELD_JOBS.is(0))
        .wants(grain.is(0));
    // Harvesting is cheap, so that a ripe crop is never passed over for a nearer field to tend.
    SiteActions.job(words, "harvest", Sites.Kind.FIELD, Job.HARVEST, 30).cost(1).effect(farmed);
    SiteActions.job(words, "sow", Sites.Kind.FIELD, Job.SOW, 25)
        .requires(grain.is(1))
        .effect(farmed);
    SiteActions.job(words, "tend", Sites.Kind.FIELD, Job.TEND, 35)
        .cost(50)
        .requires(grain.is(0))
        .effect(farmed);

    supplyGoal(words, "CutWood", FELLED, Good.WOOD);
    SiteActions.job(words, "fell", Sites.Kind.GROVE, Job.FELL, 35).effect(FELLED.set(true));

    supplyGoal(words, "Bake", BAKED, Good.BREAD).wants(grain.is(0));
    SiteActions.job(words, "bake", Sites.Kind.OVEN, Job.BAKE, 65).effect(BAKED.set(true));
  }

  /** Declares the goal of a trade that brings a good to the stores. */
  static GoalBuilder supplyGoal(Vocabulary words, String name, BoolKey worked, Good good) {
    return workGoal(words, name)
        .keepsUp(worked, VillageFacts.wanted(good).isFalse())
        .wants(good.carried().is(0));
  }

  public static GoalBuilder workGoal(Vocabulary words, String name) {
    return words.goal(name).priority(50).availableWhen(Townsfolk.WORKING_HOURS.isTrue());
  }
}
