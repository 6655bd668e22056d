package dev.bestir.engine;

import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.oncePerDay;
import static dev.bestir.tree.Trees.parallelAll;
import static dev.bestir.tree.Trees.repeatForever;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.succeed;
import static dev.bestir.tree.Trees.waitForHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TimeAndTiersTest {
  private static final RealKey HUNGER = Key.ofReal("hunger").between(0, 100).initially(0);
  private static final BoolKey AT_FOOD = Key.ofBool("at_food");
  private static final IntKey LOGS = Key.ofInt("logs").initially(0);
  private static final Cell.OfBool THERE = Cell.ofBool("there").perAgent();
  private static final Posture RESTING = Posture.of("resting");

  private final Rig rig = Rig.strict();

  /** A leaf that needs this much time, and takes it as it comes. */
  private static Tree labour(long millis) {
    Cell.OfLong spent = Cell.ofLong("spent");
    return leaf(
        "labour",
        new Leaf() {
          @Override
          public Status tick(Context context) {
            spent.set(context, spent.get(context) + context.elapsedMillis());
            long over = spent.get(context) - millis;
            return over < 0 ? Status.RUNNING : context.succeedWithTimeLeft(over);
          }

          @Override
          public List<Cell> cells() {
            return List.of(spent);
          }
        });
  }

  private static void living(Vocabulary words) {
    words.cells(THERE);
    words.beliefs(LOGS);
    words.drive(HUNGER).rate(0.25).startsBetween(0, 60);
    words.sense("nose", context -> context.set(AT_FOOD, THERE.get(context))).writes(AT_FOOD);
    words.goal("Eat").priority(80).startsWhen(HUNGER.atLeast(60)).wants(HUNGER.atMost(50));
    words
        .goal("Chop")
        .runs(
            sequence(
                labour(1_130), run("stack", context -> context.set(LOGS, context.get(LOGS) + 1))));
    words
        .action("walk")
        .effect(AT_FOOD.set(true))
        .runs(sequence(labour(3_300), run("arrive", context -> THERE.set(context, true))));
    words
        .action("eat")
        .requires(AT_FOOD.isTrue())
        .instantEffect(HUNGER.minus(50))
        .runs(sequence(seconds(2), run("leave", context -> THERE.set(context, false))));
  }

  /** Returns the meals, the logs and the highest hunger of 8 agents over three days. */
  private static double[] threeDays(Detail tier, long tickMillis) {
    Rig each = Rig.strict();
    each.tier = tier;
    each.tickMillis = tickMillis;
    each.boot("Eat, Chop", "walk, eat", TimeAndTiersTest::living);
    List<Agent> agents = each.attachAll(8);
    double hungriest = 0;
    for (int second = 0; second < 3 * 1200; second += 2) {
      each.run(2);
      hungriest =
          Math.max(
              hungriest,
              agents.stream().mapToDouble(agent -> agent.facts().get(HUNGER)).max().orElseThrow());
    }
    return new double[] {
      each.lines("succeeded eat").size(),
      agents.stream().mapToInt(agent -> agent.facts().get(LOGS)).sum(),
      hungriest
    };
  }

  @Test
  @Tag("slow")
  void needsAndWorkComeOutTheSameInEveryTierAndAtEveryTickRate() {
    double[] watched = threeDays(Detail.FULL, 100);
    assertThat(watched[0]).isBetween(136.0, 148.0);

    for (double[] other :
        List.of(
            threeDays(Detail.REDUCED, 50),
            threeDays(Detail.BACKGROUND, 50),
            threeDays(Detail.BACKGROUND, 16),
            threeDays(Detail.FULL, 500))) {
      assertThat(other[0]).isCloseTo(watched[0], withinPercentage(2));
      assertThat(other[1]).isCloseTo(watched[1], withinPercentage(2));
      assertThat(other[2])
          .as("at most one BACKGROUND step of hunger more")
          .isLessThan(watched[2] + 16 * 0.25);
    }
  }

  @Test
  void aBackgroundAgentWalksAndEatsWithoutWaitingForItsNextLookOrReplanning() {
    rig.tier = Detail.BACKGROUND;
    Agent agent = rig.start("Eat", "walk, eat", TimeAndTiersTest::living);
    agent.overrideFacts().set(HUNGER, 70);

    assertThat(rig.runUntil("succeeded eat")).isEqualTo(50 + 3_300 + 2_000);
    assertThat(rig.engine().stats().searches()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void aDriveAddsUpEachStretchAtTheRateOfWhatTheAgentWasDoing(Detail tier) {
    rig.tier = tier;
    Agent agent =
        rig.start(
            "Rest",
            "doze",
            words -> {
              words.drive(HUNGER).rate(0.001).rateWhile(RESTING, 2);
              words.goal("Rest").wants(DONE.isTrue());
              words
                  .action("doze")
                  .posture(RESTING)
                  .effect(DONE.set(true), HUNGER.set(0))
                  .runs(seconds(7.3));
            });
    rig.run(1000);
    agent.setState(Agent.State.SUSPENDED);

    assertThat(agent.facts().get(HUNGER))
        .as("an effect on a drive is only supposed")
        .isCloseTo(7.3 * 2 + 992.7 * 0.001, within(1e-6));
  }

  @Test
  void theStagesOfATickRunInOrder() {
    List<String> stages = new ArrayList<>();
    ToDoubleFunction<String> note = stage -> stages.add(stage) ? 1 : 0;
    rig.builder.detail((entity, current) -> stages.add("detail") ? Detail.FULL : current);
    rig.start(
        "Work",
        "",
        words -> {
          words.everyTick("chore", zone -> stages.add("zone"));
          words.sense("slow", context -> stages.add("senses")).every(ofSeconds(3));
          words.sense("eyes", context -> stages.add("perceive"));
          words.drive(HUNGER).rate(context -> note.applyAsDouble("drives"));
          words
              .goal("Work")
              .consider("note", facts -> note.applyAsDouble("think"), Curve.step(0))
              .runs(sequence(run("note", context -> stages.add("act")), anHour()));
        });
    rig.engine().inbox().post(engine -> stages.add("inbox"));
    rig.tick();

    assertThat(stages)
        .containsExactly("inbox", "zone", "detail", "drives", "perceive", "senses", "think", "act");
  }

  @ParameterizedTest
  @CsvSource({"FULL, 1", "REDUCED, 4", "BACKGROUND, 16"})
  void aTierStretchesEveryCadenceAndHandsOverAllTheTime(Detail tier, int stretch) {
    Map<String, Integer> turns = new HashMap<>();
    Map<String, Long> time = new HashMap<>();
    BiConsumer<String, Context> note =
        (name, context) -> {
          turns.merge(name, 1, Integer::sum);
          time.merge(name, context.elapsedMillis(), Long::sum);
        };
    rig.tier = tier;
    rig.start(
        "Work",
        "",
        words -> {
          words.sense("eyes", context -> note.accept("eyes", context));
          words.sense("slow", context -> note.accept("slow", context)).every(ofMillis(1250));
          words
              .goal("Work")
              .runs(
                  leaf(
                      "toil",
                      context -> {
                        note.accept("leaf", context);
                        return Status.RUNNING;
                      }));
        });
    rig.run(20);
    turns.clear();
    time.clear();
    rig.run(80);

    assertThat(turns)
        .isEqualTo(Map.of("eyes", 160 / stretch, "slow", 64 / stretch, "leaf", 1600 / stretch));
    assertThat(time.values()).containsOnly(80_000L);
  }

  @Test
  void onlyAThrottleableAgentThatIsNotFightingFallsToBackground() {
    rig.tier = Detail.BACKGROUND;
    rig.boot("", "", words -> {});
    List<Agent> four = rig.attachAll(4);
    four.get(0).setThrottleable(false);
    rig.tick();

    requireNonNull(rig.engine().context().other(2)).engage(3);
    assertThat(four)
        .extracting(Agent::detail)
        .containsExactly(Detail.REDUCED, Detail.REDUCED, Detail.REDUCED, Detail.BACKGROUND);
    rig.run(9.9);
    assertThat(rig.engine().stats().agents(Detail.BACKGROUND)).isEqualTo(1);
    rig.run(4.2);
    assertThat(rig.engine().stats().agents(Detail.BACKGROUND)).isEqualTo(3);
  }

  @Test
  void theProfilesMinDetailIsAFloor() {
    rig.tier = Detail.BACKGROUND;
    rig.profile = "min_detail: full";
    Agent agent = rig.start(anHour());
    rig.run(3);

    assertThat(agent.detail()).isEqualTo(Detail.FULL);
  }

  @Test
  void aPromotionFromTheObserversSideTakesEffectInThatTick() {
    rig.builder.detail(
        new DetailPolicy() {
          @Override
          public Detail choose(long entity, Detail current) {
            return rig.tier;
          }

          @Override
          public void promote(long fromMillis, long toMillis, Promotions agents) {
            agents.lift(1, rig.tier);
          }
        });
    rig.tier = Detail.BACKGROUND;
    rig.start(repeatForever(rig.note("step")));
    rig.run(1);
    rig.diary.clear();

    rig.tier = Detail.FULL;
    rig.run(0.5);

    assertThat(rig.diary).hasSize(10);
  }

  @Test
  void aCalendarThatJumpsOrStandsStillTrapsNobodyAndChangesNoTimer() {
    rig.tier = Detail.BACKGROUND;
    rig.start(
        parallelAll(
            sequence(seconds(100), rig.note("timer")),
            sequence(waitForHours(6, 22), rig.note("wakes")),
            repeatForever(sequence(succeed(oncePerDay("wage", rig.note("paid"))), seconds(1)))));
    Engine engine = rig.engine();
    engine.setCalendar(3, 23);
    rig.run(20);
    assertThat(rig.diary).containsOnlyOnce("paid").doesNotContain("wakes");

    engine.setCalendar(4, 11);
    assertThat(rig.runUntil("wakes")).isLessThanOrEqualTo(8_000);
    for (int day : new int[] {4, 3, 4}) {
      engine.setCalendar(day, 2);
      rig.run(5);
    }
    rig.runUntil("timer");

    assertThat(engine.now()).isEqualTo(100_050);
    assertThat(rig.count("paid")).isEqualTo(2);
  }

  @Test
  void aSaveAfterOneShortTickLoadsExactly() {
    rig.start(anHour());
    rig.engine().tick(ofMillis(10));
    long digest = rig.engine().digest();
    rig.engine().load(rig.engine().save());

    assertThat(rig.engine().digest()).isEqualTo(digest);
  }
}
