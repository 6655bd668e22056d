package dev.bestir.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Lens;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkflowTest {
  private static final String LONG_JOB =
      "keep fetching 2 logs until there are no logs. If there is bread, go to the mill, otherwise go to the shed";
  private final Yard yard = new Yard();

  @Test
  void repeatsUntilItsConditionHoldsAndThenGoesBackToItsRoutine() {
    yard.ask("keep fetching logs until there are no logs", 12);
    assertThat(yard.delivered()).isEqualTo(4);
    assertThat(yard.said())
        .containsExactly("Hello.", "All right.", "The shed has 0.", "That's done.");
    assertThat(yard.ada.goal()).isEqualTo("Potter");
  }

  @Test
  void aRequestMayNameAGoalForThePlanner() {
    yard.ask("split some wood", 4);
    assertThat(yard.finished).containsSubsequence("1 chop", "1 chop");
    assertThat(yard.said()).endsWith("That's done.");
  }

  @Test
  void aFailedStepEndsItWithTheReason() {
    assertThat(yard.ask("bring 5 logs, then go to the mill", 6))
        .endsWith("I couldn't finish that: out of logs.");
    assertThat(yard.ran).hasSize(1);
  }

  @Test
  void aLoopThatNeverEndsIsPacedAndTimesOut() {
    assertThat(yard.ask("how many logs until there is bread, give up after ten seconds", 15))
        .containsExactly(
            "Hello.", "All right.", "The shed has 4.", "Time is up, so I'm leaving that.");
    assertThat(yard.ran).hasSize(20);
  }

  @Test
  void aTimeoutCancelsTheRunningOrder() {
    yard.ask("go to the mill within 2 seconds", 6);
    assertThat(yard.finished).doesNotContain("1 walk");
    assertThat(yard.ada.goal()).isEqualTo("Potter");
  }

  @Test
  void neitherAQuestionNorARefusalEndsIt() {
    yard.ask("go to the mill, then go to the shed", 2);
    assertThat(yard.ask("what are you doing?", 1))
        .containsExactly("Pat asked me to go (mill), so I'm doing that.");
    yard.ask("go to the moon", 8);
    assertThat(yard.finished).filteredOn("1 walk"::equals).hasSize(2);
  }

  @Test
  void aNewJobReplacesItAndTheAskerIsTold() {
    yard.ask("go to the mill, then fetch a log", 2);
    assertThat(yard.ask("go to the shed, then fetch a log", 3))
        .contains("That's instead of what you asked before.");
    yard.dialogue.say(Yard.SAM, Yard.ADA, "go to the mill");
    yard.pass(15);
    assertThat(yard.lines)
        .anyMatch(line -> line.listener() == Yard.PAT && line.text().contains("must leave yours"));
    assertThat(yard.delivered()).isZero();
  }

  @Test
  void permissionIsAskedAgainBeforeEachStep() {
    yard.ask("go to the mill, then fetch a log", 2);
    yard.forbidden.add("fetch");
    yard.pass(8);
    assertThat(yard.ran).containsExactly("1 go place=7004");
    assertThat(yard.said()).endsWith("I can't fetch for you any more.");
  }

  @Test
  void aTargetThatHasGoneIsNotActedOn() {
    Yard.FRIENDS.remember(yard.engine.context().other(Yard.ADA), Yard.BO, 1);
    yard.ask("go to the mill, then wave to Bo", 2);
    yard.engine.gone(Yard.BO);
    yard.engine.attach(Yard.BO, "grump");
    yard.pass(8);
    assertThat(yard.said()).endsWith("I've lost track of Bo.");
  }

  @Test
  void resumesAfterAnEmergencyAndASuspension() {
    yard.ask("go to the mill, then fetch a log within 30 seconds", 2);
    yard.ada.facts().set(Yard.DANGER, true);
    yard.pass(5);
    yard.ada.facts().set(Yard.DANGER, false);
    yard.ada.setState(Agent.State.SUSPENDED);
    yard.pass(60);
    yard.ada.setState(Agent.State.ACTIVE);
    yard.pass(10);
    assertThat(yard.delivered()).isEqualTo(1);
  }

  @Test
  void survivesASaveOnAnyTick() {
    yard.ask(LONG_JOB, 0.05);
    List<byte[]> saves = new ArrayList<>();
    for (int tick = 0; tick < 200; tick++) {
      saves.add(yard.engine.save());
      yard.tick();
    }
    assertThat(yard.delivered()).isEqualTo(4);
    assertThat(yard.said()).endsWith("The shed has 0.", "That's done.");
    for (int tick = 0; tick < saves.size(); tick++) {
      Yard fresh = new Yard();
      fresh.engine.load(saves.get(tick));
      for (int rest = tick; rest < saves.size(); rest++) {
        fresh.tick();
      }
      assertThat(fresh.engine.digest())
          .as("saved on tick %d", tick)
          .isEqualTo(yard.engine.digest());
    }
  }

  @Test
  void aTalkAndAJobEndOnTimeInTheZoneThatImportsThem() {
    yard.dialogue.say(Yard.SAM, Yard.BO, "hello");
    yard.ask("how many logs until there is bread, within 20 seconds", 3);
    Yard next = new Yard();
    for (long npc : List.of(Yard.ADA, Yard.BO)) {
      next.engine.agent(npc).detach();
      next.engine.importAgent(yard.engine.agent(npc).export());
    }
    next.pass(30);
    assertThat(next.said()).containsExactly("Time is up, so I'm leaving that.");
    assertThat(next.engine.agent(Yard.BO).goal()).isEqualTo("Potter");
  }

  @Test
  void showsTheInspectorTheTalkAndTheJob() {
    yard.ask("go to the mill", 2);
    assertThat(yard.engine.lens().panels(yard.engine.context().other(Yard.ADA)))
        .contains(
            new Lens.Panel(
                "Talking with Pat", List.of("> go to the mill", "< Hello.", "< All right.")))
        .anyMatch(panel -> panel.title().equals("Request"));
  }
}
