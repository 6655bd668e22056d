package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FingerprintTest {
  private final RealKey hunger = Key.ofReal("hunger").initially(70);
  private final IntKey coins = Key.ofInt("coins").initially(0);
  private final IntKey hour = Key.ofInt("hour").initially(9);
  private final PlaceKey at = Key.ofPlace("at");
  private final PlaceKey spot = Key.ofPlace("spot");
  private final EntityKey stall = Key.ofEntity("stall");
  private final Trial trial = new Trial();

  FingerprintTest() {
    trial.add(
        Operator.builder("dine")
            .parameters(stall, spot)
            .requires(coins.atLeast(2), hour.below(22))
            .effect(hunger.minus(30), coins.minus(2), at.set(spot))
            .extraCost(facts -> facts.get(at) > 1_000 ? Double.POSITIVE_INFINITY : 1, at));
    trial.facts.set(at, 5);
    trial.facts.set(coins, 2);
    stalls(1, 2);
  }

  private void stalls(long... ids) {
    long drift = trial.facts.version();
    trial.offers.put("dine", out -> Arrays.stream(ids).forEach(id -> out.offer(id, id + drift, 0)));
  }

  private long fingerprint() {
    return trial.fingerprint(hunger.below(20));
  }

  @Test
  void driftAndIrrelevantFactsLeaveItAlone() {
    long before = fingerprint();

    trial.facts.set(hunger, 71.5);
    trial.facts.set(at, 6);
    trial.facts.set(hour, 10);
    trial.facts.set(Key.ofBool("raining"), true);
    stalls(2, 1);

    assertThat(fingerprint()).isEqualTo(before);
  }

  @Test
  void whateverMayDecideMovesIt() {
    Set<Long> seen = new HashSet<>(Set.of(fingerprint()));
    List<Runnable> changes =
        List.of(
            () -> trial.facts.set(coins, 4),
            () -> stalls(1, 2, 3),
            () -> stalls(1, 2, 4),
            () -> trial.refused.add(1L),
            () -> trial.facts.set(at, 2_000),
            () -> trial.refused.add("dine"),
            () -> trial.facts.set(hour, 23),
            () -> trial.facts.forget(at),
            () -> trial.facts.set(hunger, 10));
    for (Runnable change : changes) {
      change.run();
      assertThat(seen.add(fingerprint())).as("change %d", changes.indexOf(change)).isTrue();
    }
  }

  @Test
  void itDoesNotDependOnWhichKeysWereMadeFirst() {
    assertThat(new FingerprintTest().fingerprint()).isEqualTo(fingerprint());
  }

  @Test
  void itLeavesTheLastPlanAlone() {
    trial.plan(hunger.below(50));
    stalls(9);

    fingerprint();

    assertThat(trial.planner.entity(0)).isEqualTo(1);
  }

  @Test
  void aDriftThatOpensOrClosesAStepMovesIt() {
    RealKey tide = Key.ofReal("tide").initially(0);
    BoolKey across = Key.ofBool("across").initially(false);
    trial.add(Operator.builder("wait").effect(tide.minus(1)));
    trial.add(
        Operator.builder("wade")
            .effect(across.set(true))
            .extraCost(facts -> facts.get(tide) > 9 ? Double.POSITIVE_INFINITY : 1, tide));
    trial.add(
        Operator.builder("ford")
            .parameters(stall, null)
            .requires(Condition.of("shallow", f -> f.get(tide) < f.get(stall), tide, stall))
            .effect(across.set(true)));
    trial.offers.put("ford", out -> LongStream.of(2, 4).forEach(id -> out.offer(id, 0)));

    assertThat(
            DoubleStream.of(1, 3, 5, 11)
                .mapToObj(
                    level -> {
                      trial.facts.set(tide, level);
                      return trial.fingerprint(across.isTrue());
                    }))
        .doesNotHaveDuplicates();
  }

  @Test
  void aDriftInTheCostOfAStepThatCannotBeTakenYetLeavesItAlone() {
    trial.add(Operator.builder("beg").effect(coins.plus(1)));
    trial.facts.set(coins, 0);
    long before = fingerprint();
    trial.facts.set(at, 2_000);

    assertThat(fingerprint()).isEqualTo(before);
  }

  @Test
  void itDoesNotDependOnThePlannersEarlierSearches() {
    long before = fingerprint();
    stalls(5, 6, 7, 8);
    trial.plan(hunger.below(50));
    stalls(1, 2);

    assertThat(fingerprint()).isEqualTo(before);
  }

  @Test
  void aSearchFromInsideItIsRefused() {
    trial.offers.put("dine", out -> trial.plan());

    assertThatThrownBy(this::fingerprint).hasMessageContaining("already");
  }
}
