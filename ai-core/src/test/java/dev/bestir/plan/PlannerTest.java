package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Planner.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlannerTest {
  private static final BoolKey AXE = Key.ofBool("axe").initially(false);
  private static final BoolKey DONE = Key.ofBool("done").initially(false);
  private static final IntKey LOGS = Key.ofInt("logs").initially(0);
  private static final IntKey COINS = Key.ofInt("coins").initially(0);

  private final Trial trial = new Trial();
  private final Planner planner = trial.planner;

  @Test
  void repeatsAnActionAndReportsEachCost() {
    trial.add(Operator.builder("chop").requires(AXE.isTrue()).effect(LOGS.plus(1)).cost(4));
    trial.add(Operator.builder("fetch").effect(AXE.set(true)).cost(2));

    assertThat(trial.plan(LOGS.atLeast(3))).containsExactly("fetch", "chop", "chop", "chop");
    assertThat(planner.cost()).isEqualTo(14);
    assertThat(planner.cost(0)).isEqualTo(2);
    assertThat(planner.entity(0)).isEqualTo(Key.NONE);
    assertThat(planner.value(0)).isEqualTo(Key.NONE);
    assertThatThrownBy(() -> planner.operator(4)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void oneCheapActionThatMeetsEverythingBeatsCountingUnmetFacts() {
    trial.add(Operator.builder("dear").effect(DONE.set(true), LOGS.set(1), COINS.set(1)).cost(0.5));
    trial.add(Operator.builder("prepare").effect(AXE.set(true)).cost(0.1));
    trial.add(
        Operator.builder("cheap")
            .requires(AXE.isTrue())
            .effect(DONE.set(true), LOGS.set(1), COINS.set(1))
            .cost(0.1));

    assertThat(trial.plan(DONE.isTrue(), LOGS.is(1), COINS.is(1)))
        .containsExactly("prepare", "cheap");
  }

  @Test
  void aGoalThatHoldsNeedsTheEmptyPlan() {
    assertThat(trial.plan(AXE.isFalse())).isEmpty();
    assertThat(trial.plan()).isEmpty();
    assertThat(planner.cost()).isZero();
    assertThat(planner.steps()).isEqualTo(1);
  }

  @Test
  void amongEqualsTheFirstListedWinsAndNoIdleStepIsAdded() {
    trial.add(Operator.builder("idle").effect(AXE.set(true)).cost(0));
    trial.add(Operator.builder("first").effect(DONE.set(true)));
    trial.add(Operator.builder("second").effect(DONE.set(true)));
    trial.add(Operator.builder("third").requires(AXE.isTrue()).effect(DONE.set(true)));

    assertThat(trial.plan(DONE.isTrue())).containsExactly("first");
  }

  @Test
  void effectsReadTheStateBeforeTheStep() {
    trial.facts.set(LOGS, 5);
    trial.add(Operator.builder("swap").effect(LOGS.set(COINS), COINS.set(LOGS)));

    assertThat(trial.plan(COINS.is(5), LOGS.is(0))).containsExactly("swap");
  }

  @Test
  void addingToAnUnknownFactIsImpossibleEvenIfTheGoalIgnoresIt() {
    IntKey tally = Key.ofInt("tally");
    trial.add(Operator.builder("work").effect(DONE.set(true), tally.plus(1)));

    assertThat(trial.search(DONE.isTrue())).isEqualTo(Outcome.NO_PLAN);
    trial.facts.set(tally, 0);
    assertThat(trial.plan(DONE.isTrue())).containsExactly("work");
  }

  @Test
  void largeCountsAreReachedWithoutTryingEveryMixture() {
    trial.add(Operator.builder("chop").effect(LOGS.plus(1)).cost(3));
    trial.add(Operator.builder("beg").effect(COINS.plus(1)).cost(2));

    assertThat(trial.plan(LOGS.atLeast(500), COINS.atLeast(500))).hasSize(1_000);
    assertThat(planner.cost()).isEqualTo(2_500);
  }

  @Test
  void anUnboundedCounterDoesNotHideAMissingFact() {
    trial.add(Operator.builder("chop").effect(LOGS.plus(1)));
    trial.add(Operator.builder("sell").effect(LOGS.minus(1), COINS.plus(1)));
    trial.add(
        Operator.builder("buy").requires(COINS.above(LOGS), AXE.isTrue()).effect(DONE.set(true)));

    assertThat(trial.search(DONE.isTrue())).isEqualTo(Outcome.NO_PLAN);
    assertThat(planner.steps()).isEqualTo(1);
    assertThat(trial.search(COINS.below(0))).isEqualTo(Outcome.NO_PLAN);
    assertThat(planner.steps()).isEqualTo(1);
  }

  @Test
  void aCounterThatOnlyRisesIsNotFollowedForEver() {
    trial.add(Operator.builder("chopTwo").effect(LOGS.plus(2)).cost(0));

    assertThat(trial.search(LOGS.is(7))).isEqualTo(Outcome.NO_PLAN);
  }

  @Test
  void theLimitIsItsOwnOutcome() {
    trial.add(Operator.builder("up").effect(LOGS.plus(2)));
    trial.add(Operator.builder("down").effect(LOGS.minus(2)));
    trial.plan(LOGS.is(2));

    assertThat(trial.search(Condition.of("seven", facts -> facts.get(LOGS) == 7, LOGS)))
        .isEqualTo(Outcome.LIMIT);
    assertThat(planner.steps()).isEqualTo(Planner.DEFAULT_LIMIT);
    assertThat(planner.length()).isZero();
    assertThatThrownBy(() -> planner.search(trial.task(), trial.facts, 0))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void hundredsOfFactsAndActionsAreNoLimit() {
    BoolKey last = AXE;
    trial.facts.set(AXE, true);
    for (int i = 0; i < 300; i++) {
      BoolKey next = Key.ofBool("stage" + i).initially(false);
      trial.add(
          Operator.builder("step" + i)
              .requires(last.isTrue())
              .effect(last.set(false), next.set(true)));
      last = next;
    }

    assertThat(trial.plan(last.isTrue())).hasSize(300).startsWith("step0").endsWith("step299");
  }

  @Test
  void irrelevantActionsCostNothingAndTheirKeysAreNeverRead() {
    trial.add(Operator.builder("chop").effect(LOGS.plus(1), COINS.set(0)));
    trial.add(Operator.builder("dance").requires(AXE.isFalse()).effect(DONE.set(true)).cost(0));
    trial.add(Operator.builder("burn").requires(AXE.isFalse()).effect(LOGS.minus(1)).cost(0));
    List<String> read = new ArrayList<>();
    RawFacts spy =
        new RawFacts() {
          @Override
          public long raw(KeyDef<?> key) {
            read.add(key.name());
            return 0;
          }
        };

    assertThat(planner.search(trial.task(LOGS.atLeast(3)), spy, 3)).isEqualTo(Outcome.FOUND);
    assertThat(read).containsExactly("logs");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, Double.NaN})
  void aBadExtraCostNamesItsOperatorAndLeavesThePlannerUsable(double bad) {
    trial.add(Operator.builder("fetch").effect(AXE.set(true)));
    trial.add(
        Operator.builder("mod:haggle")
            .requires(AXE.isTrue())
            .effect(DONE.set(true))
            .extraCost(facts -> bad));
    trial.plan(AXE.isTrue());

    assertThatThrownBy(() -> trial.search(DONE.isTrue()))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("mod:haggle");
    assertThat(planner.length()).isZero();
    assertThat(trial.plan(AXE.isTrue())).containsExactly("fetch");
  }

  @Test
  void anInfiniteExtraCostForbidsTheStepEvenAtAFactorOfZero() {
    trial.add(
        Operator.builder("swim")
            .effect(DONE.set(true))
            .extraCost(f -> Double.POSITIVE_INFINITY)
            .costFactor(0));

    assertThat(trial.search(DONE.isTrue())).isEqualTo(Outcome.NO_PLAN);
  }

  @Test
  void readingAnUndeclaredKeyIsAnError() {
    trial.add(
        Operator.builder("haul").effect(DONE.set(true)).extraCost(facts -> facts.get(LOGS), COINS));

    assertThatThrownBy(() -> trial.search(DONE.isTrue())).hasMessageContainingAll("haul", "'logs'");
    assertThatThrownBy(() -> trial.search(Condition.of("armed", facts -> facts.is(AXE))))
        .hasMessageContainingAll("armed", "'axe'");
  }

  @Test
  void aSearchFromInsideASearchIsRefused() {
    trial.add(
        Operator.builder("nest").effect(DONE.set(true)).extraCost(facts -> trial.plan().size()));

    assertThatThrownBy(() -> trial.search(DONE.isTrue())).hasMessageContaining("already");
  }

  @Test
  void theBuilderRefusesNonsense() {
    for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatThrownBy(() -> Operator.builder("x").cost(bad)).hasMessageContaining("cost of 'x'");
      assertThatThrownBy(() -> Operator.builder("x").costFactor(bad))
          .hasMessageContaining("factor of 'x'");
    }
    assertThatThrownBy(() -> Operator.builder("x").maxCandidates(0))
        .hasMessageContaining("at least 1");
    assertThatThrownBy(() -> Operator.builder("x").parameters(null, AXE))
        .hasMessageContaining("a place");
    assertThatThrownBy(() -> Operator.builder("x").effect(LOGS.plus(1), LOGS.set(2)).build())
        .hasMessageContaining("two effects on 'logs'");
    assertThatThrownBy(
            () -> Operator.builder("x").parameters(null, LOGS).effect(LOGS.plus(1)).build())
        .hasMessageContaining("its own parameter");
  }

  @Test
  void amongEqualWaysToAStepOnTheWayTheFirstListedWins() {
    trial.add(Operator.builder("borrow").effect(AXE.set(true)));
    trial.add(Operator.builder("fetch").effect(AXE.set(true)));
    trial.add(Operator.builder("chop").requires(AXE.isTrue()).effect(DONE.set(true)));

    assertThat(trial.plan(DONE.isTrue())).containsExactly("borrow", "chop");
  }

  @Test
  void oneStepIsEnoughForOneAction() {
    trial.add(Operator.builder("fetch").effect(AXE.set(true)).costFactor(-0.0));

    assertThat(planner.search(trial.task(AXE.isTrue()), trial.facts, 1)).isEqualTo(Outcome.FOUND);
    assertThat(String.valueOf(planner.cost(0))).isEqualTo("0.0");
  }

  @Test
  void aStepIsTakenOnlyToMakeALaterOneCheaper() {
    trial.facts.set(COINS, 9);
    trial.add(
        Operator.builder("haul")
            .effect(DONE.set(true))
            .extraCost(facts -> facts.get(COINS), COINS));
    trial.add(Operator.builder("unload").effect(COINS.set(0)));

    assertThat(trial.plan(DONE.isTrue())).containsExactly("unload", "haul");
  }

  @Test
  void aCopyCanTurnAFlagOff() {
    BoolKey lit = Key.ofBool("lit").initially(true);
    trial.add(Operator.builder("read").requires(lit.isTrue()).effect(DONE.set(true)));
    trial.add(Operator.builder("sleep").requires(lit.isFalse()).effect(LOGS.set(1)));
    trial.add(Operator.builder("copy").effect(lit.set(AXE)));

    assertThat(trial.plan(DONE.isTrue(), LOGS.is(1))).containsExactly("read", "copy", "sleep");
  }
}
