package dev.bestir.engine;

import static dev.bestir.engine.Rig.anHour;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BudgetsTest {
  private static final IntKey COINS = Key.ofInt("coins").initially(0);

  private final Rig rig = Rig.strict();

  /** Boots agents whose every search takes about 100 steps, and who need one after each failure. */
  private void bootSavers(Tree earning) {
    rig.boot(
        "Save",
        "earn",
        words -> {
          words.goal("Save").wants(COINS.atLeast(100));
          words.action("earn").effect(COINS.plus(1)).runs(earning);
        });
  }

  private List<Long> turnsOfTheNext(int ticks) {
    Stats stats = rig.engine().stats();
    List<Long> turns = new ArrayList<>();
    for (int i = 0; i < ticks; i++) {
      long before = stats.turns();
      rig.tick();
      turns.add(stats.turns() - before);
    }
    return turns;
  }

  @Test
  void aCrowdThatWantsPlansAtOnceSharesTheBudgetAndAllAreServed() {
    bootSavers(anHour());
    List<Agent> crowd = rig.attachAll(1000);
    Stats stats = rig.engine().stats();
    rig.run(0.5);
    long stepsASearch = stats.searchSteps() / stats.searches();

    assertThat(stats.searchStepsGranted()).isEqualTo(50_000);
    assertThat(stats.searchSteps()).isBetween(45_000L, 50_000 + stepsASearch);
    assertThat(stats.backlog()).isEqualTo(1000 - stats.searches());
    assertThat(crowd.get(999).explain().toString()).contains("waiting for the search budget");

    rig.run((double) stepsASearch / 100);
    assertThat(crowd).extracting(Agent::goal).containsOnly("Save");
    assertThat(stats.maxSearchStepsInTick()).isLessThanOrEqualTo(5_000 + stepsASearch);
  }

  @Test
  void aLongCalmSavesUpOnlyACappedBurst() {
    bootSavers(anHour());
    rig.run(60);
    rig.attachAll(1000);
    rig.run(1);

    assertThat(rig.engine().stats().maxSearchStepsInTick()).isBetween(5_000L, 10_500L);
  }

  @Test
  void aStartedSearchFinishesAndItsOverrunIsRepaid() {
    rig.builder.searchBudget(20, 0);
    bootSavers(anHour());
    rig.attachAll(2);
    assertThat(rig.runUntil("goal Save")).isEqualTo(50);
    long overrun = rig.engine().stats().searchSteps();

    assertThat(rig.runUntil("2: goal Save")).isCloseTo(overrun * 1000 / 20, withinPercentage(10));
  }

  @Test
  void theBudgetGrowsWithThePopulation() {
    rig.builder.searchBudget(100, 2);
    rig.boot("", "", words -> {});
    rig.attachAll(500);
    rig.run(1);

    assertThat(rig.engine().stats().searchStepsGranted()).isEqualTo(1000);
  }

  @Test
  void anUnevenTickRateGetsTheSameBudget() {
    rig.boot("", "", words -> {});
    for (int i = 0; i < 200; i++) {
      rig.engine().tick(ofMillis(i % 2 == 0 ? 10 : 190));
    }

    assertThat(rig.engine().stats().searchStepsGranted()).isCloseTo(2_000_000, withinPercentage(2));
  }

  @Test
  void fullAgentsGoFirstButTheRestKeepAShare() {
    rig.builder
        .searchBudget(2_000, 0)
        .detail((entity, current) -> entity > 100 ? Detail.FULL : Detail.BACKGROUND);
    bootSavers(
        Trees.sequence(Trees.run("try", Context::reportProgress), Trees.fail(Reason.FAILED)));
    rig.attachAll(200);
    rig.run(120);

    Map<Boolean, List<String>> byNearness =
        rig.lines(": begin earn").stream()
            .collect(
                Collectors.partitioningBy(
                    line -> Integer.parseInt(line.substring(0, line.indexOf(':'))) > 100));
    List<String> near = requireNonNull(byNearness.get(true));
    List<String> far = requireNonNull(byNearness.get(false));
    assertThat((double) near.size() / far.size()).isBetween(2.5, 3.5);
    assertThat(Set.copyOf(near)).hasSize(100);
    assertThat(Set.copyOf(far)).hasSize(99);
  }

  @Test
  void anUrgentAgentDoesNotQueueBehindACrowdThatWaitsToSearch() {
    rig.builder
        .searchBudget(2_000, 0)
        .detail((entity, current) -> entity == 1 ? Detail.BACKGROUND : Detail.FULL);
    bootSavers(anHour());
    Agent urgent = rig.attach(1);
    urgent.setGoalEnabled("Save", false);
    LongStream.rangeClosed(2, 900).forEach(rig::attach);
    rig.run(3);

    urgent.setGoalEnabled("Save", true);

    assertThat(rig.runUntil("goal Save")).isLessThanOrEqualTo(250);
  }

  @Test
  void anUrgentAgentDoesNotQueueBehindItsOwnTierEither() {
    for (Detail tier : Detail.values()) {
      BudgetsTest each = new BudgetsTest();
      each.rig.tier = tier;
      each.rig.builder.searchBudget(500, 0);
      each.bootSavers(anHour());
      List<Agent> crowd = each.rig.attachAll(500);
      each.rig.run(3);

      crowd.get(400).order(Order.pursue("Save"));

      assertThat(each.rig.runUntil("401: goal Save")).as("%s", tier).isLessThanOrEqualTo(1_000);
    }
  }

  @Test
  void aCrowdSpawnedTogetherIsSpreadOverTheTicksOfItsCadence() {
    rig.tier = Detail.BACKGROUND;
    rig.boot("", "", words -> {});
    rig.attachAll(16_000);
    rig.run(2);

    List<Long> turns = turnsOfTheNext(160);
    assertThat(turns).allSatisfy(count -> assertThat(count).isBetween(60L, 140L));
    assertThat(turns.stream().mapToLong(count -> count).sum()).isEqualTo(16_000);
  }

  @Test
  void aStallsBacklogIsWorkedOffOverSeveralTicksWithPhasesKept() {
    rig.boot("", "", words -> {});
    rig.attachAll(10_000);
    rig.run(15);
    List<Long> calm = turnsOfTheNext(10);
    long before = rig.engine().stats().turns();

    rig.engine().tick(ofSeconds(5));

    assertThat(rig.engine().stats().turns() - before).isLessThan(2_500);
    assertThat(rig.engine().stats().backlog()).isGreaterThan(7_000);
    assertThat(turnsOfTheNext(40)).allSatisfy(count -> assertThat(count).isLessThan(2_500));
    assertThat(turnsOfTheNext(10)).isEqualTo(calm);
  }
}
