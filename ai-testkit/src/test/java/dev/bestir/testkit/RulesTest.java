package dev.bestir.testkit;

import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.waitBetween;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RulesTest {
  private static final Cell.OfInt TICKS = Cell.ofInt("ticks");

  private static void check(Supplier<Tree> work) {
    Rules.check(
        () ->
            builder ->
                builder
                    .domain(Domain.of("toil", words -> words.goal("Work").runs(work.get())))
                    .profiles(Profiles.ofText("worker", "{identifier: worker, goals: [Work]}")),
        ofMinutes(2));
  }

  @Test
  void aSoundDomainPasses() {
    assertThatCode(() -> check(() -> waitBetween(ofSeconds(1), ofSeconds(3))))
        .doesNotThrowAnyException();
  }

  @Test
  void aSenseWhoseTriggersMissAChangeIsNamed() {
    assertThatCode(() -> checkThirstAt(40)).doesNotThrowAnyException();
    assertThatThrownBy(() -> checkThirstAt(60))
        .hasMessageStartingWith("It lives differently when it polls")
        .hasMessageContaining("sense body:throat")
        .hasMessageContaining("'thirsty'");
  }

  /** The sense says thirsty from 40, and its trigger names this value. */
  private static void checkThirstAt(double declared) {
    RealKey thirst = Key.ofReal("thirst").between(0, 100).initially(0);
    BoolKey thirsty = Key.ofBool("thirsty");
    Domain body =
        words -> {
          words.drive(thirst).rate(1);
          words
              .sense("throat", agent -> agent.set(thirsty, agent.get(thirst) >= 40))
              .writes(thirsty)
              .triggers((agent, triggers) -> triggers.crossing(thirst, declared));
          words.goal("Work").runs(waitBetween(ofSeconds(20), ofSeconds(30)));
        };
    Rules.check(
        () ->
            builder ->
                builder
                    .domain(Domain.of("body", body))
                    .profiles(Profiles.ofText("worker", "{identifier: worker, goals: [Work]}")),
        ofMinutes(2));
  }

  @Test
  void aLeafThatCountsTicksLivesDifferentlyUnseen() {
    Leaf counting =
        new Leaf() {
          @Override
          public Status tick(Context context) {
            TICKS.set(context, TICKS.get(context) + 1);
            return TICKS.get(context) < 20 ? Status.RUNNING : Status.SUCCESS;
          }

          @Override
          public List<Cell> cells() {
            return List.of(TICKS);
          }
        };

    assertThatThrownBy(() -> check(() -> leaf("count", counting)))
        .hasMessageStartingWith("Its life depends on the tier: worker's Work");
  }

  @Test
  void aLeafThatKeepsStateInAFieldDoesNotSurviveASave() {
    Supplier<Tree> forgetful =
        () -> {
          Map<Long, Long> ends = new HashMap<>();
          return leaf(
              "remember",
              context -> {
                long end = ends.computeIfAbsent(context.entity(), entity -> context.now() + 5000);
                return context.now() < end || !ends.remove(context.entity(), end)
                    ? context.dozeUntil(context.now() + 1000)
                    : Status.SUCCESS;
              });
        };

    assertThatThrownBy(() -> check(forgetful)).hasMessageContaining("It doesn't survive a save");
  }

  @Test
  void stateSharedBetweenRunsIsFound() {
    AtomicLong calls = new AtomicLong();

    assertThatThrownBy(
            () ->
                check(
                    () ->
                        leaf("drift", context -> context.sleepFor(1000 + calls.incrementAndGet()))))
        .hasMessageContaining("Two runs with one seed differ");
  }

  @Test
  void aCancelThatThrowsIsFound() {
    Leaf brittle =
        new Leaf() {
          @Override
          public Status tick(Context context) {
            return context.sleepFor(1000);
          }

          @Override
          public void cancel(Context context) {
            throw new UnsupportedOperationException("never expected");
          }
        };

    assertThatThrownBy(() -> check(() -> leaf("brittle", brittle)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("cancelling step toil:Work", "never expected");
  }

  @Test
  void aSceneInWhichNothingHappensDoesNotPass() {
    Scene idle = builder -> builder.profiles(Profiles.ofText("idler", "identifier: idler"));

    assertThatThrownBy(() -> Rules.check(() -> idle, ofSeconds(5)))
        .hasMessageStartingWith("No step started");
  }
}
