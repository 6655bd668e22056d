package dev.bestir.tree;

import static dev.bestir.tree.Status.FAILURE;
import static dev.bestir.tree.Status.RUNNING;
import static dev.bestir.tree.Status.SUCCESS;
import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.invert;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.parallelAll;
import static dev.bestir.tree.Trees.randomSelector;
import static dev.bestir.tree.Trees.repeat;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.selector;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.succeed;
import static dev.bestir.tree.Trees.timeout;
import static dev.bestir.tree.Trees.waitBetween;
import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trees without an engine. */
class RunnerTest {
  private static final Tree NOTHING = run("nothing", context -> {});
  private static final IntKey COINS = Key.ofInt("coins").initially(3);

  private static Tree[] copies(int count, Tree tree) {
    return Collections.nCopies(count, tree).toArray(Tree[]::new);
  }

  private static Status once(Tree tree) {
    TreeRunner runner = TreeRunner.of(tree);
    return runner.tick(runner.attach(1));
  }

  /** Returns the time that is left over for what follows the tree, after ticks of this length. */
  private static long timeLeftAfter(Tree tree, long tickMillis) {
    long[] left = {-1};
    Leaf next =
        context -> {
          left[0] = context.elapsedMillis();
          return SUCCESS;
        };
    TreeRunner runner = TreeRunner.of(sequence(succeed(tree), leaf("next", next)));
    Context agent = runner.attach(1);
    for (int tick = 0; tick < 100 && runner.tick(agent) == RUNNING; tick++) {
      runner.advance(ofMillis(tickMillis));
    }
    return left[0];
  }

  @Test
  void whatFollowsStartsFromWhenTheWorkReallyEnded() {
    Tree quick = waitFor(ofMillis(300));
    Tree slow = waitFor(ofMillis(700));
    Tree nap = leaf("nap", c -> c.now() == 0 ? c.sleepFor(400) : SUCCESS);

    assertThat(timeLeftAfter(parallelAll(slow, quick), 1000)).isEqualTo(300);
    assertThat(timeLeftAfter(nap, 1000)).isEqualTo(600);
    assertThat(timeLeftAfter(timeout(ofMillis(500), waitFor(ofSeconds(9))), 1000)).isZero();
    for (long spare : new long[] {0, 250, 5000}) {
      Leaf work = c -> c.now() == 0 ? c.sleepFor(400) : c.succeedWithTimeLeft(spare);
      assertThat(timeLeftAfter(leaf("work", work), 1000)).isEqualTo(Math.min(spare, 1000));
    }
  }

  @Test
  void aWaitMayComeFromAFactOrBeDrawnFromARange() {
    RealKey nap = Key.ofReal("nap").initially(0.25);
    assertThat(timeLeftAfter(waitFor(nap), 1000)).isEqualTo(750);

    TreeRunner runner = TreeRunner.of(waitBetween(ofMillis(20), ofMillis(30)));
    LongSummaryStatistics waits = new LongSummaryStatistics();
    for (Context agent : LongStream.range(0, 200).mapToObj(runner::attach).toList()) {
      long began = agent.now();
      while (runner.tick(agent) == RUNNING && agent.now() < began + 99) {
        runner.advance(ofMillis(1));
      }
      waits.accept(agent.now() - began);
    }
    assertThat(List.of(waits.getMin(), waits.getMax())).containsExactly(20L, 30L);
  }

  @Test
  void aWaitLongerThanTheClockCanRunNeverEnds() {
    TreeRunner runner = TreeRunner.of(waitFor(ofSeconds(Long.MAX_VALUE)));
    Context agent = runner.attach(1);
    runner.tick(agent);
    runner.advance(ofDays(69 * 365));

    assertThat(runner.tick(agent)).isEqualTo(RUNNING);
    assertThatThrownBy(() -> runner.advance(ofDays(365))).hasMessageContaining("69 years");
  }

  @Test
  void theClockKeepsPartsOfAMillisecondAndNeverGoesBack() {
    TreeRunner runner = TreeRunner.of(NOTHING);
    runner.advance(Duration.ZERO);
    IntStream.range(0, 10).forEach(i -> runner.advance(ofNanos(1_700_000)));

    assertThat(runner.attach(1).now()).isEqualTo(17);
    assertThatIllegalArgumentException().isThrownBy(() -> runner.advance(ofNanos(-1)));
  }

  @ParameterizedTest
  @CsvSource({
    "12, 13, true", "11, 12, false", "13, 14, false", "12, 12, false",
    "12, 2, true", "22, 12, false", "22, 13, true", "13, 2, false"
  })
  void aWindowOfHoursHoldsItsStartAndNotItsEnd(double from, double to, boolean holdsNoon) {
    assertThat(once(Trees.waitForHours(from, to))).isEqualTo(holdsNoon ? SUCCESS : RUNNING);
  }

  @Test
  void aLoopRunsAHundredRoundsInATick() {
    int[] rounds = {0};

    assertThat(once(repeat(150, run("count", context -> rounds[0]++)))).isEqualTo(RUNNING);
    assertThat(rounds[0]).isEqualTo(100);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 15, 16, 62})
  void aWideCompositeRunsEachChildOnce(int width) {
    for (Status ending : List.of(SUCCESS, FAILURE)) {
      List<Integer> ended = new ArrayList<>();
      Tree[] children = new Tree[width];
      Arrays.setAll(
          children,
          i ->
              sequence(
                  waitFor(ofMillis(100 - i)),
                  leaf("end", context -> ended.add(i) ? ending : RUNNING)));
      TreeRunner runner =
          TreeRunner.of(ending == SUCCESS ? parallelAll(children) : randomSelector(children));
      Context agent = runner.attach(1);
      while (runner.tick(agent) == RUNNING && agent.now() < 10_000) {
        runner.advance(ofMillis(1));
      }

      assertThat(ended).hasSize(width).doesNotHaveDuplicates();
    }
  }

  @Test
  void aTreeMayBeAsLargeAsItsLimitsAndNoLarger() {
    Tree deep = NOTHING;
    for (int depth = 1; depth < 200; depth++) {
      deep = succeed(deep);
    }
    Tree tooDeep = succeed(deep);
    Tree tooLarge = sequence(copies(3, sequence(copies(62, sequence(copies(62, NOTHING))))));

    assertThat(once(deep)).isEqualTo(SUCCESS);
    assertThatThrownBy(() -> once(tooDeep)).hasMessageContaining("200 deep");
    assertThatThrownBy(() -> once(tooLarge)).hasMessageContaining("10,000 nodes");
    assertThatIllegalArgumentException().isThrownBy(() -> sequence(copies(63, NOTHING)));
    assertThatIllegalArgumentException().isThrownBy(() -> Trees.retry(0, NOTHING));
  }

  @Test
  void aTreeReadsAsItWasWritten() {
    Tree tree = selector(invert(check(COINS.is(1))), waitBetween(ofMillis(500), ofSeconds(2)));

    assertThat(tree.toString()).matches("selector\\[invert\\[check coins.*1], wait 0.5 s to 2 s]");
  }

  @Test
  void aReasonIsOneToAHundredPrintableCharacters() {
    assertThat(Reason.of("x".repeat(100))).hasToString("x".repeat(100));
    for (String text : List.of("", "x".repeat(101), "a\nb")) {
      assertThatIllegalArgumentException().isThrownBy(() -> Reason.of(text));
    }
  }

  @Test
  void whenCancelsThrowEveryLeafIsStillCancelledAndTheFirstFaultPasses() {
    List<RuntimeException> thrown = new ArrayList<>();
    Leaf clumsy =
        new Leaf() {
          @Override
          public Status tick(Context context) {
            return RUNNING;
          }

          @Override
          public void cancel(Context context) {
            thrown.add(new ArithmeticException());
            throw thrown.get(thrown.size() - 1);
          }
        };
    Tree both = parallelAll(leaf("left", clumsy), leaf("right", clumsy));
    TreeRunner runner = TreeRunner.of(timeout(ofSeconds(1), both));
    Context agent = runner.attach(1);
    runner.tick(agent);

    assertThatThrownBy(() -> runner.cancel(agent)).isSameAs(thrown.get(0));
    assertThat(runner.tick(agent)).isEqualTo(RUNNING);
    runner.advance(ofSeconds(1));
    assertThatThrownBy(() -> runner.tick(agent)).isSameAs(thrown.get(2));
    assertThat(thrown).hasSize(4);
  }

  @Test
  void aSixtyFifthCooldownReplacesTheOneThatEndsFirst() {
    Context agent = TreeRunner.of(NOTHING).attach(1);
    List<Cooldown> timers = IntStream.range(0, 65).mapToObj(i -> Cooldown.of("t" + i)).toList();
    for (int i = 0; i < timers.size(); i++) {
      timers.get(i).start(agent, 1000 + Math.abs(i - 20));
    }

    assertThat(timers).filteredOn(timer -> timer.isReady(agent)).containsExactly(timers.get(20));
    assertThat(timers.get(64).readyAt(agent)).isEqualTo(1044);
    assertThat(timers.get(64)).hasToString("t64");
  }

  @Test
  void servicesAreThoseThatWereSupplied() {
    Service<String> motto = Service.of(String.class);
    Service<Long> toll = Service.of(Long.class);
    Service<Integer> absent = Service.of(Integer.class);
    Context agent = TreeRunner.of(NOTHING).service(toll, 7L).service(motto, "on").attach(1);

    assertThat(agent.service(motto) + agent.service(toll)).isEqualTo("on7");
    assertThat(List.of(agent.has(motto), agent.has(absent))).containsExactly(true, false);
    assertThatThrownBy(() -> agent.service(absent)).hasMessageContaining("no Integer");
  }

  @Test
  void aLoneAgentHasFactsAndABodyButNoGroupOrTier() {
    Context agent = TreeRunner.of(NOTHING, COINS).attach(7);
    int before = agent.version();
    agent.set(COINS, 3);
    assertThat(agent.version()).isEqualTo(before);
    agent.set(COINS, 4);
    assertThat(agent.version()).isEqualTo(before + 1);
    agent.withdraw(COINS);
    assertThat(agent.get(COINS)).isEqualTo(3);

    assertThat(agent.isMoving()).isFalse();
    agent.setMoving(true);
    assertThat(agent.isMoving()).isTrue();

    assertThat(agent.entity()).isEqualTo(7);
    assertThat(agent.has(Field.ofInt("legs"))).isFalse();
    assertThat(agent.detail()).isEqualTo(Detail.FULL);
    assertThat(agent.group(Group.of("pack"))).isEqualTo(Key.NONE);
  }

  @Test
  void aCooldownThatIsStartedAgainEndsLater() {
    Context agent = TreeRunner.of(NOTHING).attach(1);
    Cooldown swing = Cooldown.of("swing");
    swing.start(agent, 100);
    swing.start(agent, 300);

    assertThat(swing.readyAt(agent)).isEqualTo(300);
  }

  @Test
  void aCheckInASequenceMayBeAnyComparison() {
    assertThat(once(sequence(check(COINS.atLeast(2)), check(COINS.isNot(4))))).isEqualTo(SUCCESS);
    assertThat(once(sequence(NOTHING, check(COINS.above(3))))).isEqualTo(FAILURE);
  }
}
