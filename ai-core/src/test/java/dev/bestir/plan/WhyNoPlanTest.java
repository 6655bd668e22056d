package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Effect;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WhyNoPlanTest {
  private static final BoolKey ORE = Key.ofBool("ore").initially(false);
  private static final BoolKey INGOT = Key.ofBool("ingot").initially(false);
  private static final BoolKey SWORD = Key.ofBool("sword").initially(false);
  private static final IntKey DEPTH = Key.ofInt("depth");

  private final Trial trial = new Trial();

  @BeforeEach
  void smithy() {
    trial.add(
        Operator.builder("forge")
            .requires(INGOT.isTrue())
            .effect(SWORD.set(true), INGOT.set(false)));
    trial.add(
        Operator.builder("smelt").requires(ORE.isTrue()).effect(INGOT.set(true), ORE.set(false)));
  }

  private String onlyReason(Condition... goal) {
    List<String> reasons = trial.why(goal);
    assertThat(reasons).hasSize(1);
    return reasons.get(0);
  }

  @Test
  void namesTheConditionThatNothingMeetsAndItsChain() {
    assertThat(onlyReason(SWORD.isTrue()))
        .isEqualTo(
            "Nothing can meet 'ore is true': no action brings it about, and ore is false."
                + " The goal needs 'sword is true'; for that, forge needs 'ingot is true';"
                + " for that, smelt needs 'ore is true'.");
  }

  @Test
  void saysNothingWhenThereIsAPlanAndKeepsTheLastOne() {
    trial.facts.set(ORE, true);
    trial.plan(INGOT.isTrue());

    assertThat(trial.why(SWORD.isTrue())).isEmpty();
    assertThat(trial.planner.length()).isEqualTo(1);
  }

  @Test
  void tellsApartEachWayThatATemplateFails() {
    trial.add(
        Operator.builder("mine")
            .parameters(null, DEPTH)
            .requires(DEPTH.below(9))
            .effect(ORE.set(true)));
    assertThat(onlyReason(SWORD.isTrue())).contains("mine has no candidates", "smelt needs");

    trial.offers.put("mine", out -> out.offer(12, 0));
    assertThat(onlyReason(SWORD.isTrue())).contains("mine has no candidate for which 'depth < 9'");

    trial.refused.add(12L);
    assertThat(onlyReason(SWORD.isTrue())).contains("mine has no candidate that is allowed now");

    trial.refused.add("mine");
    assertThat(onlyReason(SWORD.isTrue())).contains("mine is not allowed now");
  }

  @Test
  void namesAnUnknownFactOnce() {
    IntKey reach = Key.ofInt("reach").initially(3);
    trial.add(Operator.builder("mine").requires(reach.above(DEPTH)).effect(ORE.set(true)));

    assertThat(onlyReason(ORE.isTrue())).contains("'depth is known'", "depth is unknown");
  }

  @Test
  void namesACircle() {
    trial.add(Operator.builder("melt").requires(SWORD.isTrue()).effect(ORE.set(true)));

    assertThat(onlyReason(SWORD.isTrue())).contains("waiting on each other", "melt");
  }

  @Test
  void namesWhatRunsOut() {
    trial.facts.set(ORE, true);
    assertThat(onlyReason(SWORD.isTrue(), ORE.isTrue()))
        .contains("'sword is true' and 'ore is true' at once");

    BoolKey armed = Key.ofBool("armed");
    trial.add(
        Operator.builder("arm").requires(SWORD.isTrue(), INGOT.isTrue()).effect(armed.set(true)));
    assertThat(onlyReason(armed.isTrue()))
        .contains("arm never has 'sword is true' and 'ingot is true' at once");
  }

  @Test
  void namesAnInfiniteCost() {
    trial.add(
        Operator.builder("mine")
            .effect(ORE.set(true))
            .extraCost(facts -> Double.POSITIVE_INFINITY));

    assertThat(onlyReason(SWORD.isTrue())).contains("mine has an infinite cost");
  }

  @Test
  void doesNotPassTheLimitOffAsNoPlan() {
    trial.facts.set(DEPTH, 0);
    trial.add(Operator.builder("down").effect(DEPTH.plus(2)));
    trial.add(Operator.builder("up").effect(DEPTH.minus(2)));

    assertThat(onlyReason(Condition.of("odd", facts -> facts.get(DEPTH) % 2 != 0, DEPTH)))
        .contains("no proof that there is none");
    assertThat(onlyReason(DEPTH.is(1))).contains("the amounts don't add up to 'depth is 1'");
  }

  @Test
  void namesWhenACostIsInfinite() {
    trial.add(
        Operator.builder("mine")
            .requires(SWORD.isFalse())
            .effect(ORE.set(true))
            .extraCost(facts -> Double.POSITIVE_INFINITY));

    assertThat(onlyReason(ORE.isTrue())).contains("infinite cost whenever 'sword is false'");
  }

  @Test
  void namesTheConditionThatTurnedACandidateAway() {
    trial.add(
        Operator.builder("mine")
            .parameters(null, DEPTH)
            .requires(DEPTH.above(1), DEPTH.below(9))
            .effect(ORE.set(true)));
    trial.offers.put("mine", out -> out.offer(12, 0));

    assertThat(onlyReason(ORE.isTrue())).contains("no candidate for which 'depth < 9'");
  }

  @Test
  void namesAStepThatNeverGetsThereAmongManyConditionsThatHold() {
    trial.facts.set(DEPTH, 0);
    trial.add(Operator.builder("down").effect(DEPTH.plus(2)));
    Condition[] goal = new Condition[71];
    Arrays.setAll(goal, i -> i == 70 ? DEPTH.is(7) : Key.ofBool("cave" + i).isUnknown());

    assertThat(onlyReason(goal)).contains("down can be done, but never gets there");
  }

  @Test
  void doesNotBlameAnActionThatCouldNeverHelp() {
    IntKey rope = Key.ofInt("rope");
    trial.facts.set(DEPTH, 0);
    trial.facts.set(rope, 0);
    Map<Condition, Effect> useless =
        Map.of(
            DEPTH.is(1).or(ORE.isTrue()), DEPTH.set(2),
            DEPTH.above(rope), DEPTH.minus(1),
            DEPTH.below(rope), rope.minus(1),
            Condition.of("deep", facts -> facts.get(DEPTH) > 5, DEPTH), DEPTH.forget(),
            DEPTH.atLeast(1), DEPTH.plus(0),
            DEPTH.atMost(-1), DEPTH.plus(0));

    useless.forEach(
        (wanted, effect) -> {
          trial.operators.clear();
          trial.add(Operator.builder("fiddle").effect(effect));
          assertThat(onlyReason(wanted)).contains("no action brings it about");
        });
  }

  @Test
  void aChainOfMoreThanTwentyLinksLosesItsMiddle() {
    List<BoolKey> stages =
        IntStream.range(0, 30).mapToObj(i -> Key.ofBool("stage" + i).initially(false)).toList();
    for (int i = 1; i < stages.size(); i++) {
      trial.add(
          Operator.builder("step" + i)
              .requires(stages.get(i - 1).isTrue())
              .effect(stages.get(i).set(true)));
    }

    assertThat(onlyReason(stages.get(19).isTrue())).doesNotContain("...");
    assertThat(onlyReason(stages.get(29).isTrue()))
        .contains("needs 'stage20 is true'; ...; for that, step10 needs");
  }
}
