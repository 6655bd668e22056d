package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.fleeing;
import static dev.bestir.engine.Rig.seconds;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Explanation.TreeNode;
import dev.bestir.engine.Explanation.Verdict;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  private static final RealKey COLD = Key.ofReal("cold").initially(30);
  private static final BoolKey SHOP_OPEN = Key.ofBool("shop_open").initially(false);
  private static final BoolKey HAS_FLOUR = Key.ofBool("has_flour").initially(false);
  private static final BoolKey HAS_BREAD = Key.ofBool("has_bread").initially(false);
  private static final BoolKey HAS_WOOD = Key.ofBool("has_wood").initially(false);

  private final Rig rig = Rig.strict();
  private final Agent agent =
      rig.start(
          "Bake, Warm, Flee, Calm, Sing, Idle, Gamble",
          "buy, bake, chop, light",
          ExplanationTest::cottage);

  private static void cottage(Vocabulary words) {
    fleeing(words);
    words.hostWrites(COLD, SHOP_OPEN);
    words.goal("Bake").priority(90).wants(HAS_BREAD.isTrue());
    words.goal("Warm").priority(80).consider(COLD, Curve.linear(0, 60)).wants(DONE.isTrue());
    words.goal("Calm").wants(DANGER.isFalse()).runs(anHour());
    words.goal("Sing").priority(70).restsFor(ofSeconds(60)).runs(seconds(1));
    words.goal("Idle").priority(5).runs(anHour());
    words.goal("Gamble").runs(anHour());
    words.action("buy").requires(SHOP_OPEN.isTrue()).effect(HAS_FLOUR.set(true)).runs(anHour());
    words.action("bake").requires(HAS_FLOUR.isTrue()).effect(HAS_BREAD.set(true)).runs(anHour());
    words
        .action("chop")
        .requires(COLD.atMost(40))
        .effect(HAS_WOOD.set(true))
        .cost(4)
        .runs(seconds(10));
    words.action("light").requires(HAS_WOOD.isTrue()).effect(DONE.set(true)).cost(2).runs(anHour());
  }

  @BeforeEach
  void liveForTwoSeconds() {
    agent.setGoalEnabled("Gamble", false);
    rig.run(2);
  }

  private Explanation.Goal goal(String name) {
    return agent.explain().goals().stream()
        .filter(goal -> goal.name().equals(name))
        .findAny()
        .orElseThrow();
  }

  @Test
  void saysWhyEachGoalLostAndUntilWhen() {
    assertThat(
            agent.explain().goals().stream()
                .collect(Collectors.toMap(Explanation.Goal::name, Explanation.Goal::verdict)))
        .isEqualTo(
            Map.of(
                "Warm",
                Verdict.RUNNING,
                "Bake",
                Verdict.NO_PLAN,
                "Flee",
                Verdict.UNAVAILABLE,
                "Calm",
                Verdict.ALREADY_TRUE,
                "Sing",
                Verdict.SET_ASIDE,
                "Idle",
                Verdict.OUTSCORED,
                "Gamble",
                Verdict.SWITCHED_OFF));
    assertThat(goal("Sing").until()).isEqualTo(61_050);
    assertThat(goal("Flee").why()).singleElement().asString().contains("danger");
  }

  @Test
  void givesAScoreWithWhatItIsMadeOf() {
    assertThat(goal("Warm").score()).isCloseTo(0.8 * 0.5 + 0.15, within(1e-12));
    assertThat(goal("Warm").factors())
        .extracting(Explanation.Factor::name, Explanation.Factor::input, Explanation.Factor::value)
        .containsExactly(
            tuple("priority", "80", 0.8), tuple("cold", "30", 0.5), tuple("running", "", 0.15));
  }

  @Test
  void namesTheConditionThatNothingCanMeetAndTheChainThatNeededIt() {
    assertThat(String.join("\n", goal("Bake").why()))
        .contains("has_bread", "bake", "has_flour", "buy", "shop_open");
  }

  @Test
  void givesThePlanWithItsCostsAndTheFactsThatMadeItValid() {
    List<Explanation.Step> plan = agent.explain().plan();

    assertThat(plan).extracting(Explanation.Step::cost).containsExactly(4.0, 2.0);
    assertThat(plan.get(0).because()).singleElement().asString().contains("cold is 30");
    assertThat(plan.get(1).because()).singleElement().asString().contains("by step 1, chop");
  }

  @Test
  void givesTheRunningLeafWithItsAgeAndWakeTime() {
    assertThat(agent.explain().tree())
        .extracting(
            TreeNode::depth,
            TreeNode::label,
            TreeNode::running,
            TreeNode::startedAt,
            TreeNode::wakesAt)
        .containsExactly(tuple(0, "wait 10 s", true, 1_050L, 11_050L));
    assertThat(agent.explain().toString())
        .contains("wait 10 s, started 0.95 s ago, wakes in 9.05 s");
  }
}
