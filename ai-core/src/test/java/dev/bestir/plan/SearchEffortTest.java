package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Steps are budgeted and limited, so a search that wastes them turns a plan into a failure. */
class SearchEffortTest {
  private final Trial trial = new Trial();
  private final Planner planner = trial.planner;

  private static BoolKey flag(String name) {
    return Key.ofBool(name).initially(false);
  }

  /** Adds operators that must run in turn, and returns what the last one brings about. */
  private Condition chain(String name, int length) {
    Condition[] before = {};
    for (int link = 0; link < length; link++) {
      BoolKey done = flag(name + "_" + link);
      trial.add(
          Operator.builder(name + link).requires(before).effect(done.set(true)).cost(1 + link));
      before = new Condition[] {done.isTrue()};
    }
    return before[0];
  }

  private Condition[] chains(int count, int length) {
    return IntStream.range(0, count)
        .mapToObj(i -> chain("job" + i, length))
        .toArray(Condition[]::new);
  }

  @Test
  void aHopelessSearchSpendsOneStepOnEachState() {
    // Uneven strides, since a regular grid of states never collides in a hash table.
    List<IntKey> axes = new ArrayList<>();
    for (int stride : new int[] {1, 977, 31_337, 104_729}) {
      IntKey axis = Key.ofInt("axis" + stride).between(0, 6 * stride).initially(0);
      axes.add(axis);
      trial.add(Operator.builder("leap").effect(axis.plus(2 * stride)).cost(5));
      trial.add(Operator.builder("step").effect(axis.plus(stride)));
      trial.add(Operator.builder("back").effect(axis.minus(stride)));
    }
    Condition nowhere = Condition.of("nowhere", facts -> false, axes.toArray(IntKey[]::new));

    for (int search = 0; search < 2; search++) {
      assertThat(trial.search(nowhere)).isEqualTo(Outcome.NO_PLAN);
      assertThat(planner.steps()).isEqualTo(7 * 7 * 7 * 7);
    }
  }

  @Test
  void separateJobsAreNotTriedInEveryOrder() {
    assertThat(trial.plan(chains(16, 2))).hasSize(32);
    assertThat(planner.steps()).isEqualTo(32);
  }

  @Test
  void norAreThePartsOfOneThing() {
    BoolKey built = flag("built");
    trial.add(Operator.builder("assemble").requires(chains(20, 1)).effect(built.set(true)));

    assertThat(trial.plan(built.isTrue())).hasSize(21);
    assertThat(planner.steps()).isEqualTo(21);
  }

  @Test
  void norAreTwoCountsThatMustFall() {
    IntKey debt = Key.ofInt("debt").initially(500);
    IntKey weeds = Key.ofInt("weeds").initially(500);
    trial.add(Operator.builder("pay").effect(debt.minus(2)).cost(3));
    trial.add(Operator.builder("hoe").effect(weeds.minus(1)).cost(2));

    assertThat(trial.plan(debt.atMost(0), weeds.below(1))).hasSize(750);
    assertThat(planner.steps()).isLessThan(200);
  }

  @Test
  void aThingThatTwoJobsWouldEachUseUpShowsAtOnce() {
    BoolKey key = Key.ofBool("key").initially(true);
    BoolKey front = flag("front");
    BoolKey back = flag("back");
    Condition rested = chain("rest", 2);
    trial.add(
        Operator.builder("front").requires(key.isTrue()).effect(front.set(true), key.set(false)));
    trial.add(
        Operator.builder("back").requires(key.isTrue()).effect(back.set(true), key.set(false)));

    assertThat(trial.search(front.isTrue(), back.isTrue(), rested)).isEqualTo(Outcome.NO_PLAN);
    assertThat(planner.steps()).isEqualTo(1);
  }

  /** Tasks on flags alone are where the estimate does the most, and so can do the most harm. */
  @Test
  void tasksOnFlagsGetTheirCheapestPlansInFewSteps() {
    List<BoolKey> flags = IntStream.range(0, 10).mapToObj(i -> flag("flag" + i)).toList();
    int steps = 0;
    for (int seed = 0; seed < 60; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Trial each = new Trial();
      List<Rule> rules = new ArrayList<>();
      for (int i = 0; i < 40; i++) {
        Rule rule = Rule.draw(random);
        rules.add(rule);
        Operator.Builder operator = Operator.builder("op" + i).cost(rule.cost);
        for (int bit = 0; bit < flags.size(); bit++) {
          BoolKey flag = flags.get(bit);
          if (has(rule.reads, bit)) {
            operator.requires(has(rule.wants, bit) ? flag.isTrue() : flag.isFalse());
          }
          if (has(rule.writes, bit)) {
            operator.effect(flag.set(has(rule.values, bit)));
          }
        }
        each.add(operator);
      }

      Outcome outcome =
          each.search(flags.stream().limit(8).map(BoolKey::isTrue).toArray(Condition[]::new));

      assertThat(outcome == Outcome.NO_PLAN ? Rule.NEVER : each.planner.cost())
          .as("seed %d", seed)
          .isEqualTo(Rule.cheapest(rules, 0xff));
      steps += each.planner.steps();
    }
    assertThat(steps).as("steps in all").isLessThanOrEqualTo(580);
  }

  private static boolean has(int bits, int bit) {
    return (bits & (1 << bit)) != 0;
  }

  /** An operator on ten flags, as bits. */
  private record Rule(int reads, int wants, int writes, int values, int cost) {
    static final int STATES = 1 << 10;
    static final double NEVER = Double.POSITIVE_INFINITY;

    static Rule draw(SplittableRandom random) {
      int reads = few(random, 2);
      int writes = few(random, 3);
      int mostlyTrue = random.ints(2).reduce(0, (a, b) -> a | b);
      return new Rule(
          reads, reads & random.nextInt(), writes, writes & mostlyTrue, random.nextInt(1, 10));
    }

    static int few(SplittableRandom random, int most) {
      return random.ints(most, 0, 10).map(bit -> 1 << bit).reduce(0, (a, b) -> a | b);
    }

    static double cheapest(List<Rule> rules, int goal) {
      double[] costs = new double[STATES];
      Arrays.fill(costs, 1, STATES, NEVER);
      for (boolean improved = true; improved; ) {
        improved = false;
        for (Rule rule : rules) {
          for (int state = 0; state < STATES; state++) {
            int next = (state & ~rule.writes) | rule.values;
            if ((state & rule.reads) == rule.wants && costs[state] + rule.cost < costs[next]) {
              costs[next] = costs[state] + rule.cost;
              improved = true;
            }
          }
        }
      }
      return IntStream.range(0, STATES)
          .filter(state -> (state & goal) == goal)
          .mapToDouble(state -> costs[state])
          .min()
          .orElseThrow();
    }
  }
}
