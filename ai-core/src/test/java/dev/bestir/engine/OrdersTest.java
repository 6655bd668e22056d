package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.THING;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.fleeing;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.fail;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Vocabulary;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OrdersTest {
  private static final Order.Step BOW = Order.Step.of("bow");
  private static final Order.Step DIG = Order.Step.of("dig");
  private static final Reason NO_ROUTE = Reason.of("no route");

  private final Rig rig = Rig.strict();
  private final Agent agent = rig.start("Idle, Flee, Dig", "dig, trip, greet", OrdersTest::serving);

  private static void serving(Vocabulary words) {
    fleeing(words);
    words.goal("Idle").priority(100).runs(anHour());
    words.goal("Dig").priority(0).wants(DONE.isTrue());
    words.action("dig").requires(DANGER.isFalse()).effect(DONE.set(true)).runs(seconds(2));
    words.action("bow").byOrderOnly().runs(seconds(1));
    words.action("trip").runs(fail(NO_ROUTE));
    words.action("greet").forEach(THING, (context, out) -> {}).runs(seconds(1));
  }

  @BeforeEach
  void settleIntoIdling() {
    rig.tier = Detail.BACKGROUND;
    rig.run(1);
    rig.diary.clear();
  }

  @Test
  void aPlanDisplacesAnyOrdinaryGoalOnTheNextTickAndReportsItsOutcome() {
    int order = agent.setPlan(BOW, DIG);
    rig.tick();
    assertThat(agent.orderOutcome(order)).isNull();
    assertThat(agent.explain().order()).isEqualTo("bow, then dig");
    rig.run(3);

    assertThat(rig.diary)
        .containsExactly(
            "cancelled Idle, new order",
            "goal Obey",
            "begin bow",
            "succeeded bow",
            "begin dig",
            "succeeded dig",
            "order 1, done",
            "goal Idle",
            "begin Idle");
    assertThat(agent.orderOutcome(order)).isEqualTo(Reason.DONE);
  }

  @Test
  void anOrderResumesAfterAnEmergencyAtTheStepThatWasBroken() {
    agent.setPlan(BOW, DIG);
    rig.run(2);
    agent.facts().set(DANGER, true);
    rig.run(5);
    agent.facts().set(DANGER, false);
    rig.runUntil("order 1, done");

    assertThat(rig.lines("begin"))
        .containsExactly("begin bow", "begin dig", "begin Flee", "begin dig", "begin Idle");
  }

  @Test
  void anUnbreakableOrderIgnoresAnEmergency() {
    agent.order(Order.hold().unbreakable());
    rig.tick();
    agent.facts().set(DANGER, true);
    rig.run(300);

    assertThat(rig.lines("goal ")).containsExactly("goal Hold");
  }

  @Test
  void aHoldLastsUntilItIsCancelled() {
    int order = agent.order(Order.hold());
    rig.run(4000);
    agent.cancelOrder();
    rig.tick();

    assertThat(rig.diary)
        .containsExactly(
            "cancelled Idle, new order",
            "goal Hold",
            "begin Hold",
            "order 1, cancelled",
            "cancelled Hold, cancelled",
            "goal Idle",
            "begin Idle");
    assertThat(agent.orderOutcome(order)).isEqualTo(Reason.CANCELLED);
  }

  @Test
  void aGoalIsPursuedThoughTheAgentWouldNeverChooseIt() {
    agent.order(Order.pursue("Dig"));

    assertThat(rig.runUntil("order 1, done")).isEqualTo(2_050);
    assertThat(agent.facts().get(DONE)).isTrue();
  }

  @Test
  void anOrderWithNoPlanEndsAsSuch() {
    agent.facts().set(DANGER, true);
    int order = agent.order(Order.pursue("Dig").unbreakable());
    rig.tick();

    assertThat(agent.orderOutcome(order)).isEqualTo(Reason.NO_PLAN);
    assertThat(agent.goal()).isEqualTo("Flee");
  }

  @Test
  void theFirstStepThatFailsEndsTheOrderWithItsReason() {
    int order = agent.setPlan(Order.Step.of("trip"), BOW);
    rig.run(2);

    assertThat(agent.orderOutcome(order)).isEqualTo(NO_ROUTE);
    assertThat(rig.diary).doesNotContain("begin bow");
  }

  @Test
  void aNewOrderEndsTheOldOneOnce() {
    agent.setPlan(DIG);
    rig.tick();
    agent.setPlan(BOW);
    rig.run(3);

    assertThat(rig.lines("order ")).containsExactly("order 1, new order", "order 2, done");
    assertThat(rig.lines("dig")).containsExactly("begin dig", "cancelled dig, new order");
  }

  @Test
  void aListenerMayGiveTheNextOrderAsOneEnds() {
    rig.engine()
        .addListener(
            new Listener() {
              @Override
              public void orderEnded(long entity, int order, Reason reason) {
                if (order < 3) {
                  agent.setPlan(BOW);
                }
              }
            });
    agent.setPlan(BOW);
    rig.run(4);

    assertThat(rig.lines("order "))
        .containsExactly("order 1, done", "order 2, done", "order 3, done");
    assertThat(rig.count("succeeded bow")).isEqualTo(3);
    assertThat(rig.count("begin Idle")).isEqualTo(1);
  }

  @Test
  void anOrderThatIsCancelledBetweenTwoStepsStartsNoMoreOfThem() {
    rig.engine()
        .addListener(
            new Listener() {
              @Override
              public void stepEnded(
                  long entity, String archetype, String action, Ending ending, Reason reason) {
                if (action.equals("bow")) {
                  agent.cancelOrder();
                }
              }
            });
    agent.setPlan(BOW, DIG);
    rig.run(4);

    assertThat(rig.lines("begin")).containsExactly("begin bow", "begin Idle");
  }

  @Test
  void anOrderSurvivesSuspensionButNotDying() {
    int order = agent.setPlan(DIG);
    rig.tick();
    agent.setState(Agent.State.SUSPENDED);
    agent.setState(Agent.State.ACTIVE);
    rig.tick();
    assertThat(agent.action()).isEqualTo("dig");

    agent.setState(Agent.State.DYING);
    assertThat(agent.orderOutcome(order)).isEqualTo(Reason.STATE_CHANGED);
    assertThat(agent.setPlan(BOW)).isZero();
  }

  @Test
  void aFaultyOrderIsRefusedAndLeavesTheOldOneStanding() {
    int order = agent.order(Order.hold());

    assertThatThrownBy(() -> agent.setPlan(Order.Step.of("digg")))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("'dig'");
    assertThatThrownBy(() -> agent.setPlan(Order.Step.of("greet")))
        .hasMessageContaining("takes the arguments [thing]");
    assertThatThrownBy(() -> agent.order(Order.pursue("Fly")))
        .hasMessageContaining("no goal 'Fly'");
    assertThat(agent.orderOutcome(order)).isNull();
  }
}
