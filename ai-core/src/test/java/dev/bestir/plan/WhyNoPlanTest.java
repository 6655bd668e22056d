package dev.bestir.plan;

import static dev.bestir.plan.Operator.builder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import java.util.List;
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
    trial.add(builder("forge").requires(INGOT.isTrue()).effect(SWORD.set(true), INGOT.set(false)));
    trial.add(builder("smelt").requires(ORE.isTrue()).effect(INGOT.set(true), ORE.set(false)));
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
        builder("mine").parameters(null, DEPTH).requires(DEPTH.below(9)).effect(ORE.set(true)));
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
    trial.add(builder("mine").requires(reach.above(DEPTH)).effect(ORE.set(true)));

    assertThat(onlyReason(ORE.isTrue())).contains("'depth is known'", "depth is unknown");
  }

  @Test
  void namesACircle() {
    trial.add(builder("melt").requires(SWORD.isTrue()).effect(ORE.set(true)));

    assertThat(onlyReason(SWORD.isTrue())).contains("waiting on each other", "melt");
  }

  @Test
  void namesWhatRunsOut() {
    trial.facts.set(ORE, true);
    assertThat(onlyReason(SWORD.isTrue(), ORE.isTrue()))
        .contains("'sword is true' and 'ore is true' at once");

    BoolKey armed = Key.ofBool("armed");
    trial.add(builder("arm").requires(SWORD.isTrue(), INGOT.isTrue()).effect(armed.set(true)));
    assertThat(onlyReason(armed.isTrue()))
        .contains("arm never has 'sword is true' and 'ingot is true' at once");
  }

  @Test
  void namesAnInfiniteCost() {
    trial.add(builder("mine").effect(ORE.set(true)).extraCost(facts -> Double.POSITIVE_INFINITY));

    assertThat(onlyReason(SWORD.isTrue())).contains("mine has an infinite cost");
  }

  @Test
  void doesNotPassTheLimitOffAsNoPlan() {
    trial.facts.set(DEPTH, 0);
    trial.add(builder("down").effect(DEPTH.plus(2)));
    trial.add(builder("up").effect(DEPTH.minus(2)));

    assertThat(onlyReason(DEPTH.is(1))).contains("no proof that there is none");
  }
}
