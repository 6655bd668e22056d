package example.wolves;

import static dev.bestir.creatures.Creatures.TARGET;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.uninterruptible;
import static dev.bestir.tree.Trees.waitFor;
import static dev.bestir.world.WorldDomain.HEALTH;
import static java.time.Duration.ofSeconds;

import dev.bestir.creatures.Creatures;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Attack;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.time.Duration;

/**
 * Three goals that give a creature phases. Each runs a tree, as a script does, and between them the
 * creature fights by its usual plans. The phase is a fact, so it is saved and explained.
 */
public final class Boss implements Domain {
  /** How far the fight has come. Healing doesn't take it back. */
  public enum Phase {
    ALONE,
    WITH_PACK,
    ENRAGED
  }

  /** The host's part in a howl. */
  @FunctionalInterface
  public interface Summons {
    /** Brings this many wolves into the caller's pack. Called during a tick. */
    void summon(long caller, int wolves);
  }

  public static final Service<Summons> SUMMONS = Service.of(Summons.class);
  public static final EnumKey<Phase> PHASE =
      Key.ofEnum("phase", Phase.class).initially(Phase.ALONE);
  public static final Posture HOWLING = Posture.of("howling");
  public static final Posture POUNCING = Posture.of("pouncing");

  private static final IntKey HELPERS = Key.ofInt("howl_helpers").between(0, 20).initially(3);
  private static final Duration HOWL = ofSeconds(2);
  private static final Duration WIND_UP = ofSeconds(1);
  private static final double POUNCE_RANGE = 3;

  @Override
  public void declare(Vocabulary words) {
    words.uses(new Creatures());
    words.needs(SUMMONS);
    words.beliefs(PHASE);
    words.setting("howl_helpers", HELPERS, "How many wolves a howl summons.");

    words
        .goal("Howl")
        .rank(Rank.EMERGENCY)
        .startsWhen(PHASE.is(Phase.ALONE), HEALTH.atMost(60))
        .posture(HOWLING)
        .runs(sequence(waitFor(HOWL), run("summon", Boss::summon), enter(Phase.WITH_PACK)));

    words
        .goal("Rage")
        .rank(Rank.EMERGENCY)
        .startsWhen(PHASE.is(Phase.WITH_PACK), HEALTH.atMost(25))
        .runs(enter(Phase.ENRAGED));

    // The wind-up is the players' warning: step out of range, and the pounce misses.
    Tree pounce = sequence(waitFor(WIND_UP), Attack.on(TARGET, "pounce", POUNCE_RANGE).tree());
    words
        .goal("Pounce")
        .rank(Rank.EMERGENCY)
        .startsWhen(PHASE.is(Phase.ENRAGED), targetIsWithin(POUNCE_RANGE))
        .restsFor(ofSeconds(5))
        .posture(POUNCING)
        .runs(uninterruptible(WIND_UP.multipliedBy(2), Trees.succeed(pounce)));
  }

  private static Condition targetIsWithin(double range) {
    return Condition.of(
        "the target is within " + range,
        facts ->
            Places.distance(facts.get(WorldDomain.PLACE), facts.get(Creatures.TARGET_PLACE))
                <= range,
        WorldDomain.PLACE,
        Creatures.TARGET_PLACE);
  }

  private static void summon(Context boss) {
    boss.service(SUMMONS).summon(boss.entity(), boss.get(HELPERS));
  }

  private static Tree enter(Phase phase) {
    return run("enter " + phase, boss -> boss.set(PHASE, phase));
  }
}
