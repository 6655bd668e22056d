package dev.bestir.domain;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.engine.Rig;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeptUpGoalTest {
  private final Rig rig = Rig.strict();

  private Agent start(Tree swing) {
    return rig.start(
        "Work, Idle",
        "swing",
        words -> {
          words.goal("Work").keepsUp(DONE).availableWhen(DANGER.isFalse());
          words.goal("Idle").priority(45).runs(anHour());
          words.action("swing").effect(DONE.set(true)).runs(swing);
        });
  }

  @ParameterizedTest
  @CsvSource({"FULL, 0.1", "FULL, 0.73", "REDUCED, 0.73", "BACKGROUND, 3"})
  void onePlanFollowsAnotherWithoutAGapOrAChangeOfGoal(Detail tier, double length) {
    rig.tier = tier;
    start(seconds(length));
    rig.runUntil("begin swing");
    rig.run(100 * length + 0.05);
    assertThat(rig.count("succeeded swing")).isEqualTo(100);
    assertThat(rig.lines("goal")).containsExactly("goal Work");
  }

  @Test
  void aPlanThatTakesNoTimeDoesNotSpin() {
    start(rig.note("swung"));
    rig.run(10);
    assertThat(rig.count("swung")).isBetween(39, 41);
  }

  @Test
  void itEndsWhenItIsNoLongerAvailableAndAnOrderedStepDoesNotMeetItForGood() {
    Agent agent = start(seconds(1));
    agent.facts().set(DANGER, true);
    agent.setPlan(Order.Step.of("swing"));
    rig.run(3);
    assertThat(agent.goal()).isEqualTo("Idle");

    agent.setGoalEnabled("Idle", false);
    agent.facts().set(DANGER, false);
    rig.tick();
    assertThat(agent.goal()).isEqualTo("Work");
  }

  @Test
  void withAnEndItGoesOnUntilThatHoldsAndSoDoesAnOrderForIt() {
    Agent agent =
        rig.start(
            "Work",
            "swing",
            words -> {
              words.goal("Work").keepsUp(DONE, DANGER.isTrue());
              words.action("swing").effect(DONE.set(true)).runs(seconds(1));
            });
    int order = agent.order(Order.pursue("Work"));
    rig.run(5.5);
    assertThat(rig.count("succeeded swing")).isEqualTo(5);
    assertThat(agent.orderOutcome(order)).isNull();
    agent.facts().set(DANGER, true);
    rig.run(2);
    assertThat(agent.orderOutcome(order)).isEqualTo(Reason.DONE);
    assertThat(agent.goal()).isNull();
  }

  @Test
  void onlyABeliefCanBeKeptUp() {
    assertThatThrownBy(() -> rig.start("Work", "", words -> words.goal("Work").keepsUp(DANGER)))
        .hasMessageContaining("keeps up 'danger', which must be a belief");
  }
}
