package dev.bestir.plan;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.plan.internal.SearchFingerprint;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Places here are points on a line. */
class TemplateTest {
  private static final PlaceKey AT = Key.ofPlace("at");
  private static final PlaceKey HOME = Key.ofPlace("home");
  private static final PlaceKey SPOT = Key.ofPlace("spot");
  private static final EntityKey BUSH = Key.ofEntity("bush");
  private static final BoolKey FED = Key.ofBool("fed").initially(false);

  private final Trial trial = new Trial();
  private final Planner planner = trial.planner;

  @BeforeEach
  void stand() {
    trial.facts.set(AT, 0);
    trial.facts.set(HOME, 100);
  }

  private static Operator.Builder walk(String name, PlaceKey to) {
    return Operator.builder(name)
        .effect(AT.set(to))
        .extraCost(facts -> (double) Math.abs(facts.get(AT) - facts.get(to)), AT, to);
  }

  private static Operator.Builder graze() {
    return walk("graze", SPOT).parameters(null, SPOT).effect(FED.set(true));
  }

  private void pastures(long... places) {
    trial.offers.put("graze", out -> Arrays.stream(places).forEach(place -> out.offer(place, 0)));
  }

  @Test
  void aWalkCostsFromWhereTheLastStepEnded() {
    trial.add(graze());
    trial.add(walk("goHome", HOME));
    pastures(-10, 60);

    assertThat(trial.plan(FED.isTrue())).containsExactly("graze");
    assertThat(planner.value(0)).isEqualTo(-10);
    assertThat(trial.plan(FED.isTrue(), AT.is(HOME))).containsExactly("graze", "goHome");
    assertThat(planner.value(0)).isEqualTo(60);
    assertThat(planner.cost(1)).isEqualTo(41);
  }

  @Test
  void theFactorScalesTheFixedTheCandidatesAndTheExtraCost() {
    trial.add(graze().parameters(BUSH, SPOT).cost(2).costFactor(3));
    trial.offers.put("graze", out -> out.offer(77, 10, 0.5));

    trial.plan(FED.isTrue());

    assertThat(planner.cost()).isEqualTo(37.5);
    assertThat(planner.entity(0)).isEqualTo(77);
    assertThat(planner.value(0)).isEqualTo(10);
  }

  @Test
  void theCapKeepsTheCheapestFromTheStartAndTheFirstAmongEquals() {
    trial.add(graze().maxCandidates(2));
    trial.add(walk("goHome", HOME));
    pastures(90, -20, -5, 20, 80);

    trial.plan(FED.isTrue(), AT.is(HOME));

    assertThat(planner.value(0)).as("20 would be on the way, but came after -20").isEqualTo(-5);
  }

  @Test
  void refusedAndUnfitCandidatesDoNotUseUpTheCap() {
    trial.add(graze().requires(SPOT.isNot(HOME)).maxCandidates(1));
    trial.refused.add(1L);
    pastures(1, 100, Key.NONE, 200, 300);

    trial.plan(FED.isTrue());

    assertThat(planner.value(0)).isEqualTo(200);
  }

  @Test
  void anOperatorThatIsNotAllowedGivesTheDearerWayItsTurn() {
    trial.add(graze());
    trial.add(Operator.builder("beg").effect(FED.set(true)).cost(50));
    pastures(1);
    trial.refused.add("graze");

    assertThat(trial.plan(FED.isTrue())).containsExactly("beg");
  }

  @Test
  void aTemplateIsGroundedOnceAndOnlyIfItCanMatter() {
    List<String> asked = new ArrayList<>();
    trial.add(graze());
    trial.add(walk("goHome", HOME));
    trial.add(
        Operator.builder("admire").parameters(BUSH, null).effect(Key.ofBool("glad").set(true)));
    trial.offers.put("admire", out -> asked.add("admire"));
    trial.offers.put("graze", out -> LongStream.range(1, 40).forEach(place -> out.offer(place, 0)));
    trial.offers.merge("graze", out -> asked.add("graze"), Consumer::andThen);

    trial.plan(FED.isTrue(), AT.is(HOME));

    assertThat(asked).containsExactly("graze");
  }

  @Test
  void aParameterHidesTheFactOnlyInItsOwnOperator() {
    trial.facts.set(SPOT, 7);
    trial.add(graze());
    trial.add(walk("goToSpot", SPOT));
    pastures(3);

    assertThat(trial.plan(FED.isTrue(), AT.is(SPOT))).containsExactly("graze", "goToSpot");
    assertThat(planner.cost()).isEqualTo(9);
  }

  @Test
  void misusedCandidatesThrowAndThePlannerCarriesOn() {
    List<Candidates> leaked = new ArrayList<>();
    trial.add(graze());
    for (Consumer<Candidates> misuse :
        List.<Consumer<Candidates>>of(
            out -> out.offer(1, -1), out -> out.offer(1, Double.NaN), out -> out.offer(1, 2, 0))) {
      trial.offers.put("graze", misuse.andThen(leaked::add));
      assertThatThrownBy(() -> trial.search(FED.isTrue()))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("graze");
    }
    trial.offers.put("graze", leaked::add);

    assertThat(trial.search(FED.isTrue())).isEqualTo(Outcome.NO_PLAN);
    assertThatThrownBy(() -> leaked.get(0).offer(1, 0)).hasMessageContaining("only while");
  }

  @Test
  void searchesAndFingerprintsAllocateNothing() {
    trial.add(graze().requires(Condition.of("far", facts -> facts.get(SPOT) > 2, SPOT)));
    trial.add(walk("goHome", HOME));
    Task task = trial.task(FED.isTrue(), AT.is(HOME).or(AT.isUnknown()));
    Grounding grounding =
        (operator, out) -> {
          for (int place = 20; place > 0; place--) {
            out.offer(place, 0);
          }
        };
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      planner.search(task, trial.facts, grounding, Planner.DEFAULT_LIMIT);
      SearchFingerprint.of(planner, task, RawFacts.of(trial.facts), grounding);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(planner.length()).isEqualTo(2);
    assertThat(least).isZero();
  }

  @Test
  void aTemplateMayTakeAnEntityAlone() {
    trial.add(Operator.builder("pick").parameters(BUSH, null).effect(FED.set(true)));
    for (Consumer<Candidates> offer :
        List.<Consumer<Candidates>>of(out -> out.offer(7, 0), out -> out.offer(7, Key.NONE, 0))) {
      trial.offers.put("pick", offer);
      trial.plan(FED.isTrue());

      assertThat(List.of(planner.entity(0), planner.value(0))).containsExactly(7L, Key.NONE);
    }

    trial.offers.put("pick", out -> out.offer(7, 8, 0));
    assertThatThrownBy(() -> trial.search(FED.isTrue())).hasMessageContaining("was given two");
  }

  @Test
  void aTemplateWithTwoParametersRefusesOneArgument() {
    trial.add(graze().parameters(BUSH, SPOT));
    pastures(1);

    assertThatThrownBy(() -> trial.search(FED.isTrue())).hasMessageContaining("was given one");
  }

  @Test
  void aConditionOnACandidateIsJudgedWhenItsStepComes() {
    IntKey coins = Key.ofInt("coins").between(0, 9).initially(0);
    IntKey price = Key.ofInt("price");
    trial.add(
        Operator.builder("buy")
            .parameters(null, price)
            .requires(coins.atLeast(price))
            .effect(FED.set(true)));
    trial.add(Operator.builder("earn").effect(coins.plus(1)));
    trial.offers.put("buy", out -> out.offer(2, 0));

    assertThat(trial.plan(FED.isTrue())).containsExactly("earn", "earn", "buy");
  }

  @Test
  void theCapDoesNotAskForACostWhoseKeysAreNotKnownYet() {
    trial.facts.forget(AT);
    trial.add(
        graze()
            .extraCost(facts -> facts.knows(AT) ? 0 : 100.0 - facts.get(SPOT), AT, SPOT)
            .maxCandidates(1));
    trial.add(Operator.builder("wake").effect(AT.set(HOME)));
    pastures(90, 99, 10);

    assertThat(trial.plan(FED.isTrue())).containsExactly("wake", "graze");
    assertThat(planner.value(1)).isEqualTo(90);
  }

  @Test
  void eachTemplateHasItsOwnCapHoweverManyCandidatesAndFactsThereAre() {
    BoolKey picked = Key.ofBool("picked").initially(false);
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      int bushes = 1 + random.nextInt(20);
      int cap = 1 + random.nextInt(20);
      List<Long> places = random.longs(-30, 30).distinct().limit(25).boxed().toList();
      List<Long> kept = places.stream().sorted(comparing(Math::abs)).limit(cap).toList();
      Trial each = new Trial();
      Operator.Builder pick =
          Operator.builder("pick").parameters(BUSH, null).effect(picked.set(true));
      IntStream.range(0, seed).forEach(i -> pick.requires(Key.ofBool("busy" + i).isUnknown()));
      each.add(pick.maxCandidates(bushes));
      each.add(graze().requires(FED.isFalse(), picked.isTrue()).maxCandidates(cap));
      each.offers.put("pick", out -> LongStream.range(0, bushes).forEach(id -> out.offer(id, 0)));
      each.offers.put("graze", out -> places.forEach(place -> out.offer(place, 0)));
      each.facts.set(AT, 0);
      Task task = each.task(FED.isTrue(), AT.is(HOME));

      assertThat(places)
          .as("seed %d", seed)
          .filteredOn(
              place -> {
                each.facts.set(HOME, place);
                return each.planner.search(task, each.facts, each, 100) == Outcome.FOUND;
              })
          .containsExactlyInAnyOrderElementsOf(kept);
    }
  }
}
