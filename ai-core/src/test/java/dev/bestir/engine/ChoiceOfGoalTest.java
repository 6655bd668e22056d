package dev.bestir.engine;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Curve;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Most thinks are settled without weighing the goals. They must come out as if they had been. */
class ChoiceOfGoalTest {
  private enum Mood {
    CALM,
    WARY,
    WILD
  }

  private static final BoolKey DAY = Key.ofBool("day");
  private static final BoolKey FED = Key.ofBool("fed").initially(false);
  private static final EnumKey<Mood> MOOD = Key.ofEnum("mood", Mood.class);
  private static final IntKey COINS = Key.ofInt("coins").between(0, 3);
  private static final EntityKey FOE = Key.ofEntity("foe").expiresAfter(ofSeconds(2));
  private static final EntityKey FRIEND = Key.ofEntity("friend");
  private static final List<Key<?>> KEYS = List.of(DAY, FED, MOOD, COINS, FOE, FRIEND);
  private static final List<Condition> CONDITIONS =
      List.of(
          DAY.isTrue(),
          DAY.isFalse(),
          FED.isTrue(),
          FED.isFalse(),
          MOOD.is(Mood.WARY),
          MOOD.isNot(Mood.WILD),
          MOOD.isKnown(),
          COINS.atLeast(2),
          COINS.is(1),
          FOE.isKnown(),
          FOE.isUnknown(),
          FRIEND.isKnown(),
          DAY.isTrue().or(FED.isTrue()));

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 9, 63, 64, 70})
  void theRunningGoalIsNeverOneThatIsOutscoredOrUnavailable(int goals) {
    for (int seed = 0; seed < (goals < 3 ? 150 : 12); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      List<String> names = IntStream.range(0, goals).mapToObj(i -> "G" + i).toList();
      List<Wish> wishes = names.stream().map(name -> Wish.any(name, random)).toList();
      Rig rig = Rig.strict();
      rig.profile = "personality: {fear: 0.9}";
      Agent agent =
          rig.start(
              String.join(", ", names),
              "",
              words -> {
                words.hostWrites(KEYS.toArray(Key<?>[]::new));
                wishes.forEach(wish -> wish.declare(words));
              });
      double[] shifts = new double[goals];
      for (int change = 0; change < 60; change++) {
        disturb(agent.facts(), random);
        if (change > 40) {
          int goal = random.nextInt(goals);
          shifts[goal] = random.nextInt(-20, 20);
          agent.setPriorityShift(names.get(goal), shifts[goal]);
        }
        rig.run(0.8);
        // The foe is forgotten at some moment, so only a time with no such change is judged.
        boolean hadFoe = agent.facts().knows(FOE);
        rig.run(0.8);
        if (hadFoe == agent.facts().knows(FOE)) {
          double[] strengths =
              IntStream.range(0, goals)
                  .mapToDouble(i -> wishes.get(i).strength(agent, shifts[i]))
                  .toArray();
          assertThat(agent.goal() == null ? 0 : strengths[names.indexOf(agent.goal())])
              .as("seed %s, change %s: %s", seed, change, agent.explain())
              .isCloseTo(Arrays.stream(strengths).max().orElseThrow(), within(1e-9));
          assertThat(agent.goal() == null || strengths[names.indexOf(agent.goal())] > 0).isTrue();
        }
      }
    }
  }

  @Test
  void keysThatWereMadeFarApartKeepTheirOwnValues() {
    List<IntKey> all = IntStream.range(0, 9_000).mapToObj(i -> Key.ofInt("k" + i)).toList();
    List<IntKey> used = IntStream.range(0, 18).mapToObj(i -> all.get(i * 512)).toList();
    Rig rig = Rig.strict();
    Agent agent =
        rig.start(
            "",
            "",
            words ->
                words
                    .sense("count", npc -> used.forEach(key -> npc.set(key, used.indexOf(key))))
                    .writes(used.toArray(Key<?>[]::new)));
    rig.run(1);

    assertThat(used.stream().map(key -> agent.facts().get(key)))
        .containsExactlyElementsOf(IntStream.range(0, 18).boxed().toList());
  }

  private static void disturb(Board facts, SplittableRandom random) {
    switch (random.nextInt(7)) {
      case 0 -> facts.set(DAY, random.nextBoolean());
      case 1 -> facts.set(FED, random.nextBoolean());
      case 2 -> facts.set(MOOD, Mood.values()[random.nextInt(3)]);
      case 3 -> facts.set(COINS, random.nextInt(4));
      case 4 -> facts.set(FOE, 7);
      case 5 -> facts.set(FRIEND, 8);
      default -> facts.forget(KEYS.get(random.nextInt(KEYS.size())));
    }
  }

  /** A goal, and the plain way to weigh it. */
  private record Wish(
      String name,
      int priority,
      boolean emergency,
      boolean fearful,
      boolean greedy,
      List<Condition> available,
      List<Condition> starts,
      List<Condition> wants) {
    static Wish any(String name, SplittableRandom random) {
      return new Wish(
          name,
          random.nextInt(101),
          random.nextInt(12) == 0,
          random.nextInt(5) == 0,
          random.nextInt(5) == 0,
          some(random, 4),
          some(random, 2),
          some(random, 3));
    }

    private static List<Condition> some(SplittableRandom random, int fewerThan) {
      return random
          .ints(random.nextInt(fewerThan), 0, CONDITIONS.size())
          .mapToObj(CONDITIONS::get)
          .toList();
    }

    void declare(Vocabulary words) {
      GoalBuilder goal = words.goal(name).priority(priority);
      goal.rank(emergency ? Rank.EMERGENCY : Rank.ORDINARY);
      available.forEach(goal::availableWhen);
      starts.forEach(goal::startsWhen);
      wants.forEach(goal::wants);
      if (fearful) {
        goal.weightedBy(Trait.FEAR);
      }
      if (greedy) {
        goal.consider(COINS, Curve.linear(0, 3));
      }
      goal.runs(Rig.anHour());
    }

    double strength(Agent agent, double shift) {
      Facts facts = agent.facts();
      boolean running = name.equals(agent.goal());
      double score = Math.max(0, Math.min(100, priority + shift)) / 100 * (fearful ? 1.8 : 1);
      score *= !greedy ? 1 : facts.knows(COINS) ? facts.get(COINS) / 3.0 : 0;
      boolean wanted =
          score > 0
              && available.stream().allMatch(facts::holds)
              && (running || starts.stream().allMatch(facts::holds))
              && (wants.isEmpty() || !wants.stream().allMatch(facts::holds));
      return wanted ? (emergency ? 8 : 0) + score + (running ? 0.15 : 0) : 0;
    }
  }
}
