package dev.bestir.engine;

import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.THING;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.cooldown;
import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.oncePerDay;
import static dev.bestir.tree.Trees.reactiveSequence;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.selector;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.test;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Waiting for a cooldown, a lockout or a declared condition isn't failing. */
class WaitingTest {
  private static final Cooldown SLAM = Cooldown.of("slam");
  private static final BoolKey ROOTED = Key.ofBool("rooted").initially(false);
  private static final Reason LOCKED_OUT = Reason.of("locked out");

  /** The ways in which an author may write "not while rooted". */
  enum Declared {
    INTERRUPTION,
    INVARIANT,
    GUARD,
    REACTIVE_CHECK
  }

  private final Rig rig = Rig.strict();

  private Tree slam() {
    return cooldown(SLAM, ofSeconds(12), sequence(seconds(1), rig.note("slam")));
  }

  private Agent startSlamming(Tree tree, boolean planned) {
    return rig.start(
        "Slam, Idle",
        planned ? "slam" : "",
        words -> {
          words.hostWrites(ROOTED);
          words.goal("Idle").priority(1).runs(anHour());
          if (planned) {

            IntKey slams = Key.ofInt("slams").initially(0).between(0, 1);
            words.sense("reset", agent -> agent.withdraw(slams));
            words.goal("Slam").wants(slams.atLeast(1));
            words.action("slam").effect(slams.plus(1)).runs(tree);
          } else {
            words.goal("Slam").runs(tree);
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void anAbilityFiresAsOftenAsItsCooldownAllowsInEveryTier(Detail tier) {
    for (boolean planned : new boolean[] {false, true}) {
      WaitingTest each = new WaitingTest();
      each.rig.tier = tier;
      each.startSlamming(each.slam(), planned);
      each.rig.runUntil("slam");

      for (int round = 0; round < 20; round++) {
        assertThat(each.rig.runUntil("slam")).isEqualTo(13_000);
      }
      assertThat(each.rig.lines("failed"))
          .as("one look at each cooldown")
          .hasSizeLessThanOrEqualTo(21);
      assertThat(each.rig.count("begin Idle")).isBetween(20, 21);
    }
  }

  @Test
  void aLeafThatReadsACooldownIsNotSetAsideForLongerThanThat() {
    startSlamming(
        sequence(
            test("ready", SLAM::isReady),
            run("start", agent -> SLAM.start(agent, 3000)),
            rig.note("slam")),
        false);
    rig.run(60.5);

    assertThat(rig.count("slam")).isEqualTo(21);
  }

  @Test
  void theFirstOfSeveralCooldownsEndsTheWait() {
    startSlamming(
        selector(slam(), cooldown(Cooldown.of("jab"), ofSeconds(4), rig.note("jab"))), false);
    rig.runUntil("jab");

    assertThat(rig.runUntil("jab")).isEqualTo(4000);
  }

  @Test
  void aCooldownDoesNotHideABranchThatFailedBesideIt() {
    boolean[] works = {false};
    Tree jab = sequence(test("can jab", agent -> works[0]), rig.note("jab"));
    startSlamming(selector(jab, cooldown(SLAM, ofHours(1), rig.note("slam"))), false);
    rig.run(2);
    works[0] = true;

    assertThat(rig.runUntil("jab")).isLessThanOrEqualTo(10_000);
  }

  @Test
  void aLeafCanNameTheTimeThatItWaitsFor() {
    Agent agent =
        startSlamming(
            sequence(
                leaf(
                    "lockout",
                    me -> me.now() < 200_000 ? me.failUntil(LOCKED_OUT, 200_000) : Status.SUCCESS),
                rig.note("slam")),
            false);
    rig.run(1);
    assertThat(goal(agent, "Slam").why()).containsExactly("its tree is waiting: locked out");
    rig.runUntil("slam");

    assertThat(rig.engine().now()).isEqualTo(200_000);
    assertThat(rig.lines("failed")).hasSize(1);
  }

  @Test
  void aCooldownThatOnlyTheHostKnowsIsPolledAtASteadyPace() {
    rig.start(fail(Reason.COOLING_DOWN));
    rig.run(300);

    assertThat(rig.lines("failed").size()).isBetween(200, 300);
  }

  @Test
  void aHostCanEndCooldownsWithoutCancellingThePlan() {
    Agent agent = startSlamming(slam(), false);
    rig.runUntil("begin Idle");
    agent.clearCooldown(Cooldown.of("another"));
    agent.clearBackoffs();
    rig.run(2);
    assertThat(rig.count("slam")).isEqualTo(1);

    agent.clearCooldown(SLAM);
    assertThat(rig.runUntil("slam")).isLessThanOrEqualTo(1300);
    rig.run(1);
    agent.clearCooldowns();
    rig.run(0.5);
    agent.clearCooldowns();
    agent.clearBackoffs();
    assertThat(rig.runUntil("slam")).as("the cast under way goes on").isLessThanOrEqualTo(550);
    assertThat(rig.lines("cancelled Slam")).isEmpty();
  }

  @Test
  void aRestIsACooldownAndNoBackOff() {
    Agent agent =
        rig.start("Nap", "", words -> words.goal("Nap").restsFor(ofHours(1)).runs(rig.note("nap")));
    rig.run(1);
    agent.clearBackoffs();
    rig.run(1);
    assertThat(goal(agent, "Nap").why()).containsExactly("resting since it last ran");
    agent.clearCooldowns();
    rig.tick();

    assertThat(rig.count("nap")).isEqualTo(2);
  }

  @Test
  void aDailyTaskStartsAsTheDayTurns() {
    startSlamming(oncePerDay("slam", rig.note("slam")), false);
    rig.run(1000);
    rig.engine().setCalendar(1, 0);

    assertThat(rig.runUntil("slam")).isLessThanOrEqualTo(500);
    assertThat(rig.count("cancelled Idle, better goal")).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void aCasterWhoIsKickedEveryTimeCastsAsSoonAsEachLockoutEnds(Detail tier) {
    BoolKey kicked = Key.ofBool("kicked").initially(false).expiresAfter(ofSeconds(4));
    rig.tier = tier;
    Agent agent =
        rig.start(
            "Heal",
            "cast",
            words -> {
              words.hostWrites(kicked);
              words.goal("Heal").wants(DONE.isTrue());
              words
                  .action("cast")
                  .requiresThroughout(kicked.isFalse())
                  .effect(DONE.set(true))
                  .runs(seconds(3));
            });
    rig.runUntil("begin cast");

    for (int cast = 0; cast < 20; cast++) {
      rig.run(0.5);
      agent.facts().set(kicked, true);
      assertThat(rig.runUntil("begin cast")).isEqualTo(4000);
    }
  }

  @Test
  void aCasterWhoseLeafNamesEachLockoutCastsAsSoonAsItEnds() {
    Tree kicked =
        sequence(
            rig.note("cast"),
            seconds(0.5),
            leaf("kick", me -> me.failUntil(LOCKED_OUT, me.now() + 4000)));
    rig.start(
        "Heal, Wand",
        "",
        words -> {
          words.goal("Heal").priority(90).runs(kicked);
          words.goal("Wand").runs(cooldown(SLAM, ofMillis(700), rig.note("wand")));
        });
    rig.runUntil("cast");

    for (int cast = 0; cast < 20; cast++) {
      assertThat(rig.runUntil("cast")).isEqualTo(4500);
    }
  }

  private Agent startChasing(Declared how, Consumer<GoalBuilder> more) {
    return rig.start(
        "Chase, Patrol",
        "chase",
        words -> {
          words.hostWrites(ROOTED);
          words.goal("Patrol").priority(10).runs(sequence(seconds(300), rig.note("lap")));
          more.accept(words.goal("Chase").priority(90).wants(DONE.isTrue()));
          ActionBuilder chase = words.action("chase").effect(DONE.set(true));
          Tree running = sequence(rig.note("runs"), anHour());
          switch (how) {
            case INTERRUPTION -> chase.interruptedWhen(ROOTED.isTrue()).runs(running);
            case INVARIANT -> chase.requiresThroughout(ROOTED.isFalse()).runs(running);
            case GUARD -> chase.runs(guard(ROOTED.isFalse(), running));
            case REACTIVE_CHECK -> chase.runs(reactiveSequence(check(ROOTED.isFalse()), running));
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void aRootedCreatureStaysWithItsChaseAndResumesAtOnce(Declared how) {
    rig.tier = Detail.BACKGROUND;
    Agent agent = startChasing(how, goal -> {});

    for (int root = 0; root < 10; root++) {
      rig.run(0.5);
      agent.facts().set(ROOTED, true);
      rig.run(6);
      assertThat(agent.goal()).isEqualTo("Chase");
      agent.facts().set(ROOTED, false);
      assertThat(rig.runUntil("runs")).isEqualTo(50);
    }
    assertThat(rig.lines("Patrol")).isEmpty();
    assertThat(rig.count("begin chase")).isLessThanOrEqualTo(21);
  }

  @ParameterizedTest
  @EnumSource
  void aRootThatNeverEndsLeavesTheAgentToItsOtherGoals(Declared how) {
    Agent agent = startChasing(how, goal -> {});
    rig.run(2);
    agent.facts().set(ROOTED, true);
    rig.run(4);
    assertThat(goal(agent, "Chase").why())
        .anyMatch(line -> line.contains("rooted"))
        .anyMatch(line -> line.startsWith("the agent waits for it"));
    assertThat(goal(agent, "Patrol").verdict()).isEqualTo(Explanation.Verdict.OUTSCORED);

    assertThat(rig.runUntil("begin Patrol")).isBetween(6_000L, 6_100L);
    rig.run(1000);
    assertThat(rig.count("lap")).isEqualTo(3);
    agent.facts().set(ROOTED, false);
    assertThat(rig.runUntil("runs")).isEqualTo(50);
  }

  @Test
  void anAuthorSetsHowLongAGoalIsWaitedFor() {
    Agent agent = startChasing(Declared.INTERRUPTION, goal -> goal.waitsUpTo(Duration.ZERO));
    rig.run(2);
    agent.facts().set(ROOTED, true);

    assertThat(rig.runUntil("begin Patrol")).isEqualTo(50);
  }

  @Test
  void anotherWayToTheSameGoalComesBeforeWaiting() {
    Agent agent =
        rig.start(
            "Kill",
            "chase, shoot",
            words -> {
              words.hostWrites(ROOTED);
              words.goal("Kill").wants(DONE.isTrue());
              words
                  .action("chase")
                  .interruptedWhen(ROOTED.isTrue())
                  .effect(DONE.set(true))
                  .runs(anHour());
              words.action("shoot").cost(5).effect(DONE.set(true)).runs(anHour());
            });
    rig.run(2);
    agent.facts().set(ROOTED, true);

    assertThat(rig.runUntil("begin shoot")).isEqualTo(50);
  }

  @Test
  void aStepThatInterruptsItselfIsFailing() {
    rig.start(
        "Work",
        "flap, plod",
        words -> {
          words.beliefs(ROOTED);
          words.sense("free", agent -> agent.withdraw(ROOTED));
          words.goal("Work").wants(DONE.isTrue());
          words
              .action("flap")
              .interruptedWhen(ROOTED.isTrue())
              .effect(DONE.set(true))
              .runs(sequence(run("trip", agent -> agent.set(ROOTED, true)), anHour()));
          words.action("plod").cost(5).effect(DONE.set(true)).runs(seconds(1));
        });

    assertThat(rig.runUntil("succeeded plod")).isLessThan(5000);
  }

  @Test
  void anOrderWaitsForACooldownInsteadOfHavingNoPlan() {
    Agent agent = startSlamming(slam(), true);
    rig.runUntil("slam");
    rig.run(1);
    int order = agent.order(Order.pursue("Slam"));
    rig.run(10);
    assertThat(agent.orderOutcome(order)).isNull();
    assertThat(agent.action()).isNull();

    assertThat(rig.runUntil("slam")).isEqualTo(2000);
  }

  @ParameterizedTest
  @EnumSource
  void quickStaggersNeverAddUpToABackOff(Declared how) {
    Agent agent = startChasing(how, goal -> {});
    for (int stagger = 0; stagger < 10; stagger++) {
      rig.run(0.4);
      agent.facts().set(ROOTED, true);
      rig.run(0.3);
      agent.facts().set(ROOTED, false);
      assertThat(rig.runUntil("runs")).isEqualTo(50);
    }

    assertThat(rig.lines("Patrol")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void neitherAnOrderNorClearingBackOffsEndsTheWaitForARoot(Declared how) {
    Agent agent = startChasing(how, goal -> {});
    rig.run(2);
    agent.facts().set(ROOTED, true);
    rig.run(1);
    agent.clearBackoffs();
    rig.run(1);
    int order = agent.order(Order.pursue("Chase"));
    rig.run(2);
    assertThat(agent.explain().toString()).doesNotContain("tried again", "back in");
    agent.facts().set(ROOTED, false);

    assertThat(rig.runUntil("runs")).isEqualTo(50);
    assertThat(agent.orderOutcome(order)).isNull();
    assertThat(rig.lines("Patrol")).isEmpty();
  }

  @Test
  void anAbilityThatIsOnlyALittleStrongerThanTheFillerComesBetweenItsSwings() {
    rig.start(
        "Slam, Melee",
        "",
        words -> {
          words.goal("Slam").priority(55).runs(slam());
          words.goal("Melee").runs(seconds(1));
        });
    rig.run(131);

    assertThat(rig.count("slam")).isEqualTo(10);
  }

  @Test
  void aShortCooldownDoesNotStopTheClockOfAnotherBackOff() {
    rig.start(
        "Heal, Swing",
        "",
        words -> {
          words
              .goal("Heal")
              .priority(90)
              .runs(sequence(test("mana", me -> me.now() > 2000), rig.note("heal")));
          words.goal("Swing").runs(cooldown(SLAM, ofSeconds(1), rig.note("swing")));
        });

    assertThat(rig.runUntil("heal")).isLessThan(12_000);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void manyTargetsAndChangingFactsDoNotSlowAnAbility(boolean asNode) {
    IntKey mana = Key.ofInt("mana").initially(0);
    rig.start(
        "Zap",
        "zap",
        words -> {
          words
              .sense(
                  "mana",
                  me -> {
                    me.set(mana, (int) me.now());
                    me.withdraw(DONE);
                  })
              .writes(mana);
          IntKey price = Key.ofInt("price").initially(0);
          words.hostWrites(price);
          Tree gated =
              leaf(
                  "gate",
                  me -> {
                    if (!SLAM.isReady(me)) {
                      return me.failUntil(LOCKED_OUT, SLAM.readyAt(me));
                    }
                    SLAM.start(me, 6000);
                    return Status.SUCCESS;
                  });
          words.goal("Zap").wants(DONE.isTrue());
          words
              .action("zap")
              .forEach(
                  THING,
                  (me, foes) -> LongStream.range(100, 130).forEach(foe -> foes.offer(foe, 0)))
              .requires(mana.atLeast(price))
              .effect(DONE.set(true))
              .runs(
                  sequence(
                      rig.note("aim"),
                      asNode ? cooldown(SLAM, ofSeconds(6), rig.note("cast")) : gated,
                      rig.note("zap")));
        });
    rig.runUntil("zap");

    for (int round = 0; round < 10; round++) {
      assertThat(rig.runUntil("zap")).isEqualTo(6000);
    }
  }

  @Test
  void aWaitAboutOneTargetDoesNotHoldForTheNext() {
    EntityKey foe = Key.ofEntity("foe");
    Agent agent =
        rig.start(
            "Stun",
            "stun",
            words -> {
              words.hostWrites(foe);
              words.goal("Stun").wants(DONE.isTrue());
              words
                  .action("stun")
                  .requires(foe.isKnown())
                  .effect(DONE.set(true))
                  .runs(
                      leaf(
                          "stun",
                          me ->
                              me.get(foe) == 7
                                  ? me.failUntil(LOCKED_OUT, 300_000)
                                  : Status.SUCCESS));
            });
    agent.facts().set(foe, 7);
    rig.run(5);
    agent.facts().set(foe, 8);

    assertThat(rig.runUntil("succeeded stun")).isLessThanOrEqualTo(500);
  }

  @Test
  void aGoalThatIsCoolingDownSaysSo() {
    Agent agent = startSlamming(slam(), false);
    rig.runUntil("begin Idle");

    assertThat(goal(agent, "Slam").verdict()).isEqualTo(Explanation.Verdict.SET_ASIDE);
    assertThat(goal(agent, "Slam").why()).containsExactly("its tree is waiting: cooling down");
    assertThat(goal(agent, "Slam").until()).isEqualTo(13_050);
  }

  static Explanation.Goal goal(Agent agent, String name) {
    return agent.explain().goals().stream()
        .filter(goal -> goal.name().equals(name))
        .findAny()
        .orElseThrow();
  }
}
