package dev.bestir.plan;

import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Effect;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A seeded domain with every kind of condition, effect, cost and template. Each rule is written
 * twice: as an operator, and as plain code over an array of ints that knows nothing of the planner.
 */
final class RandomDomain implements Grounding {
  static final int UNKNOWN = -99;

  enum Colour {
    RED,
    GREEN,
    BLUE
  }

  /** A state has one int for each key; the last is the parameter of templates. */
  record Rule(
      List<Predicate<int[]>> conditions,
      Map<Integer, ToIntFunction<int[]>> effects,
      ToDoubleFunction<int[]> cost,
      double factor,
      Map<Integer, Double> candidates,
      boolean allowed) {}

  private record Twin(Condition condition, Predicate<int[]> plain) {}

  private static final int FLAGS = 5;
  private static final int COUNTS = 3;
  private static final int COLOUR = FLAGS + COUNTS;
  private static final int LEVEL = COLOUR + 1;
  static final int PARAMETER = LEVEL + 1;

  final List<Operator> operators = new ArrayList<>();
  final List<Rule> rules = new ArrayList<>();
  final List<Condition> goal = new ArrayList<>();
  final List<Predicate<int[]>> plainGoal = new ArrayList<>();

  /** A start from which a random walk met the goal. */
  final int[] start;

  private final SplittableRandom random;
  private final BoolKey[] flags = new BoolKey[FLAGS];
  private final IntKey[] counts = new IntKey[PARAMETER + 1];
  private final EnumKey<Colour> colour = Key.ofEnum("colour", Colour.class);
  private final RealKey level = Key.ofReal("level").between(0, 2);
  private final int kinds;

  RandomDomain(long seed) {
    random = new SplittableRandom(seed);
    kinds = random.nextInt(3) == 0 ? 5 : 12;
    Arrays.setAll(flags, i -> Key.ofBool("flag" + i));
    for (int i = FLAGS; i < COLOUR; i++) {
      counts[i] = Key.ofInt("count" + i).between(0, most(i));
    }
    counts[PARAMETER] = Key.ofInt("argument");
    if (seed % 5 == 0) {
      padPastOneWord();
    }
    for (int i = random.nextInt(6, 18); i > 0; i--) {
      addOperator(random.nextInt(15) > 0);
    }
    start = randomStart();
    int[] end = walkFrom(start);
    for (int tries = 0; tries < 100 && plainGoal.size() < 2 + seed % 3; tries++) {
      Twin wanted = condition(false);
      if (wanted.plain.test(end) && !wanted.plain.test(start)) {
        goal.add(wanted.condition);
        plainGoal.add(wanted.plain);
      }
    }
  }

  private int[] walkFrom(int[] state) {
    Dijkstra.Visit at = new Dijkstra.Visit(state, 0);
    for (int i = 0; i < 200; i++) {
      Rule rule = rules.get(random.nextInt(rules.size()));
      for (int argument : rule.candidates.keySet()) {
        at = Dijkstra.step(at, rule, argument).orElse(at);
      }
    }
    return at.state();
  }

  int[] randomStart() {
    int[] state = new int[PARAMETER + 1];
    for (int i = 0; i < PARAMETER; i++) {
      state[i] = random.nextInt(20) == 0 ? UNKNOWN : random.nextInt(most(i) + 1);
    }
    return state;
  }

  Facts facts(int[] state) {
    Board board = Board.create();
    for (int i = 0; i < PARAMETER; i++) {
      if (state[i] == UNKNOWN) {
        continue;
      }
      if (i < FLAGS) {
        board.set(flags[i], state[i] == 1);
      } else if (i < COLOUR) {
        board.set(counts[i], state[i]);
      } else if (i == COLOUR) {
        board.set(colour, Colour.values()[state[i]]);
      } else {
        board.set(level, state[i] / 2.0);
      }
    }
    return board;
  }

  @Override
  public void offer(int operator, Candidates out) {
    rules.get(operator).candidates.forEach((argument, cost) -> out.offer(argument, cost));
  }

  @Override
  public boolean allows(int operator, long entity, long value) {
    return rules.get(operator).allowed;
  }

  static int most(int key) {
    return key < FLAGS ? 1 : key == COLOUR ? 2 : key == FLAGS ? 7 : 4;
  }

  /** Makes the conditions and operators that count straddle the first two words of their sets. */
  private void padPastOneWord() {
    for (int i = 0; i < 60; i++) {
      goal.add(Condition.of("padding", facts -> true));
      addOperator(false);
    }
  }

  private void addOperator(boolean allowed) {
    Operator.Builder builder = Operator.builder("op" + operators.size());
    boolean template = random.nextInt(5) == 0;
    Map<Integer, Double> candidates = new TreeMap<>();
    if (template) {
      builder.parameters(null, counts[PARAMETER]);
      random.ints(random.nextInt(4), 0, 6).forEach(v -> candidates.put(v, v * 7 % 3 * 0.5));
    } else {
      candidates.put(0, 0.0);
    }
    List<Predicate<int[]>> conditions = new ArrayList<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      Twin required = condition(template);
      builder.requires(required.condition);
      conditions.add(required.plain);
    }
    Map<Integer, ToIntFunction<int[]>> effects = new TreeMap<>();
    for (int key : random.ints(random.nextInt(1, 4), 0, PARAMETER).distinct().toArray()) {
      builder.effect(effect(key, template, conditions, effects));
    }
    double fixed = random.nextInt(5);
    double factor = random.nextInt(6) == 0 ? random.nextInt(4) / 2.0 : 1;
    ToDoubleFunction<int[]> cost = state -> fixed;
    if (kinds > 5 && random.nextInt(4) == 0) {
      int read = count(template);
      builder.extraCost(facts -> toll(facts.get(counts[read])), counts[read]);
      conditions.add(state -> state[read] != UNKNOWN && Double.isFinite(toll(state[read])));
      cost = state -> fixed + toll(state[read]);
    }
    operators.add(builder.cost(fixed).costFactor(factor).build());
    rules.add(new Rule(conditions, effects, cost, factor, candidates, allowed));
  }

  private static double toll(int value) {
    return value == 4 ? Double.POSITIVE_INFINITY : Math.abs(value - 2) * 1.5;
  }

  private int count(boolean template) {
    return template && random.nextBoolean() ? PARAMETER : FLAGS + random.nextInt(COUNTS);
  }

  private Effect effect(
      int key,
      boolean template,
      List<Predicate<int[]>> conditions,
      Map<Integer, ToIntFunction<int[]>> effects) {
    int kind = random.nextInt(10);
    if (kind == 0) {
      effects.put(key, state -> UNKNOWN);
      return (key < FLAGS ? flags[key] : key < COLOUR ? counts[key] : key == LEVEL ? level : colour)
          .forget();
    }
    if (kind == 1 && key < COLOUR) {
      int source = key < FLAGS ? random.nextInt(FLAGS) : count(template);
      conditions.add(state -> state[source] != UNKNOWN);
      effects.put(key, state -> Math.min(most(key), state[source]));
      return key < FLAGS ? flags[key].set(flags[source]) : counts[key].set(counts[source]);
    }
    if (kind > 3 && key >= FLAGS && key != COLOUR) {
      int amount = random.nextInt(-2, 4);
      conditions.add(state -> state[key] != UNKNOWN);
      effects.put(key, state -> Math.max(0, Math.min(most(key), state[key] + amount)));
      return key == LEVEL ? level.plus(amount / 2.0) : counts[key].plus(amount);
    }
    int value = random.nextInt(most(key) + 1);
    effects.put(key, state -> value);
    if (key < COLOUR) {
      return key < FLAGS ? flags[key].set(value == 1) : counts[key].set(value);
    }
    return key == LEVEL ? level.set(value / 2.0) : colour.set(Colour.values()[value]);
  }

  private Twin condition(boolean template) {
    int flag = random.nextInt(FLAGS);
    int left = count(template);
    int right = count(template);
    int number = random.nextInt(5);
    Colour hue = Colour.values()[number % 3];
    return switch (random.nextInt(kinds)) {
      case 0, 1 -> new Twin(flags[flag].isTrue(), state -> state[flag] == 1);
      case 2 -> new Twin(flags[flag].isFalse(), state -> state[flag] == 0);
      case 3, 4 -> compare(left, constants(counts[left], number), state -> number);
      case 5 -> compare(left, pairs(counts[left], counts[right]), state -> state[right]);
      case 6 ->
          random.nextBoolean()
              ? new Twin(colour.is(hue), state -> state[COLOUR] == number % 3)
              : new Twin(colour.isNot(hue), s -> s[COLOUR] >= 0 && s[COLOUR] != number % 3);
      case 7 -> {
        double half = number / 2.0;
        yield compare(
            LEVEL,
            List.of(level.atLeast(half), level.atMost(half), level.above(half), level.below(half)),
            state -> number);
      }
      case 8 ->
          random.nextBoolean()
              ? new Twin(flags[flag].isUnknown(), state -> state[flag] == UNKNOWN)
              : new Twin(counts[left].isKnown(), state -> state[left] != UNKNOWN);
      case 9 ->
          new Twin(
              Condition.of("odd", facts -> facts.get(counts[left]) % 2 == 1, counts[left]),
              state -> state[left] % 2 == 1);
      default -> {
        Twin a = condition(template);
        Twin b = condition(template);
        yield random.nextInt(3) > 0
            ? new Twin(a.condition.or(b.condition), a.plain.or(b.plain))
            : new Twin(a.condition.and(b.condition), a.plain.and(b.plain));
      }
    };
  }

  private static List<Condition> constants(IntKey key, int n) {
    return List.of(
        key.atLeast(n), key.atMost(n), key.above(n), key.below(n), key.is(n), key.isNot(n));
  }

  private static List<Condition> pairs(IntKey key, IntKey n) {
    return List.of(
        key.atLeast(n), key.atMost(n), key.above(n), key.below(n), key.is(n), key.isNot(n));
  }

  private Twin compare(int key, List<Condition> choices, ToIntFunction<int[]> other) {
    int choice = random.nextInt(choices.size());
    return new Twin(
        choices.get(choice),
        state -> {
          int a = state[key];
          int b = other.applyAsInt(state);
          boolean[] answers = {a >= b, a <= b, a > b, a < b, a == b, a != b};
          return a != UNKNOWN && b != UNKNOWN && answers[choice];
        });
  }
}
