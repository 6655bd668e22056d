package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.function.ToLongFunction;

/**
 * One goal covers both the night and a nap, so that a nap which runs into bedtime goes on unbroken.
 */
final class Sleeping {
  /** A latch: true from 10 energy until 40. */
  static final BoolKey EXHAUSTED = Key.ofBool("exhausted");

  /** The bed that it has walked to, for as long as it has the claim. */
  private static final EntityKey BED = Key.ofEntity("bed");

  private static final Claim BEDS = Claim.ofEntities("bed");
  private static final double SPENT = 10;
  private static final double RECOVERED = 40;
  private static final double SPARE_BED_COST = 100;
  private static final double GROUND_COST = 1000;

  private Sleeping() {}

  static void declare(Vocabulary words) {
    words.beliefs(Townsfolk.ASLEEP);
    words.cells(Mounted.SINCE);
    words
        .goal("Sleep")
        .priority(85)
        .wants(Routine.BEDTIME.isFalse(), EXHAUSTED.isFalse(), Townsfolk.ASLEEP.isFalse());
    Visits.outing(words, "goToBed", Sites.Kind.BED, Sleeping::price)
        .requires(BED.isUnknown())
        .claims(BEDS, Visits.SITE)
        .effect(BED.set(Visits.SITE))
        .runs(Mounted.walkTo(agent -> agent.get(Visits.SITE)));
    ToLongFunction<Context> bed = agent -> agent.get(BED);
    sleep(words.action("sleep"), Mounted.walkTo(bed), new Mounted(bed))
        .requires(BED.isKnown())
        .claims(BEDS, BED);
    sleep(
            words.action("sleepRough"),
            Trees.waitFor(ofSeconds(1)),
            agent -> agent.dozeUntil(agent.now() + 60_000))
        .requires(EXHAUSTED.isTrue())
        .cost(GROUND_COST);
  }

  static void sense(Context agent) {
    agent.set(EXHAUSTED, agent.get(Townsfolk.ENERGY) < (agent.is(EXHAUSTED) ? RECOVERED : SPENT));
    long bed = agent.get(BED);
    if (agent.is(Townsfolk.ASLEEP) && Mounted.isMistaken(agent, bed)) {
      agent.withdraw(Townsfolk.ASLEEP);
      agent.stir();
    }
    if (bed != Key.NONE
        && (BEDS.held(agent, bed) == 0
            || agent.service(Furniture.SERVICE).anchor(bed) == Key.NONE)) {
      agent.withdraw(BED);
    }
  }

  private static ActionBuilder sleep(ActionBuilder action, Tree first, Leaf lying) {
    Condition rested = Routine.BEDTIME.isFalse().and(EXHAUSTED.isFalse());
    return action
        .effect(Routine.BEDTIME.set(false), EXHAUSTED.set(false), Townsfolk.ASLEEP.set(false))
        .posture(Townsfolk.SLEEPING)
        .runs(Trees.sequence(first, Trees.until(rested, Trees.leaf("sleep", new Slumber(lying)))));
  }

  private static double price(Context agent, long bed) {
    long owner = agent.service(Furniture.SERVICE).owner(bed);
    return owner == agent.entity() ? 0 : owner == Key.NONE ? SPARE_BED_COST : Visits.NEVER;
  }

  /** Is asleep for as long as its way of lying runs. */
  private record Slumber(Leaf lying) implements Leaf {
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
