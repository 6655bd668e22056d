package dev.bestir.engine;

import static dev.bestir.engine.Rig.THING;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.cooldown;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.randomSelector;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.test;
import static dev.bestir.tree.Trees.timeout;
import static dev.bestir.tree.Trees.uninterruptible;
import static dev.bestir.tree.Trees.waitBetween;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Curve;
import dev.bestir.domain.Memory;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.plan.Candidates;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A busy orchard, with every feature of the engine in play. */
class SteadyRunTest {
  private static final Group CREW = Group.of("crew");
  private static final RealKey HUNGER = Key.ofReal("hunger").between(0, 100).initially(0);
  private static final IntKey APPLES = Key.ofInt("apples").between(0, 3).initially(0);
  private static final BoolKey CALLED =
      Key.ofBool("called").initially(false).sharedBy(CREW).expiresAfter(ofSeconds(2)).urgent();
  private static final EntityKey ATTACKER = Key.ofEntity("attacker").expiresAfter(ofSeconds(3));
  private static final Memory TREES = Memory.ofEntities("trees", 4, ofSeconds(20));
  private static final Claim LADDER = Claim.ofEntities("ladder");
  private static final Cooldown SHOUT = Cooldown.of("shout");

  private static void orchard(Vocabulary words) {
    words.memories(TREES);
    words.beliefs(CALLED);
    words.hostWrites(ATTACKER);
    words.drive(HUNGER).rate(3).startsBetween(0, 50);
    words.sense(
        "eyes",
        context ->
            TREES.remember(context, 1000 + (long) (context.random() * 30), 5, context.random()));
    words
        .goal("Eat")
        .wants(HUNGER.atMost(30))
        .startsWhen(HUNGER.atLeast(50))
        .priority(90)
        .consider(HUNGER, Curve.power(0, 60, 2))
        .weightedBy(Trait.CAUTION);
    words
        .goal("Help")
        .availableWhen(CALLED.isTrue())
        .priority(30)
        .runs(uninterruptible(ofSeconds(1), seconds(1)));
    words
        .goal("Shout")
        .rank(Rank.EMERGENCY)
        .availableWhen(ATTACKER.isKnown())
        .runs(cooldown(SHOUT, ofSeconds(5), run("call", context -> context.set(CALLED, true))));
    words
        .goal("Stroll")
        .priority(10)
        .runs(
            randomSelector(
                waitBetween(ofSeconds(1), ofSeconds(4)),
                timeout(ofSeconds(1), leaf("walk", context -> Status.RUNNING))));
    words
        .action("pick")
        .forEach(THING, SteadyRunTest::offerTrees)
        .claims(LADDER, THING)
        .effect(APPLES.plus(1))
        .runs(sequence(seconds(1), test("reach", context -> context.random() < 0.7)));
    words
        .action("eat")
        .requires(APPLES.atLeast(1))
        .effect(APPLES.minus(1))
        .instantEffect(HUNGER.minus(40))
        .runs(seconds(1));
  }

  private static void offerTrees(Context context, Candidates out) {
    for (int i = 0; i < TREES.count(context); i++) {
      out.offer(TREES.subject(context, i), 1 - TREES.confidence(context, i));
    }
  }

  private static List<Agent> populate(Rig rig, long seed) {
    rig.builder
        .seed(seed)
        .detail(
            (entity, current) ->
                entity % 3 == 0
                    ? Detail.FULL
                    : entity % 3 == 1 ? Detail.REDUCED : Detail.BACKGROUND);
    rig.boot("Eat, Help, Shout, Stroll", "pick, eat", SteadyRunTest::orchard);
    List<Agent> agents = rig.attachAll(60);
    agents.forEach(agent -> agent.join(CREW, agent.entity() / 5));
    return agents;
  }

  private static void tick(Rig rig) {
    long tick = rig.engine().stats().ticks();
    if (tick % 20 == 0) {
      rig.engine().inbox().postFact(1 + tick / 20 % 60, ATTACKER, 999);
      rig.engine().gone(1000 + tick / 20 % 30);
    }
    rig.tick();
  }

  private static List<String> story(long seed, boolean asking) {
    Rig rig = Rig.strict();
    List<Agent> agents = populate(rig, seed);
    for (int i = 0; i < 700; i++) {
      tick(rig);
      if (asking) {
        assertThat(agents.get(i * 7 % 60).explain().toString()).contains("Goals:");
      }
    }
    agents.forEach(agent -> rig.diary.add(agent.explain().toString()));
    return rig.diary;
  }

  @Test
  void theSameSeedGivesTheSameRunAndAnotherSeedAnother() {
    assertThat(story(1, false)).isEqualTo(story(1, false)).isNotEqualTo(story(2, false));
  }

  @Test
  void askingForExplanationsChangesNothing() {
    assertThat(story(3, true)).isEqualTo(story(3, false));
  }

  @Test
  void eachAgentHasItsOwnRandomStream() {
    Function<Integer, List<Double>> drawsAmong =
        population -> {
          List<Double> draws = new ArrayList<>();
          Rig rig = Rig.strict();
          rig.boot(
              "",
              "",
              words ->
                  words.sense(
                      "dice",
                      context -> {
                        double draw = context.random();
                        draws.addAll(context.entity() == 1 ? List.of(draw) : List.of());
                      }));
          rig.attachAll(population);
          rig.run(5);
          return draws;
        };

    assertThat(drawsAmong.apply(9))
        .hasSizeGreaterThan(9)
        .doesNotHaveDuplicates()
        .isEqualTo(drawsAmong.apply(1));
  }

  @Test
  void aSteadyTickAllocatesNothing() {
    Rig rig = Rig.strict();
    populate(rig, 4);
    Reason[] reasons = {Reason.DONE, Reason.FAILED, Reason.TARGET_GONE, Reason.BETTER_GOAL};
    int[] heard = new int[reasons.length];
    rig.engine().removeListener(rig);
    rig.engine()
        .addListener(
            new Listener() {
              @Override
              public void stepEnded(
                  long entity, String archetype, String action, Ending ending, Reason reason) {
                for (int i = 0; i < reasons.length; i++) {
                  heard[i] += reason.equals(reasons[i]) ? 1 : 0;
                }
              }
            });
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    // The JVM itself allocates now and then as it compiles, so take the quietest stretch.
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 24 && least > 0; stretch++) {
      Arrays.fill(heard, 0);
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1500; i++) {
        tick(rig);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
    assertThat(heard).doesNotContain(0);
  }
}
