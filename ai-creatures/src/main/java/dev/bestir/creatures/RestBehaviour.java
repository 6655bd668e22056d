package dev.bestir.creatures;

import static dev.bestir.creatures.Creatures.TIREDNESS;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;

/** Tiredness, the daily activity cycle, and sleep. */
final class RestBehaviour {
  /**
   * When a creature is awake. The constants are saved, and are the values of {@code activity_cycle}
   * in profiles, so their names and order are fixed.
   */
  enum Cycle {
    DIURNAL,
    NOCTURNAL,
    CATHEMERAL
  }

  static final BoolKey ASLEEP =
      Key.ofBool("asleep").worded("it is asleep", "it is awake").initially(false);

  private static final EnumKey<Cycle> CYCLE =
      Key.ofEnum("activity_cycle", Cycle.class).initially(Cycle.CATHEMERAL);
  private static final RealKey THRESHOLD =
      Key.ofReal("tiredness_threshold").between(1, 100).initially(75);
  private static final BoolKey SLEEPY =
      Key.ofBool("sleepy").worded("it is sleepy", "it is not sleepy");

  /** A latch that sleep sets, and that the sense withdraws for as long as it is time to sleep. */
  private static final BoolKey RESTED =
      Key.ofBool("rested").worded("it is rested", "it is not rested").initially(false);

  private static final double DUSK = 21;
  private static final double DAWN = 5;

  /** A diurnal or nocturnal creature tires more slowly, and so lasts until bedtime. */
  private static final double TIRING_RATE_WITH_BEDTIME = 0.06;

  private static final double TIRING_RATE = 0.1;
  private static final double SLEEPING_RATE = -0.2;

  /** The share of the threshold at which a nap ends. */
  private static final double NAP_END_SHARE = 0.1;

  /** This is more than {@code returnHome} costs, so a creature with that action goes home first. */
  private static final double SLEEPING_OUT_COST = 10;

  private static final long SLEEP_TICK_MILLIS = 600_000;

  private static final Leaf SLEEP =
      new Leaf() {
        @Override
        public Status tick(Context agent) {
          agent.set(ASLEEP, true);
          return agent.sleepFor(SLEEP_TICK_MILLIS);
        }

        @Override
        public void cancel(Context agent) {
          agent.set(ASLEEP, false);
        }
      };

  private RestBehaviour() {}

  static void declare(Vocabulary words) {
    words.setting("activity_cycle", CYCLE, "Whether it is active by day, by night or at any hour.");
    words.setting("tiredness_threshold", THRESHOLD, "The tiredness at which it wants to sleep.");
    words.beliefs(ASLEEP);
    words.onStepLost(SLEEP::cancel);
    words
        .drive(TIREDNESS)
        .rate(
            agent -> agent.get(CYCLE) == Cycle.CATHEMERAL ? TIRING_RATE : TIRING_RATE_WITH_BEDTIME)
        .rateWhile(Creatures.SLEEPING, SLEEPING_RATE)
        .ratesRead(CYCLE)
        .startsBetween(0, 40);
    words
        .sense("hours", RestBehaviour::sense)
        .writes(Creatures.DARK, SLEEPY)
        .triggers(RestBehaviour::triggers);

    words.goal("Sleep").wants(RESTED.isTrue()).startsWhen(SLEEPY.isTrue()).priority(45);
    words
        .action("sleep")
        .effect(RESTED.set(true))
        .extraCost(
            facts -> facts.is(RoamBehaviour.AT_HOME) ? 0 : SLEEPING_OUT_COST, RoamBehaviour.AT_HOME)
        .posture(Creatures.SLEEPING)
        .runs(Trees.until(SLEEPY.isFalse(), Trees.leaf("sleep", SLEEP)));
  }

  private static void sense(Context agent) {
    boolean dark = agent.isBetweenHours(DUSK, DAWN);
    boolean sleepy = isBedtime(agent, dark) || agent.get(TIREDNESS) >= sleepyFrom(agent);
    agent.set(Creatures.DARK, dark);
    agent.set(SLEEPY, sleepy);
    if (sleepy) {
      agent.withdraw(RESTED);
    }
  }

  private static void triggers(Context agent, Triggers triggers) {
    triggers.hour(DUSK);
    triggers.hour(DAWN);
    if (!isBedtime(agent, agent.is(Creatures.DARK))) {
      triggers.crossing(TIREDNESS, sleepyFrom(agent));
    }
  }

  private static boolean isBedtime(Context agent, boolean dark) {
    return agent.get(CYCLE) == (dark ? Cycle.DIURNAL : Cycle.NOCTURNAL);
  }

  /** A diurnal or nocturnal creature wakes after bedtime, once under half of its threshold. */
  private static double sleepyFrom(Context agent) {
    double wakesAt = agent.get(CYCLE) == Cycle.CATHEMERAL ? NAP_END_SHARE : 0.5;
    return agent.get(THRESHOLD) * (agent.is(ASLEEP) ? wakesAt : 1);
  }
}
