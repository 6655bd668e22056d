package dev.bestir.townsfolk.internal.needs;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Furniture;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.action.UseFurnitureLeaf;
import dev.bestir.townsfolk.internal.state.DailySchedule;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.function.ToLongFunction;

/**
 * Sleeping, in a bed or on the ground. One goal covers both the night and a nap, so that a nap
 * which runs into bedtime goes on unbroken.
 */
public final class SleepBehaviour {
  /** A latch: it becomes true under 10 energy, and false again at 40. */
  public static final BoolKey EXHAUSTED =
      Key.ofBool("exhausted").worded("it is exhausted", "it is not exhausted");

  /** The bed that it has walked to, for as long as it has the claim. */
  private static final EntityKey BED = Key.ofEntity("bed").worded("it has a bed", "it has no bed");

  private static final Claim BEDS = Claim.ofEntities("bed");
  private static final double EXHAUSTED_ENERGY = 10;
  private static final double RECOVERED_ENERGY = 40;
  private static final double SPARE_BED_COST = 100;
  private static final double GROUND_COST = 1000;

  private SleepBehaviour() {}

  public static void declare(Vocabulary words) {
    words.beliefs(Townsfolk.ASLEEP);
    words.cells(UseFurnitureLeaf.MOUNTED_AT);
    words.onStepLost(agent -> agent.set(Townsfolk.ASLEEP, false));
    words.onStepLost(UseFurnitureLeaf::getOff);
    words
        .goal("Sleep")
        .priority(85)
        .wants(
            DailySchedule.BEDTIME.isFalse(),
            EXHAUSTED.isFalse(),
            Townsfolk.ASLEEP.isFalse().worded("", "it is asleep"));
    SiteActions.singleVisit(words, "goToBed", Sites.Kind.BED, SleepBehaviour::bedCost)
        .requires(BED.isUnknown())
        .claims(BEDS, SiteActions.SITE)
        .effect(BED.set(SiteActions.SITE))
        .runs(UseFurnitureLeaf.walkTo(agent -> agent.get(SiteActions.SITE)));
    ToLongFunction<Context> bed = agent -> agent.get(BED);
    sleep(words.action("sleep"), UseFurnitureLeaf.walkTo(bed), new UseFurnitureLeaf(bed))
        .requires(BED.isKnown())
        .claims(BEDS, BED);
    sleep(
            words.action("sleepRough"),
            Trees.waitFor(ofSeconds(1)),
            agent -> agent.dozeUntil(agent.now() + 60_000))
        .requires(EXHAUSTED.isTrue())
        .cost(GROUND_COST);
  }

  public static void sense(Context agent) {
    agent.set(EXHAUSTED, agent.get(Townsfolk.ENERGY) < exhaustedBelow(agent));
    long bed = agent.get(BED);
    if (agent.is(Townsfolk.ASLEEP) && UseFurnitureLeaf.wasUnseated(agent, bed)) {
      agent.withdraw(Townsfolk.ASLEEP);
      agent.stir();
    }
    if (bed != Key.NONE
        && (BEDS.held(agent, bed) == 0
            || agent.service(Furniture.SERVICE).anchor(bed) == Key.NONE)) {
      agent.withdraw(BED);
    }
  }

  public static void triggers(Context agent, Triggers triggers) {
    triggers.crossing(Townsfolk.ENERGY, exhaustedBelow(agent));
    UseFurnitureLeaf.triggers(agent, triggers);
  }

  private static double exhaustedBelow(Context agent) {
    return agent.is(EXHAUSTED) ? RECOVERED_ENERGY : EXHAUSTED_ENERGY;
  }

  private static ActionBuilder sleep(ActionBuilder action, Tree first, Leaf lying) {
    Condition rested = DailySchedule.BEDTIME.isFalse().and(EXHAUSTED.isFalse());
    return action
        .effect(DailySchedule.BEDTIME.set(false), EXHAUSTED.set(false), Townsfolk.ASLEEP.set(false))
        .posture(Townsfolk.SLEEPING)
        .runs(
            Trees.sequence(first, Trees.until(rested, Trees.leaf("sleep", new SleepLeaf(lying)))));
  }

  private static double bedCost(Context agent, long bed) {
    long owner = agent.service(Furniture.SERVICE).owner(bed);
    return owner == agent.entity() ? 0 : owner == Key.NONE ? SPARE_BED_COST : SiteActions.UNUSABLE;
  }

  /** Keeps {@link Townsfolk#ASLEEP} true for as long as the inner leaf runs. */
  private record SleepLeaf(Leaf lying) implements Leaf {
    @Override
    public Status tick(Context agent) {
      Status status = lying.tick(agent);
      agent.set(Townsfolk.ASLEEP, status == Status.RUNNING);
      return status;
    }

    @Override
    public void cancel(Context agent) {
      agent.set(Townsfolk.ASLEEP, false);
      lying.cancel(agent);
    }
  }
}
