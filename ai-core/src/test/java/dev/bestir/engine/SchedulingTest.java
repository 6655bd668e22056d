package dev.bestir.engine;

import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.repeatForever;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When one agent is attended to. */
class SchedulingTest {
  private final Rig rig = Rig.strict();
  private final Map<String, List<Long>> times = new HashMap<>();

  /** What a running leaf does on its next tick, and only then. */
  private final List<Function<Context, Status>> whims = new ArrayList<>();

  private double note(String stage) {
    times(stage).add(rig.engine().now());
    return 1;
  }

  private List<Long> times(String stage) {
    return times.computeIfAbsent(stage, first -> new ArrayList<>());
  }

  private List<Long> gaps(String stage) {
    List<Long> all = times(stage);
    return IntStream.range(1, all.size()).mapToObj(i -> all.get(i) - all.get(i - 1)).toList();
  }

  private void working(Vocabulary words, Tree tree) {
    words.goal("Work").consider("note", facts -> note("think"), Curve.step(0)).runs(tree);
  }

  /** Starts a FULL agent whose leaf runs on every tick, and stops just after one of its thinks. */
  private Agent startBetweenTurns(Cell... cells) {
    Tree toil =
        rig.leaf(
            "toil",
            context -> {
              note("leaf");
              return whims.isEmpty() ? Status.RUNNING : whims.remove(0).apply(context);
            });
    Agent agent =
        rig.start(
            "Work",
            "",
            words -> {
              words.cells(cells);
              working(words, toil);
            });
    rig.run(1);
    times.clear();
    for (int tick = 0; tick < 10 && times("think").isEmpty(); tick++) {
      rig.tick();
    }
    times.clear();
    return agent;
  }

  private List<Long> after(long start, String stage) {
    return times(stage).stream().map(time -> time - start).toList();
  }

  @ParameterizedTest
  @CsvSource({"FULL, 1", "REDUCED, 4"})
  void cadencesThatDoNotDivideEachOtherAreEachKept(Detail tier, long stretch) {
    rig.builder
        .cadence(ofMillis(300), ofMillis(700))
        .detail((entity, current) -> note("detail") > 0 ? tier : current);
    rig.start(
        "Work",
        "",
        words -> {
          words.sense("eyes", context -> note("eyes"));
          words.sense("ears", context -> note("ears")).every(ofMillis(1100));
          words
              .drive(Key.ofReal("thirst").between(0, 999).initially(0))
              .rate(context -> note("drives"));
          working(words, anHour());
        });
    rig.run(5);
    times.clear();
    rig.run(30);

    Map.of("eyes", 300, "think", 700, "ears", 1100, "detail", 1000)
        .forEach(
            (stage, millis) -> assertThat(gaps(stage)).as(stage).containsOnly(millis * stretch));
    assertThat(gaps("drives")).as("on every turn").allMatch(gap -> gap <= 300L * stretch);
  }

  @Test
  void aWakeBringsOneThinkAndNoMore() {
    Agent agent = startBetweenTurns();
    long start = rig.engine().now();
    agent.wake();
    rig.run(1);

    assertThat(after(start, "think")).containsExactly(50L, 500L, 1000L);
  }

  @Test
  void anAlarmThatARunningLeafSetsComesOnTime() {
    startBetweenTurns();
    long start = rig.engine().now();
    whims.add(
        context -> {
          context.wakeAt(start + 100);
          return Status.RUNNING;
        });
    rig.run(0.5);

    assertThat(after(start, "think")).containsExactly(100L, 500L);
  }

  @Test
  void aRunningLeafThatFallsAsleepWakesOnTime() {
    startBetweenTurns();
    long start = rig.engine().now();
    whims.add(context -> context.sleepFor(200));
    rig.run(0.3);

    assertThat(after(start, "leaf")).containsExactly(50L, 250L, 300L);
  }

  @Test
  void anAgentThatARunningLeafSuspendsIsStoppedWithinThatTick() {
    Agent agent = startBetweenTurns();
    rig.attach(2);
    rig.run(1);
    whims.add(context -> Status.RUNNING);
    whims.add(
        context -> {
          agent.setState(Agent.State.SUSPENDED);
          return Status.RUNNING;
        });
    rig.tick();

    assertThat(rig.diary).containsOnlyOnce("toil cancelled");
  }

  @Test
  void aRunningLeafNeverSeesAnEntityThatHasGone() {
    Cell.OfLong friend = Cell.ofEntity("friend").perAgent();
    startBetweenTurns(friend);
    List<Long> seen = new ArrayList<>();
    whims.add(
        context -> {
          friend.set(context, 99);
          return Status.RUNNING;
        });
    whims.add(context -> seen.add(friend.get(context)) ? Status.RUNNING : Status.FAILURE);
    rig.tick();
    rig.engine().gone(99);
    rig.tick();

    assertThat(seen).containsExactly(Key.NONE);
  }

  @Test
  void whatASenseFindsUrgentIsThoughtAboutInThatTurn() {
    BoolKey smoke = Key.ofBool("smoke").urgent();
    rig.builder.cadence(ofMillis(500), ofMinutes(10));
    rig.start(
        "Run",
        "",
        words -> {
          words
              .sense(
                  "nose", context -> context.set(smoke, context.now() > 2000 && note("smoke") > 0))
              .writes(smoke);
          words.goal("Run").availableWhen(smoke.isTrue()).runs(anHour());
        });

    assertThat(rig.runUntil("goal Run")).isEqualTo(times("smoke").get(0));
  }

  @Test
  void aLeafThatWakesBetweenTurnsIsNotCountedAsOne() {
    rig.start(repeatForever(seconds(0.1)));
    rig.run(1);
    long before = rig.engine().stats().turns();
    rig.run(10);

    assertThat(rig.engine().stats().turns() - before).isEqualTo(20);
  }

  @Test
  void eightNeighbouringIdsShareAPhaseAtFullAndSixteenBelow() {
    rig.boot("", "", words -> words.sense("eyes", context -> note("eyes")));
    LongStream.range(32, 48).forEach(rig::attach);
    rig.run(2);
    times.clear();
    rig.run(0.5);
    assertThat(times("eyes")).hasSize(16);
    assertThat(times("eyes").subList(0, 8)).containsOnly(times("eyes").get(0));
    assertThat(times("eyes").stream().distinct()).hasSize(2);

    rig.tier = Detail.REDUCED;
    rig.run(4);
    times.clear();
    rig.run(2);
    assertThat(times("eyes")).hasSize(16).containsOnly(times("eyes").get(0));
  }

  @Test
  void agentsCountAsFullUntilThePolicyAnswersAndItsFaultsAreReported() {
    Rig lenient = new Rig();
    lenient.builder.detail(
        (entity, current) -> {
          if (entity == 1) {
            throw new ArithmeticException();
          }
          return Detail.BACKGROUND;
        });
    Stats stats = lenient.boot("", "", words -> {}).stats();
    lenient.attachAll(3);
    assertThat(Arrays.stream(Detail.values()).map(stats::agents)).containsExactly(3, 0, 0);

    lenient.tick();
    assertThat(Arrays.stream(Detail.values()).map(stats::agents)).containsExactly(1, 0, 2);
    assertThat(stats.faults()).isOne();
  }

  @Test
  void everyStageOfATurnIsGivenItsTime() {
    rig.start("Work", "", words -> working(words, anHour()));
    rig.run(120);

    assertThat(Stats.Phase.values()).allMatch(phase -> rig.engine().stats().nanos(phase) > 0);
  }

  /** Puts everyone in the rig's tier, and lifts entity 1 to it without waiting to be asked. */
  private void promoteAtOnce() {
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
  }

  @Test
  void aPromotionTicksADozingLeafAndADemotionDoesNot() {
    promoteAtOnce();
    rig.start(
        Trees.leaf(
            "doze",
            context -> {
              note("leaf");
              return context.dozeUntil(Long.MAX_VALUE);
            }));
    rig.run(1);
    rig.tier = Detail.BACKGROUND;
    rig.run(2);
    rig.tier = Detail.FULL;
    rig.run(1);

    assertThat(times("leaf")).containsExactly(50L, 3050L);
  }

  @Test
  void anIdleAgentThatIsPromotedLooksAtItsNewPace() {
    promoteAtOnce();
    rig.tier = Detail.BACKGROUND;
    rig.start("", "", words -> words.sense("eyes", context -> note("eyes")));
    rig.tick();
    times.clear();
    rig.tier = Detail.FULL;
    rig.run(1.5);

    assertThat(times("eyes")).hasSize(3);
  }

  @Test
  void aRunningLeafGoesOnAtTheSlowerPaceAfterADemotion() {
    startBetweenTurns();
    rig.tier = Detail.BACKGROUND;
    rig.run(4);

    assertThat(gaps("leaf")).containsOnly(50L, 800L).endsWith(800L, 800L, 800L);
  }

  @Test
  void aFaultInPromotingIsReported() {
    rig.builder.detail(
        new DetailPolicy() {
          @Override
          public Detail choose(long entity, Detail current) {
            return current;
          }

          @Override
          public void promote(long fromMillis, long toMillis, Promotions agents) {
            throw new ArithmeticException("no observers");
          }
        });
    rig.start(anHour());

    assertThatThrownBy(rig::tick).hasStackTraceContaining("no observers");
  }
}
