package dev.bestir.fact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.Order;
import dev.bestir.engine.Rig;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reason stays true when a goal restarts, waits for an order, or is edited between saves. */
class TrueReasonsTest {
  private static final BoolKey A = Key.ofBool("a").initially(false);
  private static final BoolKey B = Key.ofBool("b").initially(false);

  private final Rig rig = Rig.strict();

  private static Agent start(Rig rig, String goals, Domain more) {
    Agent agent =
        rig.start(
            goals,
            "",
            words -> {
              words.hostWrites(A, B);
              Rig.fleeing(words);
              words.goal("Work").runs(Rig.anHour());
              more.declare(words);
            });
    rig.engine().recorder().start(100_000);
    agent.facts().set(A, true);
    rig.run(1);
    return agent;
  }

  private static Domain eating(Condition starts, Tree tree) {
    return words -> words.goal("Eat").startsWhen(starts).runs(tree);
  }

  private List<String> recorded() {
    return rig.engine().recorder().recording().entries().stream()
        .map(entry -> entry.detail() + ">" + entry.subject() + ": " + entry.why())
        .toList();
  }

  @Test
  void aGoalThatRestartsForAnotherReasonSaysSoAndIsRecordedOnce() {
    Agent agent = start(rig, "Eat", eating(A.isTrue().or(B.isTrue()), Rig.seconds(2)));
    rig.run(20);
    agent.facts().set(A, false);
    agent.facts().set(B, true);
    rig.run(20);

    assertThat(agent.decision()).hasToString("Eat, because 'b' is true");
    assertThat(recorded()).containsExactly(">Eat: 'a' is true", "Eat>Eat: 'b' is true");
    assertThat(rig.lines("goal ")).containsExactly("goal Eat");
  }

  @Test
  void anOrderThatWaitedForAnEmergencyDidNotEndIt() {
    Agent agent = start(rig, "Work, Flee", words -> {});
    agent.facts().set(Rig.DANGER, true);
    rig.run(1);
    agent.order(Order.pursue("Work"));
    rig.run(5);
    agent.facts().set(Rig.DANGER, false);
    rig.run(2);
    String expected = "Work, because it was ordered to; it dropped Flee, as 'danger' is false";
    assertThat(agent.decision()).hasToString(expected);

    assertThat(rig.engine().load(rig.engine().save()).changes()).isEmpty();
    assertThat(rig.engine().agent(1).decision()).hasToString(expected);
    rig.engine().agent(1).cancelOrder();
    rig.run(2);
    assertThat(rig.engine().agent(1).decision().details()).containsExactly("its order had ended");
  }

  @Test
  void anOrderForTheRunningGoalIsRecordedAndSoIsItsEnd() {
    Agent agent = start(rig, "Eat", eating(A.isTrue(), Rig.anHour()));
    agent.order(Order.pursue("Eat"));
    rig.run(2);
    agent.cancelOrder();
    rig.run(2);

    assertThat(recorded())
        .containsExactly(
            ">Eat: 'a' is true",
            "Eat>Eat: it was ordered to",
            "Eat>Eat: 'a' is true; its order had ended");
  }

  @ParameterizedTest
  @CsvSource({
    "PLAYER_CONTROLLED, a player took control",
    "SUSPENDED, it was suspended",
    "DYING, it died",
    "DETACHED, it left the engine"
  })
  void eachStateHasItsOwnWords(Agent.State state, String words) {
    start(rig, "Work", more -> {}).setState(state);

    assertThat(recorded()).contains("Work>: " + words + " during Work");
  }

  @Test
  void aLoadOrAnImportKeepsAReasonOnlyIfItsConditionsAreTheSame() {
    Agent agent = start(rig, "Eat", eating(A.isTrue().or(B.isTrue()), Rig.anHour()));
    Map.of(
            A.isTrue().or(B.isTrue()), "'a' is true",
            B.isTrue().or(A.isTrue()), "it was doing that when it was saved",
            B.isTrue(), "it was doing that when it was saved")
        .forEach(
            (starts, reason) -> {
              Engine edited = editedTo(eating(starts, Rig.anHour()));
              LoadReport report = edited.load(rig.engine().save());
              assertThat(report.changes()).isEmpty();
              assertThat(report.replanned()).isEmpty();
              assertThat(edited.agent(1).decision().reason()).isEqualTo(reason);
              edited.gone(1);
              assertThat(edited.importAgent(agent.export()).agent().decision().reason())
                  .isEqualTo(reason);
            });
  }

  @Test
  void aLoadDoesNotBlameAConditionThatHasTakenAnothersPlace() {
    Agent agent =
        start(
            rig,
            "Eat",
            words -> words.goal("Eat").availableWhen(A.isTrue(), B.isFalse()).runs(Rig.anHour()));
    agent.facts().set(A, false);
    rig.run(1);
    Engine edited =
        editedTo(
            words -> words.goal("Eat").availableWhen(B.isFalse(), A.isTrue()).runs(Rig.anHour()));
    edited.load(rig.engine().save());

    assertThat(edited.agent(1).decision()).hasToString("No goal, because it dropped Eat");
  }

  @Test
  void aLoadThatDropsThePlanSaysSo() {
    start(rig, "Eat", eating(A.isTrue(), Rig.anHour()));
    Engine edited = editedTo(eating(A.isTrue(), Trees.sequence(Rig.seconds(1), Rig.anHour())));
    edited.load(rig.engine().save());

    assertThat(edited.agent(1).decision())
        .hasToString("No goal, because a load dropped its plan for Eat");
  }

  private static Engine editedTo(Domain domain) {
    Rig other = Rig.strict();
    start(other, "Eat", domain);
    return other.engine();
  }
}
