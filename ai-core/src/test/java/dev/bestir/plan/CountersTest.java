package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner.Outcome;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountersTest {
  private static final IntKey LOGS = Key.ofInt("logs").initially(0);
  private static final BoolKey AXE = Key.ofBool("axe").initially(false);

  private final Trial trial = new Trial();

  @ParameterizedTest
  @ValueSource(ints = {-2, -1, 1, 2})
  void oneThatMovesOneWayMeetsEachComparisonWhenItShouldOrIsKnownNeverTo(int stride) {
    trial.add(Operator.builder("work").effect(LOGS.plus(stride), AXE.set(true)));
    for (int n : IntStream.rangeClosed(-3, 3).toArray()) {
      Map<Condition, IntPredicate> comparisons =
          Map.of(
              LOGS.atLeast(n), logs -> logs >= n,
              LOGS.atMost(n), logs -> logs <= n,
              LOGS.above(n), logs -> logs > n,
              LOGS.below(n), logs -> logs < n,
              LOGS.is(n), logs -> logs == n,
              LOGS.isNot(n), logs -> logs != n);
      comparisons.forEach(
          (wanted, plain) -> {
            int length =
                IntStream.range(1, 9).filter(times -> plain.test(times * stride)).min().orElse(0);

            assertThat(trial.search(AXE.isTrue(), wanted))
                .as("%s", wanted)
                .isEqualTo(length == 0 ? Outcome.NO_PLAN : Outcome.FOUND);
            assertThat(trial.planner.length()).as("%s", wanted).isEqualTo(length);
          });
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1})
  void resetsAddsOfZeroAndIrrelevantActionsDoNotMakeItEndless(int way) {
    trial.add(Operator.builder("work").effect(LOGS.plus(way)));
    trial.add(Operator.builder("reset").effect(LOGS.set(-way), AXE.set(true)));
    trial.add(Operator.builder("idle").effect(LOGS.plus(0), AXE.set(true)));
    trial.add(Operator.builder("undo").effect(LOGS.minus(way)));
    Condition never = Condition.of("never", facts -> false, AXE);

    assertThat(trial.search(way > 0 ? LOGS.atLeast(3) : LOGS.atMost(-3), never))
        .isEqualTo(Outcome.NO_PLAN);
  }

  @Test
  void aToolIsFetchedIfItMakesEachUnitCheaper() {
    trial.add(Operator.builder("gather").effect(LOGS.plus(2)));
    trial.add(Operator.builder("fetch").effect(AXE.set(true)).cost(2));
    trial.add(Operator.builder("fell").requires(AXE.isTrue()).effect(LOGS.plus(10)));

    assertThat(trial.plan(LOGS.atLeast(20))).containsExactly("fetch", "fell", "fell");
  }

  @Test
  void aBundleLosesToSinglesThatAreOnlyALittleCheaper() {
    trial.add(Operator.builder("buy").effect(LOGS.plus(3)).cost(3.25));
    trial.add(Operator.builder("chop").effect(LOGS.plus(1)));

    assertThat(trial.plan(LOGS.atLeast(3))).containsExactly("chop", "chop", "chop");
  }
}
