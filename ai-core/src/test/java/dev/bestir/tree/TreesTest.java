package dev.bestir.tree;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.fleeing;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.cooldown;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.parallelAll;
import static dev.bestir.tree.Trees.reactiveSequence;
import static dev.bestir.tree.Trees.repeat;
import static dev.bestir.tree.Trees.repeatForever;
import static dev.bestir.tree.Trees.retry;
import static dev.bestir.tree.Trees.selector;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.subtree;
import static dev.bestir.tree.Trees.timeout;
import static dev.bestir.tree.Trees.uninterruptible;
import static dev.bestir.tree.Trees.waitBetween;
import static dev.bestir.tree.Trees.waitFor;
import static dev.bestir.tree.Trees.waitUntil;
import static dev.bestir.tree.Trees.weightedSelector;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Rig;
import dev.bestir.fact.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class TreesTest {
  private static final Cooldown SWING = Cooldown.of("swing");

  private final Rig rig = Rig.strict();

  private List<String> afterDanger(Agent agent, boolean danger) {
    rig.diary.clear();
    agent.facts().set(DANGER, danger);
    rig.tick();
    return rig.diary;
  }

  @Test
  void aGuardThreeDecoratorsDeepCancelsItsWalkOnceBeforeTheFallbackStarts() {
    Tree walk = sequence(rig.leaf("stand", context -> Status.SUCCESS), rig.busy("walk"));
    Agent agent =
        rig.start(
            selector(
                guard(DANGER.isFalse(), timeout(ofSeconds(9), retry(3, repeat(2, walk)))),
                rig.busy("hide")));
    rig.run(1);

    assertThat(afterDanger(agent, true)).containsExactly("walk cancelled", "hide starts");
  }

  @Test
  void aReactiveSequencesSecondChildIsCancelledWhileTheFirstRunsAgainAndThenStartsAfresh() {
    Agent agent = rig.start(reactiveSequence(waitUntil(DANGER.isFalse()), rig.busy("work")));
    rig.run(1);

    assertThat(afterDanger(agent, true)).containsExactly("work cancelled");
    assertThat(afterDanger(agent, false)).containsExactly("work starts");
  }

  @Test
  void aParallelLeavesTheSameTraceEachTimeThatItIsRun() {
    rig.start(
        parallelAll(
            sequence(seconds(3), rig.note("waited")),
            sequence(seconds(1), rig.note("one"), seconds(1), rig.note("two"))));
    rig.tick();

    for (int run = 0; run < 3; run++) {
      rig.diary.clear();
      assertThat(rig.runUntil("succeeded Work")).isEqualTo(3_000);
      assertThat(rig.diary).containsExactly("one", "two", "waited", "succeeded Work", "begin Work");
    }
  }

  @Test
  void aCooldownOutlivesItsBranchAndItsPlan() {
    Agent agent =
        rig.start(
            "Fight, Flee",
            "",
            words -> {
              fleeing(words);
              words
                  .goal("Fight")
                  .runs(
                      repeatForever(
                          selector(cooldown(SWING, ofSeconds(5), rig.note("hit")), seconds(0.1))));
            });
    rig.runUntil("hit");
    agent.facts().set(DANGER, true);
    rig.run(1.5);
    agent.facts().set(DANGER, false);

    assertThat(rig.runUntil("hit")).isBetween(3_500L, 3_600L);
  }

  @Test
  void aSleepingLeafIsLeftAloneEvenWhenItsAgentIsWokenButADozingOneIsNot() {
    List<String> ticked = new ArrayList<>();
    Agent agent =
        rig.start(
            parallelAll(
                leaf(
                    "sleep",
                    context -> ticked.add("sleep") ? context.sleepFor(60_000) : Status.FAILURE),
                leaf(
                    "doze",
                    context -> ticked.add("doze") ? context.dozeUntil(60_000) : Status.FAILURE)));
    rig.run(30);
    agent.wake();
    rig.run(20);

    assertThat(ticked).containsExactly("sleep", "doze", "doze");
  }

  @Test
  void aTreeAsleepBehindADeclaredConditionIsNotVisited() {
    int[] asked = {0};
    Condition calm = Condition.of("calm", facts -> ++asked[0] > 0 && !facts.get(DANGER), DANGER);
    Agent agent = rig.start(reactiveSequence(check(calm), anHour()));
    rig.tick();
    asked[0] = 0;
    rig.run(60);

    assertThat(asked[0]).isZero();
    assertThat(afterDanger(agent, true)).contains("failed Work, failed");
  }

  @Test
  void timeLeftOverFromOneWaitPassesToTheNext() {
    rig.tickMillis = 1000;
    rig.start(repeatForever(sequence(seconds(0.3), rig.note("beat"))));
    rig.run(31);

    assertThat(rig.count("beat")).isEqualTo(100);
  }

  @Test
  void guardsTimeoutsAndReactiveParentsWaitForAnUninterruptibleStretch() {
    List<UnaryOperator<Tree>> parents =
        List.of(
            child -> guard(DANGER.isFalse(), child),
            child -> timeout(ofMillis(100), child),
            child -> reactiveSequence(check(DANGER.isFalse()), child));
    for (UnaryOperator<Tree> parent : parents) {
      Rig each = Rig.strict();
      Agent agent = each.start(parent.apply(uninterruptible(ofSeconds(2), each.busy("wind-up"))));
      each.tick();
      agent.facts().set(DANGER, true);

      assertThat(each.runUntil("wind-up cancelled")).isEqualTo(2_000);
    }
  }

  @Test
  void aLoopOfUninterruptibleStretchesLetsAnEmergencyInBetweenTwo() {
    Agent agent =
        rig.start(
            "Smash, Flee",
            "",
            words -> {
              fleeing(words);
              words.goal("Smash").runs(repeatForever(uninterruptible(ofSeconds(5), seconds(1))));
            });
    rig.tick();
    agent.facts().set(DANGER, true);

    assertThat(rig.runUntil("goal Flee")).isBetween(1_000L, 1_100L);
  }

  @Test
  void aWeightedSelectorDrawsByWeight() {
    rig.start(
        repeatForever(weightedSelector(new double[] {1, 3}, rig.note("rare"), rig.note("usual"))));
    rig.run(100);

    assertThat(rig.count("rare")).isBetween(440, 560);
    assertThat(rig.count("usual")).isEqualTo(2000 - rig.count("rare"));
  }

  @Test
  void aRunnerCancelsItsLeavesWhenOneThrows() {
    TreeRunner runner =
        TreeRunner.of(
            parallelAll(
                rig.busy("hum"),
                rig.leaf(
                    "slip",
                    context -> {
                      throw new ArithmeticException();
                    })));

    assertThatThrownBy(() -> runner.tick(runner.attach(1))).isInstanceOf(ArithmeticException.class);
    assertThat(rig.lines("cancelled")).containsExactlyInAnyOrder("slip cancelled", "hum cancelled");
  }

  @Test
  void unsoundTreesAreRefusedAsTheyAreMade() {
    List<Runnable> makers =
        List.of(
            Trees::sequence,
            () -> repeat(0, anHour()),
            () -> waitFor(ofSeconds(-1)),
            () -> waitBetween(ofSeconds(2), ofSeconds(1)),
            () -> weightedSelector(new double[] {0}, anHour()),
            () -> TreeRunner.of(subtree("patrol")));

    makers.forEach(
        maker -> assertThatThrownBy(maker::run).isInstanceOf(IllegalArgumentException.class));
  }
}
