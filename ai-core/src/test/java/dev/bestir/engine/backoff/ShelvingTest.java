package dev.bestir.engine.backoff;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.engine.Rig;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How long a goal or a sense is left alone after a failed search or a fault. */
class ShelvingTest {
  private static final IntKey COINS = Key.ofInt("coins").initially(0);
  private static final IntKey PRICE = Key.ofInt("price").initially(-1);

  private final Rig rig = new Rig();
  private final List<Long> times = new ArrayList<>();

  private List<Long> gaps() {
    return IntStream.range(1, times.size()).mapToObj(i -> times.get(i) - times.get(i - 1)).toList();
  }

  private static void buying(Vocabulary words) {
    words.hostWrites(PRICE);
    words.goal("Buy").wants(DONE.isTrue());
    words.action("buy").requires(COINS.is(PRICE)).effect(DONE.set(true)).runs(seconds(1));
  }

  @Test
  void aSenseThatThrowsRestsForASecondDoublingUpToAMinute() {
    rig.tickMillis = 250;
    rig.builder.cadence(ofMillis(250), ofMillis(250));
    rig.start(
        "Idle",
        "",
        words -> {
          words.goal("Idle").runs(anHour());
          words
              .sense(
                  "look",
                  me -> {
                    times.add(me.now());
                    throw new IllegalStateException("planted");
                  })
              .writes(COINS);
        });
    rig.run(190);

    assertThat(gaps())
        .containsExactly(1000L, 2000L, 4000L, 8000L, 16_000L, 32_000L, 60_000L, 60_000L);
  }

  @Test
  void changesThatLeadNowhereSlowTheSearchesDownToOneInFiveSeconds() {
    rig.builder.cadence(ofMillis(50), ofMillis(50));
    rig.start(
        "Buy",
        "buy",
        words -> {
          buying(words);
          words.sense("count", me -> me.set(COINS, me.get(COINS) + 1)).writes(COINS);
        });
    for (int search = 0; search < 9; search++) {
      rig.runUntil("shelved Buy, no plan");
      times.add(rig.engine().now());
    }

    assertThat(gaps()).containsExactly(50L, 50L, 500L, 1000L, 2000L, 4000L, 5000L, 5000L);
  }

  @ParameterizedTest
  @CsvSource({"false, 5000", "true, 1000"})
  void aGoalThatReachedTheSearchLimitWaitsUnlessThereIsEvidence(boolean evidence, long wait) {
    rig.builder.searchLimit(20).cadence(ofMillis(50), ofMillis(50));
    Agent agent =
        rig.start(
            "Save",
            "earn, sell",
            words -> {
              words.hostWrites(PRICE);
              words.goal("Save").wants(COINS.atLeast(200));
              words
                  .action("sell")
                  .requires(PRICE.atLeast(0))
                  .effect(COINS.plus(1))
                  .runs(seconds(1));
              words.action("earn").effect(COINS.plus(1)).runs(seconds(1));
            });
    rig.runUntil("shelved Save, search limit");
    agent.facts().set(PRICE, 1);
    agent.facts().set(DANGER, evidence);

    assertThat(rig.runUntil("shelved Save, search limit")).isEqualTo(wait);
  }

  @Test
  void aResetEndsTheDoubling() {
    Agent agent =
        rig.start(
            "Buy",
            "buy",
            words -> {
              buying(words);
              words.sense("count", me -> me.set(COINS, 0)).writes(COINS);
            });
    rig.run(40);

    agent.reset();
    rig.runUntil("shelved Buy, no plan");

    assertThat(agent.explain().goals().get(0).until()).isEqualTo(rig.engine().now() + 5000);
  }

  @ParameterizedTest
  @CsvSource({"true, 2, 1", "false, 1, 2"})
  void backOffsAndRestsAreClearedSeparately(boolean backoffs, int searches, int naps) {
    Agent agent =
        rig.start(
            "Buy, Nap",
            "buy",
            words -> {
              buying(words);
              words.sense("count", me -> me.set(COINS, 0)).writes(COINS);
              words.goal("Nap").priority(1).restsFor(ofMinutes(1)).runs(seconds(1));
            });
    rig.run(2);
    if (backoffs) {
      agent.clearBackoffs();
    } else {
      agent.clearCooldowns();
    }
    rig.run(2);

    assertThat(rig.count("shelved Buy, no plan")).isEqualTo(searches);
    assertThat(rig.count("begin Nap")).isEqualTo(naps);
  }

  @Test
  void anOrderEndsAGoalsRest() {
    Agent agent =
        rig.start("Nap", "", words -> words.goal("Nap").restsFor(ofMinutes(1)).runs(seconds(1)));
    rig.run(2);
    agent.order(Order.pursue("Nap"));
    rig.tick();

    assertThat(rig.count("begin Nap")).isEqualTo(2);
    assertThat(agent.explain().goals().get(0).until()).isEqualTo(Key.NONE);
  }

  @Test
  void anOrderHasAShelvedGoalSearchedForAtOnce() {
    Agent agent =
        rig.start(
            "Buy",
            "buy",
            words -> {
              buying(words);
              words.sense("count", me -> me.set(COINS, 0)).writes(COINS);
            });
    rig.run(40);
    long searches = rig.engine().stats().searches();
    agent.order(Order.pursue("Buy"));
    rig.tick();

    assertThat(rig.engine().stats().searches()).isEqualTo(searches + 1);
    assertThat(agent.explain().goals().get(0).until()).isEqualTo(rig.engine().now() + 5000);
  }
}
