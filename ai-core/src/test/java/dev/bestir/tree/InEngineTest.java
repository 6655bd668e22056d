package dev.bestir.tree;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.oncePerDay;
import static dev.bestir.tree.Trees.reactiveSequence;
import static dev.bestir.tree.Trees.selector;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.subtree;
import static dev.bestir.tree.Trees.succeed;
import static dev.bestir.tree.Trees.uninterruptible;
import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Rig;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only an engine shows of a tree, and of the records that hold its state. */
class InEngineTest {
  private final Rig rig = Rig.strict();

  @Test
  void anExplanationGivesTheTimesOfTheRunningLeafAlone() {
    Agent agent = rig.start(sequence(seconds(1), leaf("nap", context -> context.sleepFor(5000))));
    rig.run(3.05);

    assertThat(agent.explain().toString())
        .containsPattern("sequence\\R +nap, started 2 s ago, wakes in 3 s\\R");
  }

  @Test
  void aGuardWaitsForAnUninterruptibleStretchFarBelowIt() {
    Tree stretch = uninterruptible(ofSeconds(2), rig.busy("wind-up"));
    Agent agent = rig.start(guard(DANGER.isFalse(), succeed(succeed(stretch))));
    rig.tick();
    agent.facts().set(DANGER, true);

    assertThat(rig.runUntil("wind-up cancelled")).isEqualTo(2_000);
  }

  @Test
  void aFailureThatWasRecoveredFromDoesNotNameALaterOne() {
    rig.start(
        selector(
            fail(Reason.CLAIM_TAKEN), sequence(check(DANGER.isFalse()), check(DANGER.isTrue()))));
    rig.tick();

    assertThat(rig.lines("failed Work")).containsOnly("failed Work, failed");
  }

  @Test
  void norDoesAnotherAgentsFailure() {
    Leaf slip =
        context -> context.entity() == 1 ? context.fail(Reason.CLAIM_TAKEN) : Status.FAILURE;
    rig.start(leaf("slip", slip));
    rig.attach(2);
    rig.tick();

    assertThat(rig.lines("2: failed")).containsOnly("2: failed Work, failed");
  }

  @Test
  void aSubtreeThatIncludesItselfIsNamed() {
    assertThatThrownBy(
            () ->
                rig.boot(
                    "Work",
                    "",
                    words -> {
                      words.tree("pace", sequence(anHour(), subtree("pace")));
                      words.goal("Work").runs(subtree("pace"));
                    }))
        .hasMessageContaining("test:pace -> test:pace");
  }

  @ParameterizedTest
  @CsvSource({
    "-524286, 524286",
    "-524287, 524287",
    "-524288, 0",
    "0, 524288",
    "-2000000000, 5",
    "5, 2000000000"
  })
  void anIntHoldsBothEndsOfItsRangeHoweverItIsPacked(int min, int max) {
    IntKey gold = Key.ofInt("gold").between(min, max);
    Agent agent = rig.start("", "", words -> words.hostWrites(gold));

    for (int value : new int[] {min, max}) {
      agent.facts().set(gold, value);
      assertThat(agent.facts().get(gold)).isEqualTo(value);
    }
  }

  @Test
  void aTableOfEntitiesLosesTheRowOfOneThatIsGone() {
    Cell.OfLong who = Cell.ofEntity("who");
    Table friends = Table.of("friends", 4, who).perAgent();
    rig.start("", "", words -> words.cells(friends));
    Context agent = requireNonNull(rig.engine().context().other(1));
    friends.set(agent, friends.add(agent), who, 7);
    friends.set(agent, friends.add(agent), who, 8);
    rig.engine().gone(7);
    rig.tick();

    assertThat(friends.size(agent)).isOne();
    assertThat(friends.get(agent, 0, who)).isEqualTo(8);
  }

  @Test
  void aDailyDeedAheadOfASleeperIsDoneAgainOnTheNextDay() {
    rig.start(reactiveSequence(succeed(oncePerDay("wage", rig.note("paid"))), anHour()));
    rig.run(1);
    rig.engine().setCalendar(1, 12);
    rig.run(1);

    assertThat(rig.count("paid")).isEqualTo(2);
  }
}
