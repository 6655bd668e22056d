package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.THING;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.cooldown;
import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Domain;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However much is hopeless, what works gets done. */
class LivenessTest {
  private static final Reason LOCKED = Reason.of("locked");

  private final Rig rig = Rig.strict();

  private static String names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i + ", ").collect(Collectors.joining());
  }

  private static Tree failsAfter(double time) {
    return sequence(seconds(time), fail(LOCKED));
  }

  private boolean isDoneWithin(Agent agent, double limit) {
    rig.tickMillis = 100;
    while (!agent.facts().is(DONE) && rig.engine().now() < limit * 1000) {
      rig.tick();
    }
    return agent.facts().is(DONE);
  }

  private Agent startWithHopelessStores(int templates, double timeToFail) {
    return rig.start(
        "Eat",
        names("take", templates) + "porridge",
        words -> {
          words.goal("Eat").wants(DONE.isTrue());
          for (int i = 0; i < templates; i++) {
            words
                .action("take" + i)
                .forEach(
                    THING,
                    (me, stores) ->
                        LongStream.range(100, 108).forEach(store -> stores.offer(store, 0)))
                .effect(DONE.set(true))
                .runs(failsAfter(timeToFail));
          }
          words.action("porridge").cost(10).effect(DONE.set(true)).runs(seconds(1));
        });
  }

  @ParameterizedTest
  @EnumSource
  void everyHopelessInstanceIsTriedThreeTimesAndThenTheDearWay(Detail tier) {
    rig.tier = tier;

    assertThat(isDoneWithin(startWithHopelessStores(25, 0), 200)).isTrue();
    assertThat(rig.lines("failed")).hasSize(600);
  }

  @ParameterizedTest
  @ValueSource(doubles = {5, 130})
  void waysThatFailSlowlyAreGotPastToo(double timeToFail) {
    assertThat(isDoneWithin(startWithHopelessStores(3, timeToFail), 73 * timeToFail)).isTrue();
  }

  @Test
  void aStreamOfHitsDoesNotKeepTheAgentAtTheHopelessWays() {
    Agent agent = startWithHopelessStores(5, 0);
    for (int tick = 0; tick < 1000 && !agent.facts().is(DONE); tick++) {
      agent.facts().set(DANGER, tick % 2 == 0);
      rig.tick();
    }

    assertThat(agent.facts().is(DONE)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theLastOfManyCandidatesIsReached(boolean othersWait) {
    Agent agent =
        rig.start(
            "Eat",
            "take",
            words -> {
              words.goal("Eat").wants(DONE.isTrue());
              words
                  .action("take")
                  .forEach(
                      THING,
                      (me, stores) ->
                          LongStream.rangeClosed(1, 60)
                              .forEach(store -> stores.offer(store, (double) store)))
                  .effect(DONE.set(true))
                  .runs(
                      leaf(
                          "open",
                          me ->
                              me.get(THING) == 60
                                  ? Status.SUCCESS
                                  : othersWait
                                      ? me.failUntil(LOCKED, 9_000_000)
                                      : me.fail(LOCKED)));
            });

    assertThat(isDoneWithin(agent, 240)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 20})
  void aTemplateThatOffersNewCandidatesForEverMakesWay(double timeToFail) {
    Agent agent =
        rig.start(
            "Eat",
            "take, porridge",
            words -> {
              words.goal("Eat").wants(DONE.isTrue());
              words
                  .action("take")
                  .forEach(THING, (me, stores) -> stores.offer(me.now(), 0))
                  .effect(DONE.set(true))
                  .runs(failsAfter(timeToFail));
              words.action("porridge").cost(10).effect(DONE.set(true)).runs(seconds(1));
            });

    assertThat(isDoneWithin(agent, 10 + 13 * timeToFail)).isTrue();
  }

  /** Declares goals that can't be reached above one that can, which takes 10 s. */
  private void bootBelow(int hopeless, Consumer<ActionBuilder> how, Domain more) {
    BoolKey rich = Key.ofBool("rich").initially(false);
    rig.boot(
        names("Want", hopeless) + "Work",
        "make, work",
        words -> {
          IntStream.range(0, hopeless)
              .forEach(i -> words.goal("Want" + i).priority(80).wants(rich.isTrue()));
          how.accept(words.action("make").effect(rich.set(true)).runs(anHour()));
          words.sense("more_work", me -> me.withdraw(DONE));
          words.goal("Work").priority(20).wants(DONE.isTrue());
          words.action("work").effect(DONE.set(true)).runs(seconds(10));
          more.declare(words);
        });
  }

  @ParameterizedTest
  @EnumSource
  void goalsWithNoPlanCostTheWorkNoTime(Detail tier) {
    rig.tier = tier;
    bootBelow(200, make -> make.requires(DANGER.isTrue()), words -> {});
    rig.attach(1);
    rig.run(601);

    assertThat(rig.count("succeeded work")).isEqualTo(60);
  }

  @Test
  void goalsWithNoPlanDoNotTakeAllOfAScarceSearchBudget() {
    IntKey clock = Key.ofInt("clock").initially(0);
    IntKey never = Key.ofInt("never").initially(-1);
    rig.builder.searchBudget(100, 0);
    bootBelow(
        6,
        make -> make.requires(clock.is(never)),
        words -> {
          words.hostWrites(never);
          words.sense("clock", me -> me.set(clock, (int) me.now())).writes(clock);
        });
    rig.attachAll(20);
    rig.run(300);

    for (int entity = 2; entity <= 20; entity++) {
      assertThat(rig.count(entity + ": succeeded work")).as("agent %d", entity).isGreaterThan(10);
    }
  }

  @ParameterizedTest
  @EnumSource
  void retriesOfFailingGoalsDoNotKeepCuttingALongJobShort(Detail tier) {
    rig.tier = tier;
    rig.tickMillis = 100;
    rig.start(
        names("Want", 40) + "Work",
        "",
        words -> {
          IntStream.range(0, 40)
              .forEach(i -> words.goal("Want" + i).priority(80).runs(failsAfter(1)));
          words.goal("Work").priority(20).runs(seconds(60));
        });
    rig.run(3600);

    assertThat(rig.count("succeeded Work")).isGreaterThan(15);
  }

  @ParameterizedTest
  @EnumSource
  void workThatAlwaysEndsInAWaitOfItsOwnMakingGivesWay(Detail tier) {
    BoolKey charged = Key.ofBool("charged").initially(false).expiresAfter(ofSeconds(2));
    Cooldown shared = Cooldown.of("shared");
    List<Tree> futile =
        List.of(
            sequence(
                run("charge", me -> me.set(charged, true)), guard(charged.isTrue(), seconds(3))),
            sequence(seconds(6), leaf("knock", me -> me.failUntil(LOCKED, me.now() + 5000))),
            sequence(seconds(2), fail(Reason.COOLING_DOWN)),
            sequence(
                cooldown(shared, ofSeconds(1), seconds(1)),
                cooldown(shared, ofSeconds(1), seconds(1))),
            sequence(seconds(1), run("hope", Context::reconsider), fail(LOCKED)));
    for (Tree tree : futile) {
      Rig each = Rig.strict();
      each.tier = tier;
      each.start(
          "One, Two, Work",
          "",
          words -> {
            words.beliefs(charged);
            words.goal("One").priority(90).runs(tree);
            words.goal("Two").priority(90).runs(tree);
            words.goal("Work").priority(5).runs(seconds(12));
          });

      assertThat(each.runUntil("succeeded Work"))
          .as("tree %d", futile.indexOf(tree))
          .isLessThan(180_000);
    }
  }

  @Test
  void aStepThatBreaksItsOwnInvariantGivesWay() {
    BoolKey hidden = Key.ofBool("hidden").initially(false);
    Agent agent =
        rig.start(
            "Eat",
            "hide, steal, buy",
            words -> {
              words.goal("Eat").wants(DONE.isTrue());
              words.action("hide").effect(hidden.set(true)).runs(seconds(1.5));
              words
                  .action("steal")
                  .requiresThroughout(hidden.isTrue())
                  .effect(DONE.set(true))
                  .runs(sequence(run("seen", me -> me.set(hidden, false)), seconds(3)));
              words.action("buy").cost(10).effect(DONE.set(true)).runs(seconds(3));
            });

    assertThat(isDoneWithin(agent, 15)).isTrue();
    assertThat(rig.count("begin steal"))
        .as("one free interruption, and three that count")
        .isEqualTo(4);
  }

  @Test
  void aBackOffThatRanOutLongAgoDoesNotDelayItsGoal() {
    Agent agent =
        rig.start(
            "Flee, Idle",
            "",
            words -> {
              BoolKey afraid = Key.ofBool("afraid");
              words
                  .sense("fear", me -> me.set(afraid, me.now() < 300_000 || me.now() > 425_000))
                  .writes(afraid);
              words.goal("Flee").availableWhen(afraid.isTrue()).runs(fail(LOCKED));
              words.goal("Idle").priority(1).runs(seconds(140));
            });
    rig.run(425);

    assertThat(agent.goal()).isEqualTo("Idle");
    assertThat(rig.runUntil("begin Flee")).isLessThanOrEqualTo(550);
  }

  @Test
  void aPlanThatIsTooLongToQueueDoesNotRestHalfWay() {
    IntKey logs = Key.ofInt("logs").initially(0);
    Agent agent =
        rig.start(
            "Stock",
            "chop",
            words -> {
              words.goal("Stock").wants(logs.atLeast(600)).restsFor(ofDays(1));
              words.action("chop").effect(logs.plus(1)).runs(seconds(0.1));
            });
    rig.run(61);
    assertThat(agent.facts().get(logs)).isEqualTo(600);

    agent.overrideFacts().set(logs, 0);
    rig.run(10);
    assertThat(agent.goal()).as("it rests after the last part").isNull();
  }
}
