package dev.bestir.townsfolk.town.internal.behaviour;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.internal.data.ResidentNeed;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;

/** Sleeping: at home, or else in a bed that some site offers, or else on the ground. */
public final class BedBehaviour {
  /** A latch: it becomes true under 10 energy, and false again at 40. */
  static final BoolKey EXHAUSTED =
      Key.ofBool("exhausted").worded("it is exhausted", "it is not exhausted");

  private static final BoolKey AT_BED =
      Key.ofBool("at_bed").worded("it is at its bed", "it is not at its bed").initially(false);

  /** Whether it found no bed. It may still lie down at a site, such as the shop where it ate. */
  private static final Cell.OfBool ON_GROUND = Cell.ofBool("sleeps_on_ground").perAgent();

  private static final double EXHAUSTED_ENERGY = 10;
  private static final double RECOVERED_ENERGY = 40;

  private static final Leaf SLEEP =
      new Leaf() {
        @Override
        public void start(Context agent) {
          PersonState person = ResidentSense.resident(agent);
          SmallTalk.withOthersHere(agent, person);
          agent.set(Townsfolk.ASLEEP, true);
          TownZone.during(agent)
              .parts
              .host()
              .fellAsleep(person, ON_GROUND.get(agent) ? null : person.site());
        }

        @Override
        public Status tick(Context agent) {
          return agent.dozeUntil(Long.MAX_VALUE);
        }

        @Override
        public void cancel(Context agent) {
          getUp(agent);
        }
      };

  private BedBehaviour() {}

  public static void declare(Vocabulary words) {
    words.beliefs(Townsfolk.ASLEEP, AT_BED);
    words.cells(ON_GROUND);
    words.onStepLost(BedBehaviour::getUp);
    // It beats work, but not a meal that has begun.
    NeedLevel.FATIGUE
        .weigh(ResidentSense.goal(words, "GetSleep", 78), 0.86)
        .wants(
            ResidentSense.BEDTIME.isFalse(),
            EXHAUSTED.isFalse(),
            Townsfolk.ASLEEP.isFalse().worded("", "it is asleep"));
    words
        .action("findBed")
        .requires(AT_BED.isFalse())
        .effect(AT_BED.set(true))
        .backoff(Backoff.of(ofSeconds(1), ofSeconds(10)))
        .runs(
            ResidentGuard.around(
                Trees.selector(
                    Trees.invert(Trees.test("has a bed", BedBehaviour::chooseBed)),
                    TravelLeaf.throughDoor())));
    words
        .action("lieDown")
        .requires(AT_BED.isTrue())
        .effect(ResidentSense.BEDTIME.set(false), EXHAUSTED.set(false), Townsfolk.ASLEEP.set(false))
        .posture(Townsfolk.SLEEPING)
        .runs(
            ResidentGuard.around(
                Trees.sequence(
                    Trees.run("settle down", agent -> agent.set(AT_BED, false)),
                    Trees.until(
                        ResidentSense.BEDTIME.isFalse().and(EXHAUSTED.isFalse()),
                        Trees.leaf("sleep", SLEEP)))));
  }

  static void sense(Context agent) {
    agent.set(EXHAUSTED, agent.get(Townsfolk.ENERGY) < exhaustedBelow(agent));
  }

  static void triggers(Context agent, Triggers triggers) {
    triggers.crossing(Townsfolk.ENERGY, exhaustedBelow(agent));
  }

  /** Aims at the resident's own bed, and returns whether it has one that it can get to. */
  static boolean aimHome(Context agent, PersonState person) {
    SiteState home = person.home();
    if (home == null
        || home.isRuined()
        || !TownZone.during(agent).parts.routes.leadsTo(agent, person, home)) {
      return false;
    }
    TravelLeaf.aim(agent, person, home, TravelLeaf.spot(agent, person, home, person.bed()));
    return true;
  }

  private static boolean chooseBed(Context agent) {
    PersonState person = ResidentSense.resident(agent);
    boolean hasBed =
        aimHome(agent, person) || VisitBehaviour.aim(agent, person, ResidentNeed.ENERGY);
    ON_GROUND.set(agent, !hasBed);
    return hasBed;
  }

  private static double exhaustedBelow(Context agent) {
    return agent.is(EXHAUSTED) ? RECOVERED_ENERGY : EXHAUSTED_ENERGY;
  }

  private static void getUp(Context agent) {
    PersonState person =
        agent.is(Townsfolk.ASLEEP) ? TownZone.of(agent).personOf(agent.entity()) : null;
    agent.set(Townsfolk.ASLEEP, false);
    if (person != null) {
      TownZone.during(agent).parts.host().wokeUp(person);
    }
  }
}
