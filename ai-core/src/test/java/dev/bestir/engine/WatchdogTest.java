package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.parallelAll;
import static dev.bestir.tree.Trees.reactiveSequence;
import static dev.bestir.tree.Trees.repeatForever;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.until;
import static dev.bestir.tree.Trees.waitForHours;
import static dev.bestir.tree.Trees.waitUntil;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the watchdog must not take for frozen, and what it still must. */
class WatchdogTest {
  private static final Tree FOR_EVER = leaf("sleep", agent -> agent.sleepUntil(Long.MAX_VALUE));
  private static final Tree LOST = leaf("doze", agent -> agent.dozeUntil(Long.MAX_VALUE));

  private static long frozenSteps(Rig rig) {
    return rig.engine().stats().frozenSteps();
  }

  @ParameterizedTest
  @EnumSource
  void aStallFreezesNoStep(Detail tier) {
    List<Tree> trees =
        List.of(
            leaf("hum", agent -> agent.sleepFor(1000)),
            repeatForever(seconds(1)),
            waitForHours(1, 2),
            leaf("poll", agent -> Status.RUNNING),
            LOST);
    for (Tree tree : trees) {
      Rig rig = Rig.strict();
      rig.tier = tier;
      rig.start(tree);
      for (Duration stall : List.of(ofMinutes(3), ofHours(5), ofDays(400))) {
        rig.run(10);
        rig.engine().tick(stall);
      }
      rig.run(10);

      assertThat(rig.lines("failed")).as("tree %d", trees.indexOf(tree)).isEmpty();
    }
  }

  @Test
  void aLoopThatIsCatchingUpIsAlive() {
    Rig rig = Rig.strict();
    rig.start(repeatForever(seconds(1)));
    rig.run(1);
    rig.engine().tick(ofDays(30));
    rig.run(200);

    assertThat(frozenSteps(rig)).isZero();
  }

  @Test
  void stallsDoNotHideAStepThatIsFrozen() {
    Rig rig = new Rig();
    rig.start(rig.busy("spin"));
    for (int minute = 0; minute < 3; minute++) {
      rig.run(50);
      rig.engine().tick(ofHours(1));
    }

    assertThat(frozenSteps(rig)).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void aStepThatWaitsForADeclaredConditionIsAlive(Detail tier) {
    List<Consumer<ActionBuilder>> waits =
        List.of(
            action -> action.runs(waitUntil(DANGER.isTrue())),
            action -> action.runs(until(DANGER.isTrue(), LOST)),
            action -> action.runs(guard(DANGER.isFalse(), FOR_EVER)),
            action -> action.runs(reactiveSequence(check(DANGER.isFalse()), FOR_EVER)),
            action -> action.interruptedWhen(DANGER.isTrue()).runs(FOR_EVER));
    for (Consumer<ActionBuilder> wait : waits) {
      Rig rig = Rig.strict();
      rig.tier = tier;
      rig.tickMillis = 500;
      Agent agent =
          rig.start(
              "Work",
              "work",
              words -> {
                words.goal("Work").wants(DONE.isTrue());
                wait.accept(words.action("work").effect(DONE.set(true)));
              });
      rig.run(1000);
      assertThat(rig.diary).containsExactly("goal Work", "begin work");

      agent.facts().set(DANGER, true);
      rig.tick();
      assertThat(agent.action()).isNull();
    }
  }

  @Test
  void aConditionThatCannotEndTheWaitIsNoExcuse() {
    for (Tree tree :
        List.of(
            sequence(check(DANGER.isFalse()), FOR_EVER),
            guard(DANGER.isFalse(), LOST),
            parallelAll(waitUntil(DANGER.isTrue()), LOST))) {
      Rig rig = new Rig();
      rig.start(tree);
      rig.run(125);

      assertThat(frozenSteps(rig)).isEqualTo(1);
    }
  }

  @Test
  void patienceStartsAgainWhenTheWaitIsOver() {
    Rig rig = new Rig();
    Agent agent = rig.start(sequence(waitUntil(DANGER.isTrue()), rig.busy("spin")));
    rig.run(500);
    agent.facts().set(DANGER, true);

    assertThat(rig.runUntil("failed Work, no progress")).isBetween(120_000L, 121_000L);
  }
}
