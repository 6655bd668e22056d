package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.fleeing;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.uninterruptible;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Effect;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Detail;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThinkingTest {
  private static final RealKey URGE = Key.ofReal("urge");
  private static final BoolKey FOOD = Key.ofBool("food").initially(false);

  private final Rig rig = Rig.strict();

  private static void eating(Vocabulary words) {
    words.hostWrites(FOOD, URGE);
    words.action("eat").requires(FOOD.isTrue()).effect(DONE.set(true)).runs(seconds(1));
    words.goal("Potter").priority(10).runs(seconds(2));
  }

  private Agent hungry() {
    return rig.start(
        "Eat, Potter",
        "eat",
        words -> {
          eating(words);
          words.goal("Eat").wants(DONE.isTrue());
        });
  }

  @Test
  void theFirstThinkWaitsForTheFirstLookOfEverySense() {
    BoolKey lost = Key.ofBool("lost");
    rig.start(
            "Panic, Stroll",
            "",
            words -> {
              words
                  .sense("compass", context -> context.set(lost, false))
                  .writes(lost)
                  .every(ofSeconds(60));
              words.goal("Panic").priority(90).availableWhen(lost.isUnknown()).runs(anHour());
              words.goal("Stroll").runs(anHour());
            })
        .wake();
    rig.run(1);

    assertThat(rig.lines("goal")).containsExactly("goal Stroll");
  }

  @Test
  void unknownIsNeitherZeroNorFalse() {
    BoolKey rain = Key.ofBool("rain");
    Agent agent =
        rig.start(
            "Dry, Calm, Idle",
            "",
            words -> {
              words.hostWrites(rain, URGE);
              words.goal("Dry").availableWhen(rain.isFalse()).runs(anHour());
              words.goal("Calm").availableWhen(URGE.atMost(1)).runs(anHour());
              words.goal("Idle").consider(URGE, Curve.inverse(0, 1)).runs(anHour());
            });
    rig.run(1);
    assertThat(agent.goal()).isNull();

    agent.facts().set(rain, false);
    rig.run(0.5);
    assertThat(agent.goal()).isEqualTo("Dry");
  }

  @Test
  void aGoalThatIsAlreadyTrueIsNotChosenAndOneThatComesTrueIsDropped() {
    Agent agent =
        rig.start(
            "Find",
            "search",
            words -> {
              words.hostWrites(FOOD);
              words.goal("Find").wants(FOOD.isTrue());
              words.action("search").effect(FOOD.set(true)).runs(anHour());
            });
    agent.facts().set(FOOD, true);
    rig.run(2);
    assertThat(rig.engine().stats().searches()).isZero();

    agent.facts().set(FOOD, false);
    rig.run(1);
    agent.facts().set(FOOD, true);
    rig.run(1);
    assertThat(rig.diary)
        .containsExactly("goal Find", "begin search", "cancelled search, goal met", "goal none");
  }

  @Test
  void rankDecidesBeforeScore() {
    Agent agent =
        rig.start(
            "Work, Duty, Flee",
            "",
            words -> {
              words.hostWrites(FOOD);
              words.goal("Work").priority(100).runs(anHour());
              words
                  .goal("Duty")
                  .rank(Rank.ORDER)
                  .priority(2)
                  .availableWhen(FOOD.isTrue())
                  .runs(anHour());
              fleeing(words);
            });
    for (BoolKey key : List.of(FOOD, DANGER)) {
      rig.run(1);
      agent.facts().set(key, true);
    }
    rig.run(1);

    assertThat(rig.lines("goal ")).containsExactly("goal Work", "goal Duty", "goal Flee");
    assertThat(rig.diary).contains("cancelled Work, better goal");
  }

  @Test
  void aRivalMustBeatTheRunningGoalByItsBonus() {
    Agent agent =
        rig.start(
            "Work, Play",
            "",
            words -> {
              words.hostWrites(URGE);
              words.goal("Work").priority(40).runs(anHour());
              words.goal("Play").priority(80).consider(URGE, Curve.linear(0, 80)).runs(anHour());
            });
    List<String> goals = new ArrayList<>();
    for (double urge : new double[] {39, 54, 56, 26, 24}) {
      agent.facts().set(URGE, urge);
      rig.run(0.5);
      goals.add(agent.goal());
    }

    assertThat(goals).containsExactly("Work", "Work", "Play", "Play", "Work");
  }

  @Test
  void twoCheapStepsBeatOneThatSetsAllFourFacts() {
    List<BoolKey> four =
        Stream.of("a", "b", "c", "d").map(name -> Key.ofBool(name).initially(false)).toList();
    Effect[] all = four.stream().map(key -> key.set(true)).toArray(Effect[]::new);
    Agent agent =
        rig.start(
            "All",
            "dear, cheap, unlock",
            words -> {
              words.goal("All").wants(four.stream().map(BoolKey::isTrue).toArray(Condition[]::new));
              words.action("dear").effect(all).cost(3).runs(anHour());
              words.action("cheap").requires(DONE.isTrue()).effect(all).runs(anHour());
              words.action("unlock").effect(DONE.set(true)).runs(anHour());
            });
    rig.run(10);

    assertThat(agent.explain().plan())
        .extracting(step -> step.action() + " " + step.cost())
        .containsExactly("unlock 1.0", "cheap 1.0");
    assertThat(rig.engine().stats().searches()).as("a live plan is kept").isEqualTo(1);
  }

  @Test
  void aHungryAgentDoesSomethingElseAndEatsSoonAfterFoodAppears() {
    Agent agent = hungry();
    rig.run(10);
    assertThat(rig.engine().stats().searches()).isBetween(1L, 3L);
    assertThat(rig.count("succeeded Potter")).isEqualTo(4);

    agent.facts().set(FOOD, true);
    assertThat(rig.runUntil("begin eat")).isLessThanOrEqualTo(500);
  }

  @Test
  void retriesBackOffToAMinuteWhileNothingChangesButNoticeAChange() {
    Agent agent = hungry();
    List<Long> gaps = Stream.generate(() -> rig.runUntil("shelved Eat, no plan")).limit(9).toList();
    assertThat(gaps.get(1)).isBetween(5_000L, 5_500L);
    assertThat(gaps.get(2)).isBetween(7_500L, 10_500L);
    assertThat(gaps.subList(5, 9)).allSatisfy(gap -> assertThat(gap).isBetween(45_000L, 60_500L));

    rig.run(6);
    agent.facts().set(FOOD, true);
    assertThat(rig.runUntil("begin eat")).isLessThanOrEqualTo(500);
  }

  @Test
  void aShelvedGoalWaitsAtLeastTwoThinksOfItsTierUnlessSomethingChanges() {
    rig.tier = Detail.BACKGROUND;
    Agent agent = hungry();
    rig.tick();
    assertThat(rig.runUntil("shelved Eat, no plan")).isBetween(16_000L, 24_000L);

    agent.facts().set(FOOD, true);
    assertThat(rig.runUntil("begin eat")).isLessThanOrEqualTo(2_000);
  }

  @Test
  void hungerHoveringAtItsThresholdWithNoFoodDoesNotFlicker() {
    Agent agent =
        rig.start(
            "Eat, Potter",
            "eat",
            words -> {
              eating(words);
              words.goal("Eat").availableWhen(URGE.atLeast(50)).wants(DONE.isTrue());
            });
    for (int i = 0; i < 200; i++) {
      agent.facts().set(URGE, i % 2 == 0 ? 49.9 : 50.1);
      rig.run(0.5);
    }

    assertThat(rig.lines("goal ")).hasSizeLessThanOrEqualTo(5);
    assertThat(rig.count("succeeded Potter")).isEqualTo(49);
  }

  @Test
  void oneThinkGetsPastEveryGoalThatHasNoPlan() {
    rig.start(
        "A, B, C, D, Potter",
        "eat",
        words -> {
          eating(words);
          Stream.of("A", "B", "C", "D").forEach(name -> words.goal(name).wants(DONE.isTrue()));
        });
    rig.tick();
    assertThat(rig.diary).hasSize(6).endsWith("shelved D, no plan", "goal Potter", "begin Potter");
  }

  @Test
  void aSearchLimitIsNotPassedOffAsNoPlan() {
    IntKey coins = Key.ofInt("coins").initially(0);
    rig.builder.searchLimit(20);
    Agent agent =
        rig.start(
            "Save",
            "earn",
            words -> {
              words.goal("Save").wants(coins.atLeast(200));
              words.action("earn").effect(coins.plus(1)).runs(seconds(1));
            });
    rig.run(4);

    assertThat(rig.diary).containsExactly("shelved Save, search limit");
    assertThat(agent.explain().goals().get(0).verdict())
        .isEqualTo(Explanation.Verdict.SEARCH_LIMIT);
    assertThat(rig.engine().stats().searchesAtLimit()).isEqualTo(1);
    assertThat(rig.engine().stats().searchesWithNoPlan()).isZero();
  }

  @Test
  void aThresholdStartsATreeButNeitherEndsItNorStartsItAgain() {
    Agent agent =
        rig.start(
            "Roam",
            "",
            words -> {
              words.hostWrites(URGE);
              words.goal("Roam").startsWhen(URGE.atLeast(50)).runs(seconds(3));
            });
    agent.facts().set(URGE, 50);
    rig.tick();
    agent.facts().set(URGE, 0);
    rig.run(10);

    assertThat(rig.diary).containsExactly("goal Roam", "begin Roam", "succeeded Roam", "goal none");
  }

  @Test
  void aGoalRestsAfterItHasRunToItsEnd() {
    rig.start("Sing", "", words -> words.goal("Sing").restsFor(ofSeconds(7)).runs(seconds(1)));
    rig.runUntil("succeeded Sing");

    assertThat(rig.runUntil("begin Sing")).isBetween(7_000L, 7_500L);
  }

  @Test
  void aBetterGoalWaitsForAnUninterruptibleStretchButNoLongerThanItsLimit() {
    Agent agent =
        rig.start(
            "Smash, Flee",
            "",
            words -> {
              words.goal("Smash").runs(uninterruptible(ofSeconds(2), anHour()));
              fleeing(words);
            });
    rig.tick();
    agent.facts().set(DANGER, true);

    assertThat(rig.runUntil("goal Flee")).isEqualTo(2_000);
  }

  @Test
  void aPlayerSwitchesGoalsOffAndShiftsPrioritiesWithinBounds() {
    Agent agent =
        rig.start(
            "Work, {name: Play, base_priority: 10}",
            "",
            words -> {
              words.goal("Work").priority(80).runs(anHour());
              words.goal("Play").priority(99).runs(anHour());
            });
    agent.setPriorityShift("Play", Double.POSITIVE_INFINITY);
    agent.setPriorityShift("Work", Double.NaN);
    assertThat(agent.explain().goals())
        .extracting(Explanation.Goal::score)
        .containsExactly(0.8, 0.6);

    agent.setGoalEnabled("Work", false);
    rig.tick();
    assertThat(agent.goal()).isEqualTo("Play");
    agent.setGoalEnabled("Work", true);
    rig.tick();
    assertThat(agent.goal()).isEqualTo("Work");
  }
}
