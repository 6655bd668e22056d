package dev.bestir.engine.backoff;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.THING;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.sequence;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Backoff;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Rig;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a failing action is set aside, for how long, and when its failures are forgotten. */
class SetAsideTest {
  private static final Reason LOCKED = Reason.of("locked");
  private static final IntKey DOOR = Key.ofInt("door");
  private static final BoolKey READY = Key.ofBool("ready").initially(true);
  private static final Backoff MINUTE = Backoff.of(ofSeconds(60), ofSeconds(60));

  private final Rig rig = Rig.strict();
  private final List<Long> tried = new ArrayList<>();
  private boolean works;

  private Tree givesUp() {
    return rig.leaf("open", me -> me.giveUp(LOCKED));
  }

  private static List<Long> ends(Agent agent) {
    return agent.explain().setAside().stream().map(Explanation.Event::time).toList();
  }

  /** Starts Work, which fails unless told to work, and is available while READY. */
  private Agent startWork(Backoff policy) {
    return rig.start(
        "Work",
        "",
        words -> {
          words.hostWrites(READY);
          words
              .goal("Work")
              .availableWhen(READY.isTrue())
              .backoff(policy)
              .runs(rig.leaf("open", me -> works ? Status.SUCCESS : me.fail(LOCKED)));
        });
  }

  private int failuresUntilSetAside(Agent agent) {
    int failures = 0;
    do {
      rig.runUntil("failed Work, locked");
      failures++;
    } while (ends(agent).isEmpty() && failures < 10);
    return failures;
  }

  /** Starts an agent that tries doors from 1 up, each of which is locked. */
  private Agent startDoors(int doors, Backoff policy) {
    return rig.start(
        "Enter",
        "open",
        words -> {
          words
              .goal("Enter")
              .wants(DONE.isTrue())
              .backoff(Reason.NO_PLAN, Backoff.of(ofMillis(500), ofMillis(500)));
          words
              .action("open")
              .forEach(
                  DOOR,
                  (me, offers) ->
                      IntStream.rangeClosed(1, doors).forEach(door -> offers.offer(door, door)))
              .effect(DONE.set(true))
              .backoff(policy)
              .runs(
                  rig.leaf(
                      "open",
                      me -> {
                        tried.add((long) me.get(DOOR));
                        return me.giveUp(LOCKED);
                      }));
        });
  }

  @Test
  void aPolicyMayGoRightUpToItsLimits() {
    Backoff widest =
        Backoff.of(Duration.ZERO, ofDays(7)).withFailures(1000).withEvidenceGap(ofDays(7));

    assertThat(widest.longest()).isEqualTo(ofDays(7));
    assertThat(widest.evidenceGap()).isEqualTo(ofDays(7));
    assertThat(widest.withFailures(1)).hasToString("PT0S to PT168H from failure 1");
    assertThatThrownBy(() -> widest.withFailures(1001)).hasMessageContaining("not 1001");
    assertThatThrownBy(() -> widest.withEvidenceGap(ofDays(7).plusMillis(1)))
        .hasMessageContaining("0 to 7 days");
  }

  @Test
  void agentsThatFailTogetherRetrySpreadOverTheLastQuarterOfTheDelay() {
    rig.boot("Work", "", words -> words.goal("Work").runs(givesUp()));
    List<Agent> agents = rig.attachAll(100);
    rig.tick();

    LongSummaryStatistics delays =
        agents.stream().mapToLong(agent -> ends(agent).get(0) - 50).summaryStatistics();
    assertThat(delays.getMin()).isBetween(7500L, 7700L);
    assertThat(delays.getMax()).isBetween(9800L, 10_000L);
  }

  @Test
  void anAgentDrawsANewShareOfTheDelayAfterEachFailure() {
    Agent agent = startWork(Backoff.of(ofSeconds(4), ofSeconds(4)).withFailures(1));
    Set<Long> delays = new HashSet<>();
    for (int failure = 0; failure < 5; failure++) {
      rig.runUntil("failed Work, locked");
      delays.add(ends(agent).get(0) - rig.engine().now());
    }

    assertThat(delays).hasSize(5).allSatisfy(delay -> assertThat(delay).isBetween(3000L, 4000L));
  }

  @Test
  void aPolicyOfOneFailureSetsTheActionAsideAtTheFirst() {
    assertThat(failuresUntilSetAside(startWork(MINUTE.withFailures(1)))).isEqualTo(1);
  }

  @Test
  void workWastedOnACooldownIsAllowedThreeTimesUnderAnyPolicy() {
    Agent agent =
        rig.start(
            "Work",
            "",
            words ->
                words
                    .goal("Work")
                    .backoff(MINUTE.withFailures(1))
                    .runs(
                        sequence(
                            seconds(1), rig.leaf("swing", me -> me.fail(Reason.COOLING_DOWN)))));
    rig.run(40);

    assertThat(rig.lines("failed Work")).hasSize(3);
    assertThat(agent.explain().goals().get(0).why())
        .containsExactly("its tree is set aside: cooling down");
  }

  @Test
  void aSuccessForgetsTheFailures() {
    Agent agent = startWork(MINUTE);
    rig.runUntil("failed Work, locked");
    rig.runUntil("failed Work, locked");
    works = true;
    rig.runUntil("succeeded Work");
    works = false;

    assertThat(failuresUntilSetAside(agent)).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"119, 1", "121, 3"})
  void failuresAreForgottenTwoMinutesAfterTheBackOffEnds(int secondsAfter, int failures) {
    Agent agent = startWork(MINUTE);
    failuresUntilSetAside(agent);
    agent.facts().set(READY, false);
    rig.run((ends(agent).get(0) - rig.engine().now()) / 1000.0 + secondsAfter);
    agent.facts().set(READY, true);

    assertThat(failuresUntilSetAside(agent)).isEqualTo(failures);
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 3"})
  void onlyAnotherTryAtTheSameGoalKeepsOldFailuresAlive(boolean sameGoal, int failures) {

    Agent agent =
        rig.start(
            "Work, Idle",
            "",
            words -> {
              words.hostWrites(READY);
              words.goal("Idle").priority(1).runs(anHour());
              words
                  .goal("Work")
                  .availableWhen(READY.isTrue())
                  .backoff(MINUTE)
                  .runs(
                      sequence(
                          rig.leaf(
                              "walk",
                              me ->
                                  works && me.now() < 200_000
                                      ? me.sleepFor(200_000 - me.now())
                                      : Status.SUCCESS),
                          fail(LOCKED)));
            });
    rig.tickMillis = 250;
    failuresUntilSetAside(agent);
    works = true;
    agent.facts().set(READY, sameGoal);
    rig.run(195);
    works = sameGoal;
    agent.facts().set(READY, true);

    assertThat(failuresUntilSetAside(agent)).isEqualTo(failures);
  }

  @Test
  void anActionPausesAfterEveryThirteenNewArgumentsAndGoesOnWithTheUntried() {
    Agent agent = startDoors(40, MINUTE);
    rig.run(40);
    assertThat(tried).hasSize(13);
    assertThat(ends(agent))
        .as("each waits out the pause and its own delay")
        .filteredOn(end -> end > 90_000)
        .hasSize(13);
    rig.run(45);

    assertThat(tried).isEqualTo(LongStream.rangeClosed(1, 26).boxed().toList());
  }

  @Test
  void anActionWithATargetIsAlsoSetAsideForAllAfterThirteen() {
    EntityKey prey = Key.ofEntity("prey");
    rig.start(
        "Hunt",
        "chase",
        words -> {
          words.sense("look", me -> me.set(prey, 100 + rig.count("open starts"))).writes(prey);
          words.goal("Hunt").wants(DONE.isTrue());
          words
              .action("chase")
              .requires(prey.isKnown())
              .effect(DONE.set(true))
              .backoff(MINUTE)
              .runs(givesUp());
        });
    rig.run(45);

    assertThat(rig.count("open starts")).isEqualTo(13);
  }

  @Test
  void failuresWithOneValueSayNothingAboutAnother() {
    startDoors(3, MINUTE);
    rig.run(40);

    assertThat(tried).containsExactly(1L, 2L, 3L);
  }

  @Test
  void eachGoalReportsItsOwnBackOff() {
    Agent agent =
        rig.start(
            "First, Second",
            "",
            words -> {
              words.goal("First").priority(60).runs(givesUp());
              words
                  .goal("Second")
                  .backoff(MINUTE)
                  .runs(rig.leaf("push", me -> me.giveUp(Reason.TIMED_OUT)));
            });
    rig.run(2);

    List<Explanation.Goal> goals = agent.explain().goals();
    assertThat(goals)
        .extracting(Explanation.Goal::why)
        .containsExactly(
            List.of("its tree is set aside: locked"), List.of("its tree is set aside: timed out"));
    assertThat(goals)
        .extracting(Explanation.Goal::until)
        .containsExactlyInAnyOrderElementsOf(ends(agent));
  }

  /** First gives up at once, and then Second takes this long to. */
  private Agent startTwoWays(Backoff policy, double slowSeconds) {
    return rig.start(
        "First, Second",
        "",
        words -> {
          words.goal("First").priority(60).backoff(policy).runs(givesUp());
          words
              .goal("Second")
              .backoff(MINUTE.withEvidenceGap(ofSeconds(60)))
              .runs(sequence(seconds(slowSeconds), givesUp()));
        });
  }

  @Test
  void theTimeOfAFailedAttemptDoesNotCountTowardsAnotherBackOff() {
    Agent agent = startTwoWays(MINUTE, 5);
    rig.runUntil("failed First, locked");
    long end = ends(agent).get(0);
    long spent = rig.runUntil("failed Second, locked");

    assertThat(agent.explain().goals().get(0).until()).isEqualTo(end + spent);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void norDoesItCountTowardsTheEvidenceGap(boolean evidenceComesFirst) {
    Agent agent = startTwoWays(MINUTE.withEvidenceGap(ofSeconds(10)), 5);
    rig.runUntil("failed First, locked");
    if (evidenceComesFirst) {
      agent.facts().set(DANGER, true);
    }
    rig.runUntil("failed Second, locked");
    agent.facts().set(DANGER, true);

    assertThat(rig.runUntil("begin First")).isEqualTo(10_000);
  }

  @Test
  void aRetryWaitsUntilALaterPlanHasRunForAsLongAsTheDelay() {
    Agent agent =
        rig.start(
            "First, Job",
            "",
            words -> {
              words.hostWrites(READY);
              words.goal("First").priority(90).backoff(MINUTE).runs(givesUp());
              words.goal("Job").availableWhen(READY.isFalse()).runs(anHour());
            });
    rig.runUntil("failed First, locked");
    long delay = ends(agent).get(0) - rig.engine().now();
    rig.run(20);
    agent.facts().set(READY, false);
    rig.runUntil("begin Job");

    assertThat(ends(agent)).containsExactly(rig.engine().now() + delay);
    assertThat(rig.runUntil("begin First")).isBetween(delay, delay + 500);
  }

  @Test
  void aChangeOfALockoutConditionBringsOneRetry() {
    Agent agent =
        rig.start(
            "Work",
            "",
            words -> {
              words.hostWrites(READY);
              words
                  .goal("Work")
                  .backoff(MINUTE)
                  .runs(Trees.selector(guard(READY.isFalse(), anHour()), givesUp()));
            });
    rig.run(10);
    assertThat(rig.count("begin Work")).isEqualTo(1);
    agent.facts().set(READY, false);

    assertThat(rig.runUntil("begin Work")).isEqualTo(50);
  }

  @Test
  void aFactThatAnEarlierFailureWasBlamedOnIsNoHintAboutALaterOne() {
    Agent agent =
        rig.start(
            "Work",
            "",
            words -> {
              words.hostWrites(READY);
              words
                  .goal("Work")
                  .backoff(MINUTE)
                  .runs(
                      rig.leaf(
                          "open",
                          me ->
                              me.is(READY)
                                  ? me.giveUpUntilChanged(LOCKED, READY)
                                  : me.giveUp(LOCKED)));
            });
    rig.run(5);
    agent.facts().set(READY, false);
    rig.run(35);

    assertThat(rig.count("begin Work")).isEqualTo(2);
  }

  @Test
  void retriesThatOnlyTimeBroughtDoNotCountAsFalseHints() {
    Agent agent = startWork(Backoff.of(ofSeconds(20), ofSeconds(20)).withFailures(1));
    rig.run(2);
    agent.facts().set(DANGER, true);
    for (int failure = 0; failure < 3; failure++) {
      rig.runUntil("failed Work, locked");
    }
    agent.facts().set(DANGER, false);

    assertThat(rig.runUntil("begin Work"))
        .as("1 s, doubled for the one false hint")
        .isEqualTo(2000);
  }

  @Test
  void eachArgumentWaitsForItsOwnCondition() {
    EntityKey busy = Key.ofEntity("busy");
    IntKey shut = Key.ofInt("shut").initially(1);
    Agent agent =
        rig.start(
            "Enter",
            "open",
            words -> {
              words.hostWrites(busy, shut);
              words.goal("Enter").wants(DONE.isTrue());
              words
                  .action("open")
                  .forEach(THING, DOOR, (me, offers) -> offers.offer(7, 1, 0))
                  .interruptedWhen(
                      Condition.of(
                          "blocked",
                          me -> me.get(THING) == me.get(busy) && me.get(DOOR) == me.get(shut),
                          THING,
                          DOOR,
                          busy,
                          shut))
                  .effect(DONE.set(true))
                  .runs(anHour());
            });
    agent.facts().set(busy, 6);
    rig.run(1);
    agent.facts().set(busy, 7);
    rig.run(20);
    assertThat(rig.count("begin open")).isEqualTo(1);
    agent.facts().set(busy, 6);

    assertThat(rig.runUntil("begin open")).isEqualTo(50);
  }

  @Test
  void aWaitForOneArgumentLeavesTheRunningStepItsOwn() {
    rig.start(
        "Enter",
        "open",
        words -> {
          words.goal("Enter").wants(DONE.isTrue());
          words
              .action("open")
              .forEach(
                  THING,
                  DOOR,
                  (me, offers) -> {
                    offers.offer(7, 1, 0);
                    offers.offer(8, 2, 1);
                  })
              .effect(DONE.set(true))
              .runs(
                  rig.leaf(
                      "open",
                      me -> {
                        if (me.get(THING) == 7) {
                          return me.failUntil(LOCKED, 60_000);
                        }
                        tried.add(me.get(THING) * 10 + me.get(DOOR));
                        return Status.RUNNING;
                      }));
        });
    rig.run(3);

    assertThat(tried).hasSizeGreaterThan(40).containsOnly(82L);
    assertThat(rig.lines("failed")).hasSize(1);
  }

  @Test
  void theFailuresWithAnEntityGoWithIt() {
    EntityKey prey = Key.ofEntity("prey");
    Agent agent =
        rig.start(
            "Hunt",
            "chase, take",
            words -> {
              words.hostWrites(prey);
              words.goal("Hunt").wants(DONE.isTrue());
              words.action("chase").requires(prey.isKnown()).effect(DONE.set(true)).runs(givesUp());
              words
                  .action("take")
                  .forEach(
                      THING,
                      (me, offers) -> {
                        if (me.get(prey) != Key.NONE) {
                          offers.offer(me.get(prey), 0);
                        }
                      })
                  .effect(DONE.set(true))
                  .runs(givesUp());
            });
    agent.facts().set(prey, 9);
    rig.run(2);
    assertThat(ends(agent)).hasSize(2);
    rig.engine().gone(9);
    rig.run(1);

    assertThat(ends(agent)).isEmpty();
  }

  @Test
  void thePausesBetweenQuickFailuresDoNotCountTowardsAnotherBackOffEither() {
    Agent agent =
        rig.start(
            "First, Second",
            "",
            words -> {
              words.goal("First").priority(60).backoff(MINUTE).runs(givesUp());
              words.goal("Second").runs(fail(LOCKED));
            });
    rig.runUntil("failed Second, locked");
    long end = ends(agent).get(0);
    long spent = rig.runUntil("failed Second, locked");

    assertThat(spent).isEqualTo(250);
    assertThat(ends(agent)).containsExactly(end + spent);
  }

  @Test
  void failingAgainWithOneArgumentNeverSetsTheOthersAside() {
    Agent agent = startDoors(1, Backoff.of(ofSeconds(1), ofSeconds(1)));
    for (int failure = 0; failure < 15; failure++) {
      rig.runUntil("failed open, locked");

      assertThat(ends(agent)).hasSize(1);
    }
  }
}
