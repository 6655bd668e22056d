package dev.bestir.testkit;

import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RehearsalTest {
  private static final IntKey LOGS = Key.ofInt("logs").initially(0);
  private static final BoolKey HAS_AXE = Key.ofBool("has_axe").initially(false);
  private static final Reason BLUNT = Reason.of("blunt axe");

  private final Rehearsal rehearsal =
      Rehearsal.of(Domain.of("wood", RehearsalTest::declare))
          .profile("{identifier: cutter, goals: [StockLogs], actions: [fetchAxe, chop, buy]}");

  private static void declare(Vocabulary words) {
    words.goal("StockLogs").wants(LOGS.atLeast(2));
    words.action("fetchAxe").effect(HAS_AXE.set(true)).runs(waitFor(ofSeconds(1)));
    words
        .action("chop")
        .requires(HAS_AXE.isTrue())
        .effect(LOGS.plus(1))
        .runs(waitFor(ofSeconds(30)));
    words.action("buy").effect(LOGS.plus(2)).cost(50).runs(waitFor(ofSeconds(1)));
  }

  @Test
  void followsAnAgentFromItsGoalToItsLastStep() {
    Performer cutter = rehearsal.cast("cutter");

    cutter.assertChooses("StockLogs", ofSeconds(1)).assertPlan("fetchAxe", "chop", "chop");
    cutter.assertReaches(LOGS.is(2), ofSeconds(62)).assertGoal(null);

    assertThat(cutter.completed()).containsExactly("fetchAxe", "chop", "chop");
  }

  @Test
  void givenFactsChangeThePlanOfThatAgentAlone() {
    Performer equipped = rehearsal.cast("cutter").given(facts -> facts.set(HAS_AXE, true));
    Performer other = rehearsal.cast("cutter").after(ofMillis(50));

    equipped.assertPlan("chop", "chop");
    other.assertPlan("fetchAxe", "chop", "chop");
  }

  @Test
  void aScriptedSuccessTakesThePlaceOfTheTree() {
    rehearsal
        .succeeds("wood:chop", ofSeconds(1))
        .cast("cutter")
        .after(ofSeconds(4))
        .assertCompleted("fetchAxe", "chop", "chop");
  }

  @Test
  void aScriptedFailureSendsTheAgentTheDearerWay() {
    Performer cutter = rehearsal.fails("wood:chop", BLUNT).cast("cutter").after(ofSeconds(5));

    cutter.assertLastFailure(BLUNT).assertCompleted("fetchAxe", "buy").assertHolds(LOGS.is(2));
  }

  @Test
  void eachFailedAssertionSaysWhatDiffersAndPrintsTheExplanation() {
    Performer cutter = rehearsal.cast("cutter").after(ofMillis(50));
    Map<String, Runnable> failures =
        Map.of(
            "Expected the goal to be Sleep, not StockLogs",
                () -> cutter.assertChooses("Sleep", ofMillis(50)),
            "Expected the plan to be [buy], not [fetchAxe, chop, chop]",
                () -> cutter.assertPlan("buy"),
            "Expected the completed steps to be [chop], not []",
                () -> cutter.assertCompleted("chop"),
            "Expected the last failure to be blunt axe, not none",
                () -> cutter.assertLastFailure(BLUNT),
            "Expected logs is 2\n", () -> cutter.assertHolds(LOGS.is(2)),
            "Expected logs is 2 within 100 ms",
                () -> cutter.assertReaches(LOGS.is(2), ofMillis(100)));

    failures.forEach(
        (message, assertion) ->
            assertThatThrownBy(assertion::run)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith(message)
                .hasMessageContaining("StockLogs: running"));
  }

  @Test
  void aMisspeltActionIsNamed() {
    assertThatThrownBy(() -> rehearsal.fails("wood:chap", BLUNT).cast("cutter"))
        .hasMessageContaining("did you mean 'wood:chop'");
  }

  @Test
  void settingUpAfterCastingIsRefused() {
    rehearsal.cast("cutter");

    assertThatThrownBy(() -> rehearsal.fails("wood:chop", BLUNT))
        .isInstanceOf(IllegalStateException.class);
  }
}
