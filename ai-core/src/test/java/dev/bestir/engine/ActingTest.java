package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.succeed;
import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ActingTest {
  private static final BoolKey READY = Key.ofBool("ready").initially(false);
  private static final BoolKey HAS_FOOD = Key.ofBool("has_food");
  private static final Reason FULL_BAG = Reason.of("inventory full");

  private final Rig rig = Rig.strict();
  private boolean food;

  private static ActionBuilder work(Vocabulary words) {
    words.goal("Work").wants(DONE.isTrue());
    return words.action("work").effect(DONE.set(true));
  }

  private void foraging(Vocabulary words) {
    words.sense("bag", context -> context.set(HAS_FOOD, food)).writes(HAS_FOOD);
    words.goal("Stock").wants(HAS_FOOD.isTrue());
    words.action("forage").effect(HAS_FOOD.set(true)).runs(seconds(1));
    words
        .action("buy")
        .effect(HAS_FOOD.set(true))
        .cost(9)
        .runs(sequence(seconds(1), run("pay", context -> food = true)));
  }

  @Test
  void eachFinishedStepRecordsItsOwnEffectsAndAFailedOneNone() {
    Agent agent =
        rig.start(
            "Work",
            "prepare, work",
            words -> {
              words.action("prepare").effect(READY.set(true)).runs(seconds(1));
              work(words).requires(READY.isTrue()).runs(sequence(seconds(1), fail(FULL_BAG)));
            });
    rig.run(1);
    assertThat(agent.facts().get(READY)).isFalse();

    rig.runUntil("failed work, inventory full");
    assertThat(agent.facts().get(READY)).isTrue();
    assertThat(agent.facts().get(DONE)).isFalse();
  }

  @Test
  void aPlanSupposesASensedFactAndNeverRecordsIt() {
    Agent agent =
        rig.start(
            "Stock",
            "forage",
            words -> {
              words.sense("blind", context -> {}).writes(HAS_FOOD);
              words.goal("Stock").wants(HAS_FOOD.isTrue());
              words.action("forage").effect(HAS_FOOD.set(true)).runs(seconds(1));
            });
    rig.runUntil("succeeded forage");

    assertThat(agent.facts().knows(HAS_FOOD)).isFalse();
  }

  @Test
  void preconditionsAreCheckedAgainBeforeAStepStarts() {
    Agent agent =
        rig.start(
            "Work",
            "prepare, work",
            words -> {
              words.action("prepare").effect(READY.set(true)).runs(seconds(1));
              work(words).requires(READY.isTrue(), DANGER.isFalse()).runs(rig.busy("toil"));
            });
    rig.tick();
    agent.facts().set(DANGER, true);
    rig.runUntil("failed work, precondition false");

    assertThat(rig.diary).contains("succeeded prepare").doesNotContain("toil starts");
    assertThat(requireNonNull(agent.explain().lastFailure()).note()).contains("danger");
  }

  @ParameterizedTest
  @EnumSource
  void onlyLastingConditionsAndInterruptionsEndASleepingStep(Detail tier) {
    assertThat(afterReady(tier, action -> action.requires(READY.isFalse()))).isEmpty();
    assertThat(afterReady(tier, action -> action.requiresThroughout(READY.isFalse())))
        .containsExactly("failed work, precondition false");
    assertThat(afterReady(tier, action -> action.interruptedWhen(READY.isTrue())))
        .startsWith("failed work, interrupted");
  }

  private static List<String> afterReady(Detail tier, UnaryOperator<ActionBuilder> conditions) {
    Rig each = Rig.strict();
    each.tier = tier;
    Agent agent =
        each.start(
            "Work",
            "work",
            words -> {
              words.hostWrites(READY);
              conditions.apply(work(words)).runs(anHour());
            });
    each.run(2);
    agent.facts().set(READY, true);
    each.tick();
    return each.lines("failed");
  }

  @Test
  void fruitlessForagingIsSetAsideForTheDearerPurchaseAndExplained() {
    Agent agent = rig.start("Stock", "forage, buy", this::foraging);
    rig.runUntil("begin buy");

    assertThat(rig.count("succeeded forage")).isEqualTo(3);
    assertThat(agent.explain().setAside())
        .singleElement()
        .satisfies(
            event -> {
              assertThat(event.action()).isEqualTo("forage");
              assertThat(event.reason()).isEqualTo(Reason.EFFECT_MISSING);
              assertThat(event.note()).contains("has_food");
            });
    rig.run(2);
    assertThat(agent.facts().get(HAS_FOOD)).isTrue();
  }

  @Test
  void anEffectThatShowsATickLateIsNoFailure() {
    Agent agent = rig.start("Stock", "forage", this::foraging);
    rig.runUntil("succeeded forage");
    food = true;
    rig.run(3);

    assertThat(rig.count("begin forage")).isEqualTo(1);
    assertThat(agent.explain().lastFailure()).isNull();
  }

  @Test
  void aFailingActionBacksOffFurtherEachTimeUpToTwoMinutes() {
    rig.start("Work", "work", words -> work(words).runs(fail(FULL_BAG)));
    List<Long> gaps = Stream.generate(() -> rig.runUntil("begin work")).limit(10).toList();

    assertThat(gaps.subList(1, 3)).containsOnly(250L);
    assertThat(gaps.get(3)).isBetween(7_500L, 11_000L);
    assertThat(gaps.get(4)).isBetween(15_000L, 21_000L);
    assertThat(gaps.subList(7, 10)).allSatisfy(gap -> assertThat(gap).isBetween(90_000L, 121_000L));
  }

  @Test
  void failureAfterProgressDoesNotCountAgainstAnAction() {
    Agent agent =
        rig.start(
            "Work",
            "work",
            words ->
                work(words)
                    .runs(
                        sequence(
                            seconds(1), run("nearer", Context::reportProgress), fail(FULL_BAG))));
    rig.run(10.5);

    assertThat(rig.count("failed work, inventory full")).isEqualTo(10);
    assertThat(agent.explain().setAside()).isEmpty();
  }

  @Test
  void givingUpSetsAnActionAsideAtOnceUntilAReset() {
    Agent agent =
        rig.start(
            "Work",
            "work",
            words -> work(words).runs(leaf("try", context -> context.giveUp(FULL_BAG))));
    rig.run(5);
    assertThat(rig.count("begin work")).isEqualTo(1);

    agent.reset();
    assertThat(rig.runUntil("begin work")).isEqualTo(50);
  }

  @Test
  void aFailureThatWasRecoveredFromDoesNotNameALaterOne() {
    rig.start(sequence(succeed(fail(FULL_BAG)), check(DANGER.isTrue())));
    rig.tick();

    assertThat(rig.lines("failed")).containsExactly("failed Work, failed");
  }

  @ParameterizedTest
  @EnumSource
  void aStepWithNoSignOfLifeIsEndedAndReportedInEveryTier(Detail tier) {
    for (long tickMillis : new long[] {50, 1000}) {
      for (boolean sleeps : new boolean[] {false, true}) {
        Rig each = new Rig();
        each.tier = tier;
        each.tickMillis = tickMillis;
        Tree stuck =
            sleeps ? leaf("doze", agent -> agent.dozeUntil(Long.MAX_VALUE)) : each.busy("spin");
        each.start("Work", "work", words -> work(words).patience(ofSeconds(20)).runs(stuck));

        assertThat(each.runUntil("failed work, no progress")).isBetween(20_000L, 30_000L);
        assertThat(each.engine().stats().frozenSteps()).isEqualTo(1);
      }
    }
  }

  @Test
  void signsOfLifeKeepALongStepGoingEvenThroughAStall() {
    Leaf alive =
        context -> {
          context.keepAlive();
          return Status.RUNNING;
        };
    rig.start(sequence(seconds(200), leaf("toil", alive)));
    rig.run(400);
    rig.engine().tick(ofSeconds(200));

    assertThat(rig.diary).containsExactly("goal Work", "begin Work");
  }

  @Test
  void aWakeTimeLongPastDoesNotShortenWhatFollows() {
    rig.start(
        sequence(
            seconds(30),
            leaf(
                "late",
                context -> context.elapsedMillis() == 0 ? context.sleepUntil(0) : Status.SUCCESS),
            seconds(10)));

    assertThat(rig.runUntil("succeeded Work")).isEqualTo(40_050);
  }

  @Test
  void theHostReadsThePostureAndMovementOfTheRunningStep() {
    Posture digging = Posture.of("digging");
    Agent agent =
        rig.start(
            "Work",
            "work",
            words ->
                work(words)
                    .posture(digging)
                    .runs(sequence(run("go", context -> context.setMoving(true)), seconds(1))));
    rig.tick();
    assertThat(agent.posture()).isEqualTo(digging);
    assertThat(agent.isMoving()).isTrue();

    rig.run(1);
    assertThat(agent.posture()).isEqualTo(Posture.IDLE);
    assertThat(agent.isMoving()).isFalse();
  }
}
