package dev.bestir.engine;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Curve;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays each scene twice: so that a fast path applies, and so that it can't. Both must agree. */
class FastPathsTest {
  private enum Mood {
    CALM,
    WARY,
    WILD
  }

  /** A key of each type. */
  private record Keys(
      BoolKey flag,
      IntKey small,
      IntKey large,
      RealKey real,
      EnumKey<Mood> mood,
      EntityKey foe,
      PlaceKey home) {
    static Keys plain() {
      return new Keys(
          Key.ofBool("flag"),
          Key.ofInt("small").between(-2, 2),
          Key.ofInt("large").initially(7),
          Key.ofReal("real"),
          Key.ofEnum("mood", Mood.class),
          Key.ofEntity("foe"),
          Key.ofPlace("home"));
    }

    /** A fact that can expire is read and written by the slow path. These outlast any test. */
    Keys expiring() {
      return new Keys(
          flag.expiresAfter(ofDays(9)),
          small.expiresAfter(ofDays(9)),
          large.expiresAfter(ofDays(9)),
          real.expiresAfter(ofDays(9)),
          mood.expiresAfter(ofDays(9)),
          foe.expiresAfter(ofDays(9)),
          home.expiresAfter(ofDays(9)));
    }

    Key<?>[] all() {
      return new Key<?>[] {flag, small, large, real, mood, foe, home};
    }

    void changeOne(Board facts, SplittableRandom random) {
      switch (random.nextInt(9)) {
        case 0 -> facts.set(flag, random.nextBoolean());
        case 1 -> facts.set(small, random.nextInt(-3, 4));
        case 2 -> facts.set(large, random.nextBoolean() ? random.nextInt() : Integer.MIN_VALUE);
        case 3 -> facts.set(real, random.nextInt(-2, 3) * 1e300);
        case 4 -> facts.set(mood, Mood.values()[random.nextInt(3)]);
        case 5 -> facts.set(foe, random.nextLong(-1, 2) * Long.MAX_VALUE);
        case 6 -> facts.set(home, random.nextLong(-1, 2));
        default -> facts.forget(all()[random.nextInt(all().length)]);
      }
    }

    String read(Facts facts) {
      return List.of(
              facts.is(flag),
              facts.knows(flag),
              facts.knows(small) ? facts.get(small) : "?",
              facts.knows(large) ? facts.get(large) : "?",
              facts.knows(real) ? facts.get(real) : "?",
              facts.knows(mood) ? facts.get(mood) : "?",
              facts.get(foe),
              facts.get(home))
          .toString();
    }

    List<Condition> conditions() {
      return List.of(
          flag.isTrue(),
          flag.isFalse(),
          small.is(1),
          small.isNot(-2),
          small.atLeast(0),
          large.isNot(7),
          mood.is(Mood.WARY),
          mood.isNot(Mood.WILD),
          foe.isKnown(),
          home.isUnknown());
    }
  }

  @Test
  void factsReadTheSameByTheDirectoryAsByTheBlackboard() {
    for (int seed = 0; seed < 20; seed++) {
      List<String> fast = readsAndWrites(Keys.plain(), seed);

      assertThat(fast.stream().distinct()).hasSizeGreaterThan(50);
      assertThat(fast).as("seed %s", seed).isEqualTo(readsAndWrites(Keys.plain().expiring(), seed));
    }
  }

  @Test
  void goalsAreChosenTheSameWithThePrefilterAsWithout() {
    int changes = 0;
    for (int seed = 0; seed < 150; seed++) {
      List<String> fast = choices(seed, false);

      assertThat(fast).as("seed %s", seed).isEqualTo(choices(seed, true));
      changes += fast.size();
    }
    assertThat(changes).isGreaterThan(2_000);
  }

  /** The fast path scores the running goal, which can throw, and so call a listener. */
  @ParameterizedTest
  @CsvSource({"true, Hold", "false, Hide"})
  void aThinkSeesWhatAListenerDidDuringItsFastPath(boolean orders, String next) {
    BoolKey alarm = Key.ofBool("alarm").initially(false);
    AtomicBoolean throwsOnce = new AtomicBoolean();
    Rig rig = new Rig();
    Agent agent =
        rig.start(
            "Work, Hide, Idle",
            "",
            words -> {
              words.hostWrites(alarm);
              words
                  .goal("Work")
                  .consider(
                      "zeal", facts -> oneUnless(throwsOnce.getAndSet(false)), Curve.linear(0, 1))
                  .runs(Rig.anHour());
              words.goal("Hide").priority(10).availableWhen(alarm.isTrue()).runs(Rig.anHour());
              words.goal("Idle").priority(1).runs(Rig.anHour());
            });
    rig.engine()
        .addListener(
            new Listener() {
              @Override
              public void fault(Fault fault) {
                if (orders) {
                  agent.order(Order.hold());
                } else {
                  agent.facts().set(alarm, true);
                }
              }
            });
    rig.run(1);

    throwsOnce.set(true);
    rig.run(0.7);

    assertThat(rig.lines("goal ")).containsExactly("goal Work", "goal none", "goal " + next);
  }

  /** Records are prefetched from 1,024 agents on. */
  @Test
  void aCrowdLivesTheSameWithPrefetchingAsInFifthsWithout() {
    List<String> fifths = new ArrayList<>();
    for (int first = 1; first < 5_000; first += 1_000) {
      fifths.addAll(lives(first, first + 999));
    }

    assertThat(fifths).hasSizeGreaterThan(20_000);
    assertThat(lives(1, 5_000).stream().sorted().toList())
        .isEqualTo(fifths.stream().sorted().toList());
  }

  private static double oneUnless(boolean throwing) {
    if (throwing) {
      throw new IllegalStateException("broken");
    }
    return 1;
  }

  /** Returns what a sense reads after each of its random writes, and whether the version moved. */
  private static List<String> readsAndWrites(Keys keys, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> seen = new ArrayList<>();
    Consumer<Context> sense =
        npc -> {
          int version = npc.version();
          keys.changeOne(npc, random);
          seen.add(keys.read(npc) + (npc.version() != version));
        };
    Rig rig = Rig.strict();
    rig.start("", "", words -> words.sense("scribble", sense).writes(keys.all()));
    rig.run(150);
    return seen;
  }

  /** Returns when goals and steps began and ended, as the host changes facts at random. */
  private static List<String> choices(long seed, boolean unfiltered) {
    SplittableRandom random = new SplittableRandom(seed);
    Keys keys = Keys.plain();
    List<String> names =
        IntStream.rangeClosed(0, random.nextInt(8)).mapToObj(i -> "G" + i).toList();
    Rig rig = Rig.strict();
    Agent agent =
        rig.start(
            String.join(", ", names),
            "",
            words -> {
              words.hostWrites(keys.all());
              names.forEach(name -> declareGoal(words, name, keys, random, unfiltered));
            });
    if (unfiltered) {
      // Any override, even of 0, has every think weigh all the goals.
      agent.setPriorityShift("G0", 0);
    } else {
      agent.wake();
    }
    List<String> choices = new ArrayList<>();
    for (int change = 0; change < 100; change++) {
      keys.changeOne(agent.facts(), random);
      rig.run(0.35);
      rig.diary.forEach(line -> choices.add(rig.engine().now() + " " + line));
      rig.diary.clear();
    }
    return choices;
  }

  private static void declareGoal(
      Vocabulary words, String name, Keys keys, SplittableRandom random, boolean unfiltered) {
    GoalBuilder goal = words.goal(name).priority(random.nextInt(101));
    goal.rank(random.nextInt(8) == 0 ? Rank.EMERGENCY : Rank.ORDINARY);
    for (Consumer<Condition> clause :
        List.<Consumer<Condition>>of(goal::availableWhen, goal::startsWhen, goal::wants)) {
      for (int left = random.nextInt(3); left > 0; left--) {
        Condition data = keys.conditions().get(random.nextInt(keys.conditions().size()));
        // The prefilter has no test for an "or", and this one means the same.
        clause.accept(unfiltered ? data.or(data) : data);
      }
    }
    goal.runs(Trees.waitFor(ofSeconds(random.nextInt(1, 9))));
  }

  private static List<String> lives(long first, long last) {
    List<String> deeds = new ArrayList<>();
    Rig rig = Rig.strict();
    rig.builder.detail((entity, current) -> Detail.FULL);
    rig.boot(
        "Potter",
        "",
        words ->
            words
                .goal("Potter")
                .runs(
                    Trees.sequence(
                        Trees.waitBetween(ofMillis(800), ofSeconds(3)),
                        Trees.run("note", npc -> deeds.add(npc.entity() + " at " + npc.now())))));
    // A few at a time, so that the cap on turns never makes an agent wait for the others.
    for (int batch = 0; batch < 100; batch++) {
      int due = batch;
      LongStream.rangeClosed(first, last).filter(id -> id % 100 == due).forEach(rig::attach);
      rig.tick();
    }
    rig.run(8);
    return deeds;
  }
}
