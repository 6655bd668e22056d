package dev.bestir.engine;

import static dev.bestir.engine.Rig.anHour;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** An agent that skips turns lives as one that polls does. */
class DormancyTest {
  private static final RealKey THIRST = Key.ofReal("thirst").between(0, 100).initially(0);
  private static final RealKey LIMIT = Key.ofReal("limit").between(0, 100).initially(61.37);
  private static final RealKey HEAT = Key.ofReal("heat").between(0, 9).initially(1);
  private static final BoolKey THIRSTY = Key.ofBool("thirsty");
  private static final BoolKey NIGHT = Key.ofBool("night");
  private static final BoolKey READY = Key.ofBool("ready");
  private static final BoolKey CALLED = Key.ofBool("called");
  private static final BoolKey SCARED = Key.ofBool("scared").expiresAfter(ofSeconds(7));
  private static final BoolKey FAIR = Key.ofBool("fair").initially(false).sharedByZone();
  private static final EntityKey FRIEND = Key.ofEntity("friend");
  private static final IntKey STEPS = Key.ofInt("steps");
  private static final Cooldown CHORE = Cooldown.of("chore");
  private static final Posture RESTING = Posture.of("resting");
  private static final String GOALS = "Drink, Sleep, Chore, Answer, Hide, Follow, Rest, Idle";

  private final Rig rig = Rig.strict();

  private static void never(Context agent, Triggers triggers) {}

  /** A life with every kind of trigger. With {@code declares} false its senses poll. */
  private static Domain life(boolean declares, Set<Long> calls) {
    return words -> {
      words.hostWrites(SCARED, FRIEND, HEAT);
      words.setting("limit", LIMIT);
      words
          .drive(THIRST)
          .rate(agent -> 0.713 * agent.get(HEAT))
          .rateWhile(RESTING, -0.291)
          .ratesRead(HEAT)
          .startsBetween(0, 50);
      Vocabulary.SenseBuilder body =
          words
              .sense(
                  "body",
                  agent -> {
                    agent.set(THIRSTY, agent.get(THIRST) >= agent.get(LIMIT));
                    agent.set(NIGHT, agent.isBetweenHours(21, 5));
                    agent.set(READY, CHORE.isReady(agent));
                    agent.set(CALLED, calls.contains(agent.entity()));
                  })
              .writes(THIRSTY, NIGHT, READY, CALLED);
      if (declares) {
        body.triggers(
            (agent, triggers) -> {
              triggers.crossing(THIRST, agent.get(LIMIT));
              triggers.hour(21);
              triggers.hour(5);
              triggers.cooldown(CHORE);
            });
      }
      words.goal("Hide").availableWhen(SCARED.isTrue()).priority(100).runs(anHour());
      words.goal("Answer").availableWhen(CALLED.isTrue()).priority(84).runs(anHour());
      words.goal("Follow").availableWhen(FRIEND.isKnown()).priority(68).runs(anHour());
      words.goal("Sleep").availableWhen(NIGHT.isTrue()).priority(52).runs(anHour());
      words.goal("Drink").wants(THIRSTY.isFalse()).priority(36);
      words
          .action("drink")
          .effect(THIRSTY.set(false))
          .instantEffect(THIRST.minus(55))
          .runs(Rig.seconds(3.3));
      words
          .goal("Chore")
          .startsWhen(READY.isTrue())
          .priority(20)
          .runs(Trees.sequence(Rig.seconds(2), Trees.run("done", it -> CHORE.start(it, 47_130))));
      words
          .goal("Rest")
          .startsWhen(THIRST.above(40.5), THIRST.below(45.5))
          .priority(17)
          .posture(RESTING)
          .runs(Rig.seconds(24.7));
      words.goal("Idle").priority(1).runs(anHour());
    };
  }

  private record Played(List<String> log, long turns, long digest) {}

  /** Plays ten minutes in which the host does things at random, with a new engine now and then. */
  private static Played play(long seed, Detail tier, boolean declares, int ticksBetweenSaves) {
    Set<Long> calls = new HashSet<>();
    List<String> log = new ArrayList<>();
    long[] now = {0};
    EngineBuilder builder =
        Engine.builder()
            .domain(Domain.of("life", life(declares, calls)))
            .profiles(
                Profiles.ofText(
                    "npc", "{identifier: npc, goals: [%s], actions: [drink]}".formatted(GOALS)))
            .detail(DetailPolicy.always(tier))
            .seed(seed)
            .strict()
            .listener(
                new Listener() {
                  @Override
                  public void stepStarted(long entity, String archetype, String action) {
                    log.add("%d: #%d %s".formatted(now[0], entity, action));
                  }
                });
    Engine engine = builder.build();
    for (long entity = 0; entity < 200; entity += 20) {
      engine.attach(entity, "npc").setThrottleable(true);
    }
    SplittableRandom random = new SplittableRandom(seed);
    long turns = 0;
    for (int tick = 1; tick <= 12_000; tick++) {
      if (random.nextInt(150) == 0) {
        disturb(engine, calls, random, tier);
      }
      now[0] = engine.now();
      engine.tickNanos(50_000_000);
      if (tick % ticksBetweenSaves == 0) {
        turns += engine.stats().turns();
        byte[] saved = engine.save();
        engine = builder.build();
        engine.load(saved);
      }
    }
    return new Played(log, turns + engine.stats().turns(), engine.digest());
  }

  private static void disturb(
      Engine engine, Set<Long> calls, SplittableRandom random, Detail tier) {
    Agent agent = engine.agent(20L * random.nextInt(10));
    switch (random.nextInt(6)) {
      case 0 -> agent.facts().set(SCARED, true);
      case 1 -> agent.facts().set(FRIEND, 999);
      case 2 -> engine.gone(999);
      case 3 -> agent.overrideFacts().set(THIRST, random.nextDouble(100));
      case 4 -> {
        // BACKGROUND agents hear of the hour in another order, which a test of its own covers.
        if (tier != Detail.BACKGROUND) {
          engine.setCalendar(0, random.nextInt(4) == 0 ? 23 : random.nextDouble(5, 21));
        }
      }
      default -> {
        if (calls.isEmpty()) {
          calls.add(agent.entity());
        } else {
          agent = engine.agent(calls.iterator().next());
          calls.clear();
        }
        agent.senseAgain();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1, FULL, 8", "2, FULL, 8", "3, REDUCED, 3", "4, REDUCED, 3", "5, BACKGROUND, 1"})
  void everyStepStartsOnTheTickThatItWouldWithPolling(long seed, Detail tier, int timesFewer) {
    Played polled = play(seed, tier, false, Integer.MAX_VALUE);
    Played triggered = play(seed, tier, true, Integer.MAX_VALUE);

    assertThat(triggered.log).hasSizeGreaterThan(200).isEqualTo(polled.log);
    assertThat(triggered.turns).isLessThan(polled.turns / timesFewer);
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void dormancySurvivesASave(Detail tier) {
    assertThat(play(7, tier, true, 173)).isEqualTo(play(7, tier, true, Integer.MAX_VALUE));
  }

  private Agent idler(Consumer<Vocabulary> more) {
    return idler("", DormancyTest::never, more);
  }

  private Agent idler(
      String goals, BiConsumer<Context, Triggers> triggers, Consumer<Vocabulary> more) {
    Agent agent =
        rig.start(
            goals + "Idle",
            "",
            words -> {
              words.sense("eyes", context -> rig.diary.add("looked")).triggers(triggers);
              words.goal("Idle").priority(1).runs(anHour());
              more.accept(words);
            });
    rig.run(2);
    rig.diary.clear();
    return agent;
  }

  @Test
  void aDormantAgentsDriveIsReadAsOfNowAndChangesItsRateWhenItsFactDoes() {
    Agent agent =
        idler(
            words -> {
              words.hostWrites(HEAT);
              words.drive(THIRST).rate(context -> 0.1 * context.get(HEAT)).ratesRead(HEAT);
            });
    rig.run(98);
    long digest = rig.engine().digest();

    assertThat(rig.count("looked")).isZero();
    assertThat(agent.facts().get(THIRST)).isCloseTo(10, within(1e-9));
    assertThat(rig.engine().digest()).as("reading changes nothing").isEqualTo(digest);

    agent.facts().set(HEAT, 3);
    rig.run(100);

    assertThat(agent.facts().get(THIRST)).isCloseTo(40, within(1e-9));
  }

  @Test
  void aRateThatDeclaresNothingKeepsTheAgentPolling() {
    idler(words -> words.drive(THIRST).rate(Context::hour));
    rig.run(10);

    assertThat(rig.count("looked")).isEqualTo(20);
  }

  @Test
  void soDoesASenseThatDeclaresNothing() {
    idler(words -> words.sense("ears", context -> {}));
    rig.run(10);

    assertThat(rig.count("looked")).isEqualTo(20);
  }

  @Test
  void aSenseWithAnIntervalBringsOnlyItsOwnTurns() {
    idler(words -> words.sense("nose", context -> rig.diary.add("smelt")).every(ofSeconds(10)));
    rig.run(100);

    assertThat(rig.count("smelt")).isEqualTo(10);
    assertThat(rig.count("looked")).isEqualTo(10);
  }

  @Test
  void aGoalThatWeighsADriveOrReadsASharedFactIsStillTakenUpOnTime() {
    idler(
        "Drink, Play, ",
        DormancyTest::never,
        words -> {
          words.hostWrites(FAIR);
          words.drive(THIRST).rate(1);
          words.goal("Drink").priority(50).consider(THIRST, Curve.step(30)).runs(anHour());
          words.goal("Play").priority(90).availableWhen(FAIR.isTrue()).runs(anHour());
        });

    assertThat(rig.runUntil("goal Drink")).isBetween(28_000L, 28_500L);
    rig.engine().facts().set(FAIR, true);
    assertThat(rig.runUntil("goal Play")).isLessThanOrEqualTo(500);
  }

  @Test
  void aStepThatFreezesIsStillFound() {
    Rig lenient = new Rig();
    lenient.start(
        "Work",
        "",
        words -> {
          words.sense("eyes", context -> {}).triggers(DormancyTest::never);
          words.goal("Work").runs(Trees.leaf("hang", context -> context.dozeUntil(Long.MAX_VALUE)));
        });
    lenient.run(200);

    assertThat(lenient.engine().stats().frozenSteps()).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"BACKGROUND, 160, 60", "FULL, 10, 500"})
  void whenNightFallsACrowdHearsOfItOverOneInterval(Detail tier, int ticks, int mostTurns) {
    rig.tier = tier;
    rig.boot(GOALS, "drink", life(true, Set.of()));
    rig.attachAll(1_600).forEach(agent -> agent.facts().set(HEAT, 0));
    rig.run(30);
    rig.engine().setCalendar(0, 21);

    for (int tick = 0; tick < ticks; tick++) {
      long before = rig.engine().stats().turns();
      rig.tick();
      assertThat(rig.engine().stats().turns() - before).isLessThan(mostTurns);
    }
    assertThat(rig.lines("goal Sleep")).hasSize(1_600);
  }

  @Test
  void newcomersDoNotUseUpTheTurnsThatAnHourOwes() {
    rig.tier = Detail.BACKGROUND;
    rig.boot(GOALS, "drink", life(true, Set.of()));
    List<Agent> crowd = rig.attachAll(40);
    crowd.forEach(agent -> agent.facts().set(HEAT, 0));
    rig.run(20);
    crowd.subList(20, 25).forEach(Agent::detach);
    rig.engine().setCalendar(0, 21);
    rig.tick();
    LongStream.range(100, 105).forEach(rig::attach);
    rig.run(8);

    assertThat(rig.lines("goal Sleep")).hasSize(40);
  }

  @Test
  void aSenseWithAnIntervalIsNotGivenItsTimeTwiceWhenTheZoneIsRoused() {
    rig.tier = Detail.BACKGROUND;
    long[] given = {0};
    idler(words -> words.sense("clock", it -> given[0] += it.elapsedMillis()).every(ofSeconds(1)));
    for (int round = 0; round < 20; round++) {
      rig.engine().context().senseAgain();
      rig.run(37);
    }

    assertThat(given[0]).isCloseTo(rig.engine().now(), within(16_000L));
  }

  @Test
  void aSenseSeesItsOwnWritesAndACooldownThatALeafStarts() {
    Agent agent =
        rig.start(
            "Work",
            "",
            words -> {
              words
                  .sense(
                      "slow",
                      context -> {
                        context.set(CALLED, context.is(READY));
                        context.set(READY, CHORE.isReady(context));
                      })
                  .writes(CALLED, READY)
                  .triggers((context, triggers) -> triggers.cooldown(CHORE));
              words
                  .goal("Work")
                  .runs(
                      Trees.sequence(
                          Rig.seconds(5), Trees.run("go", it -> CHORE.start(it, 9_000)), anHour()));
            });
    rig.run(4);
    assertThat(agent.facts().is(CALLED)).isTrue();
    rig.run(3);
    assertThat(agent.facts().is(CALLED)).isFalse();
    rig.run(9);
    assertThat(agent.facts().is(CALLED)).isTrue();
  }

  @Test
  void aDormantAgentStillChangesTier() {
    Agent agent = idler(words -> {});
    rig.tier = Detail.BACKGROUND;
    rig.run(1);
    assertThat(agent.detail()).isEqualTo(Detail.BACKGROUND);

    rig.tier = Detail.FULL;
    rig.run(16);
    assertThat(agent.detail()).isEqualTo(Detail.FULL);
  }

  @Test
  void aNewProfileIsSeenWhetherItComesByAReloadOrWithALoad() {
    rig.boot(GOALS, "drink", life(true, Set.of()));
    Agent agent = rig.attach(1);
    agent.facts().set(HEAT, 0);
    agent.overrideFacts().set(THIRST, 20);
    rig.run(10);
    byte[] saved = rig.engine().save();
    rig.engine()
        .reload(
            Profiles.ofText(
                "npc",
                "{identifier: npc, limit: 10, goals: [%s], actions: [drink]}".formatted(GOALS)));
    assertThat(rig.runUntil("goal Drink")).isLessThanOrEqualTo(500);

    rig.engine().load(saved);
    assertThat(rig.runUntil("goal Drink")).isLessThanOrEqualTo(500);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "true, 20"})
  void aDriftingFactIsKeptFreshOnlyForAGoalThatReadsIt(boolean read, int looks) {
    idler(
        read ? "Count, " : "",
        DormancyTest::never,
        words -> {
          words
              .sense("feet", context -> context.set(STEPS, (int) context.now()))
              .writes(STEPS)
              .triggers((context, triggers) -> triggers.drifting(STEPS));
          words.goal("Count").availableWhen(STEPS.above(1_000_000)).runs(anHour());
        });
    rig.run(10);

    assertThat(rig.count("looked")).isEqualTo(looks);
  }

  @Test
  void triggersThatThrowAreReportedAndTheAgentPolls() {
    Rig lenient = new Rig();
    List<String> faults = new ArrayList<>();
    lenient.builder.listener(
        new Listener() {
          @Override
          public void fault(Fault fault) {
            faults.add(fault + ": " + fault.cause());
          }
        });
    lenient.start(
        "Work",
        "",
        words -> {
          words.hostWrites(HEAT);
          words
              .sense("eyes", context -> lenient.diary.add("looked"))
              .triggers((context, triggers) -> triggers.crossing(HEAT, 2));
          words.goal("Work").runs(Trees.leaf("rest", context -> context.sleepFor(60_000)));
        });
    lenient.run(10);

    assertThat(lenient.count("looked")).isGreaterThanOrEqualTo(20);
    assertThat(faults.get(0)).contains("the triggers of sense test:eyes", "'heat' isn't a drive");
  }

  @Test
  void aSenseCannotHaveBothTriggersAndAnInterval() {
    assertThatThrownBy(
            () ->
                idler(
                    words ->
                        words
                            .sense("nose", context -> {})
                            .every(ofSeconds(1))
                            .triggers(DormancyTest::never)))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("both triggers and an interval");
  }
}
