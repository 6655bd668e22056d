package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Orders that are too large for A*, so that the answer is operator counting's alone. */
class LargeOrdersTest {
  private static final IntKey AT = Key.ofInt("at").initially(0);

  private final Trial trial = new Trial();
  private final Planner planner = trial.planner;
  private final List<Condition> goal = new ArrayList<>();

  private static IntKey item(String name) {
    return Key.ofInt(name).initially(0);
  }

  /** Adds an order for bricks, which has nothing to do with the rest and costs 200. */
  private static void addBricks(List<Operator> operators, List<Condition> goal) {
    IntKey clay = item("clay");
    IntKey brick = item("brick");
    operators.add(Operator.builder("dig").effect(clay.plus(1)).build());
    operators.add(
        Operator.builder("fire")
            .requires(clay.atLeast(1))
            .effect(clay.minus(1))
            .effect(brick.plus(1))
            .build());
    goal.add(brick.atLeast(100));
  }

  private Outcome search(boolean good, int limit) {
    Task task = Task.of(trial.operators, goal);
    return good
        ? planner.searchForGoodPlan(task, trial.facts, trial, limit)
        : planner.search(task, trial.facts, trial, limit);
  }

  /** Crates with mixed contents, whose fractions take cuts and branches to round. */
  @ParameterizedTest
  @CsvSource({
    "1, 900, 20000, 1",
    "1, 90, 5000, 0.37",
    "2, 30, 200, 1",
    "2, 150, 300, 0.5",
    "3, 9, 36, 0.37"
  })
  void theCheapestMixOfBatchesIsWhatDynamicProgrammingFinds(
      int goods, int largestBatch, int amount, double costUnit) {
    for (int seed = 0; seed < 12; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      IntKey[] keys =
          IntStream.range(0, goods).mapToObj(i -> item("good" + i)).toArray(IntKey[]::new);
      int[][] yields = new int[7][];
      double[] costs = new double[yields.length];
      trial.operators.clear();
      goal.clear();
      for (int crate = 0; crate < yields.length; crate++) {
        yields[crate] = random.ints(goods, 1, largestBatch + 1).toArray();
        // Prices that nearly follow the contents make many mixes nearly as good.
        costs[crate] = (Arrays.stream(yields[crate]).sum() + random.nextInt(4)) * costUnit;
        Operator.Builder buy = Operator.builder("crate" + crate).cost(costs[crate]);
        for (int good = 0; good < goods; good++) {
          buy.effect(keys[good].plus(yields[crate][good]));
        }
        trial.add(buy);
      }
      Arrays.stream(keys).forEach(key -> goal.add(key.atLeast(amount)));
      addBricks(trial.operators, goal);

      assertThat(search(false, Planner.DEFAULT_LIMIT)).as("seed %d", seed).isEqualTo(Outcome.FOUND);
      assertThat(planner.cost())
          .as("seed %d", seed)
          .isCloseTo(cheapestMix(yields, costs, amount) + 200, within(1e-6));
    }
  }

  /** A state is what is still missing of each good, as the digits of a number. */
  private static double cheapestMix(int[][] yields, double[] costs, int amount) {
    int base = amount + 1;
    double[] cheapest = new double[(int) Math.pow(base, yields[0].length)];
    for (int missing = 1; missing < cheapest.length; missing++) {
      cheapest[missing] = Double.POSITIVE_INFINITY;
      for (int crate = 0; crate < yields.length; crate++) {
        int after = 0;
        for (int good = 0, digit = 1; good < yields[crate].length; good++, digit *= base) {
          after += Math.max(0, missing / digit % base - yields[crate][good]) * digit;
        }
        cheapest[missing] = Math.min(cheapest[missing], costs[crate] + cheapest[after]);
      }
    }
    return cheapest[cheapest.length - 1];
  }

  @Test
  void aRecipeBookBesideALargeOrderUsuallyGetsItsCheapestPlan() {
    int solvable = 0;
    int found = 0;
    int cheapest = 0;
    int proved = 0;
    for (int seed = 0; seed < 200; seed++) {
      RandomWorkshop shop = new RandomWorkshop(seed);
      OptionalDouble best = Dijkstra.cheapest(shop.rules, shop.plainGoal, shop.start);
      addBricks(shop.operators, shop.goal);
      Outcome outcome =
          planner.searchForGoodPlan(
              Task.of(shop.operators, shop.goal), shop.facts(), Grounding.NONE, 2000);
      assertThat(outcome)
          .as("seed %d", seed)
          .isIn(Outcome.LIMIT, best.isPresent() ? Outcome.FOUND : Outcome.NO_PLAN);
      solvable += best.isPresent() ? 1 : 0;
      if (outcome == Outcome.FOUND) {
        boolean isCheapest = planner.cost() == best.getAsDouble() + 200;
        assertThat(isCheapest || !planner.isProvedCheapest()).as("seed %d", seed).isTrue();
        found++;
        cheapest += isCheapest ? 1 : 0;
        proved += planner.isProvedCheapest() ? 1 : 0;
      }
    }

    assertThat(solvable).isEqualTo(143);
    // Ordering is a heuristic. These are what it reaches, and a change may only raise them.
    assertThat(found).isGreaterThanOrEqualTo(131);
    assertThat(cheapest).isGreaterThanOrEqualTo(124);
    assertThat(proved).isGreaterThanOrEqualTo(105);
  }

  @ParameterizedTest
  @CsvSource({"10, 5", "0, 15"})
  void aGoodPlanFetchesMoreOfWhatMustBeLeftOverHalfWay(int stock, int chops) {
    IntKey wood = Key.ofInt("wood").initially(stock);
    IntKey plank = item("plank");
    IntKey permit = item("permit");
    trial.add(Operator.builder("chop").effect(wood.plus(1)));
    trial.add(
        Operator.builder("saw")
            .requires(wood.atLeast(5))
            .effect(wood.minus(5))
            .effect(plank.plus(1)));
    trial.add(
        Operator.builder("show")
            .requires(wood.atLeast(10), plank.atLeast(1))
            .effect(permit.plus(1)));
    goal.add(permit.atLeast(1));
    addBricks(trial.operators, goal);

    assertThat(search(true, Planner.DEFAULT_LIMIT)).isEqualTo(Outcome.FOUND);
    assertThat(planner.cost()).isEqualTo(200 + chops + 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void stockIsShownBeforeItIsUsedUpWhicheverIsWantedFirst(boolean reversed) {
    IntKey wood = Key.ofInt("wood").initially(10);
    IntKey plank = item("plank");
    IntKey permit = item("permit");
    addBricks(trial.operators, goal);
    trial.add(
        Operator.builder("saw")
            .requires(wood.atLeast(10))
            .effect(wood.minus(10))
            .effect(plank.plus(1)));
    trial.add(Operator.builder("show").requires(wood.atLeast(10)).effect(permit.plus(1)));
    goal.addAll(
        0,
        reversed
            ? List.of(plank.atLeast(1), permit.atLeast(1))
            : List.of(permit.atLeast(1), plank.atLeast(1)));

    assertThat(search(false, 500)).isEqualTo(Outcome.FOUND);
    assertThat(planner.cost()).isEqualTo(202);
  }

  /** Wants ten of a good from each of these places on a road, which starts at 0. */
  private void gatherAlongARoad(List<Integer> places) {
    for (int place : places) {
      IntKey good = item("good" + place);
      trial.add(
          Operator.builder("gather" + place)
              .effect(good.plus(1))
              .effect(AT.set(place))
              .extraCost(facts -> Math.abs(facts.get(AT) - place), AT));
      goal.add(good.atLeast(10));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2 3 4 5 6",
        "6 5 4 3 2 1",
        "3 6 1 5 2 4",
        "2 1 4 3 6 5",
        "6 1 2 3 4 5",
        "2 3 4 5 6 1"
      })
  void aGoodPlanVisitsPlacesAlongARoadInOrder(String listed) {
    gatherAlongARoad(Arrays.stream(listed.split(" ")).map(Integer::valueOf).toList());

    assertThat(search(true, Planner.DEFAULT_LIMIT)).isEqualTo(Outcome.FOUND);
    assertThat(planner.cost()).isEqualTo(66);
    assertThat(planner.isProvedCheapest()).isFalse();
  }

  @Test
  void improvingALargeOrderTakesASixteenthOfTheLimitAndSoDoesAStar() {
    gatherAlongARoad(IntStream.rangeClosed(1, 40).map(i -> i * 17 % 41).boxed().toList());

    assertThat(search(true, 16_000)).isEqualTo(Outcome.FOUND);

    assertThat(planner.steps()).isBetween(2000, 2100);
  }

  @Test
  void anOrderBeyondAKeysRangeHasNoPlan() {
    IntKey crates = Key.ofInt("crates").between(0, 500).initially(0);
    IntKey wanted = Key.ofInt("wanted");
    trial.add(Operator.builder("pack").effect(crates.plus(1)));
    goal.add(crates.atLeast(wanted));
    addBricks(trial.operators, goal);

    trial.facts.set(wanted, 500);
    assertThat(search(false, 1000)).isEqualTo(Outcome.FOUND);
    trial.facts.set(wanted, 501);
    assertThat(search(false, 1000)).isEqualTo(Outcome.NO_PLAN);
  }

  @Test
  void batchesWhoseFractionsOutgrowAnIntNeverGetAWrongAnswer() {
    Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
    for (int seed = 0; seed < 40; seed++) {
      int size = 16 << (seed % 16);
      SplittableRandom random = new SplittableRandom(seed);
      IntKey[] keys = {item("first"), item("second"), item("third")};
      int[][] yields = new int[3][];
      trial.operators.clear();
      goal.clear();
      for (int crate = 0; crate < 3; crate++) {
        yields[crate] = random.ints(3, 1, size).toArray();
        yields[crate][crate] += size;
        Operator.Builder buy = Operator.builder("crate" + crate).cost(5 + crate);
        for (int good = 0; good < 3; good++) {
          buy.effect(keys[good].plus(yields[crate][good]));
        }
        trial.add(buy);
        goal.add(keys[crate].atLeast(10 * size));
      }
      addBricks(trial.operators, goal);
      int cheapest =
          IntStream.range(0, 11 * 11 * 11)
              .filter(
                  mix ->
                      IntStream.range(0, 3)
                          .allMatch(
                              good ->
                                  mix % 11 * yields[0][good]
                                          + mix / 11 % 11 * yields[1][good]
                                          + mix / 121 * yields[2][good]
                                      >= 10 * size))
              .map(mix -> mix % 11 * 5 + mix / 11 % 11 * 6 + mix / 121 * 7)
              .min()
              .orElse(Integer.MAX_VALUE);

      Outcome outcome = search(false, 300);
      outcomes.add(outcome);

      if (outcome == Outcome.FOUND) {
        assertThat(planner.cost()).as("seed %d", seed).isLessThanOrEqualTo(cheapest + 200.0);
      }
    }

    assertThat(outcomes).containsExactlyInAnyOrder(Outcome.FOUND, Outcome.LIMIT);
  }

  @Test
  void aShortageBehindACycleIsOfAGoodInThatCycle() {
    IntKey wheat = Key.ofInt("wheat").initially(9);
    IntKey bale = item("bale");
    IntKey bread = item("bread");
    trial.add(
        Operator.builder("bind")
            .requires(wheat.atLeast(9))
            .effect(wheat.minus(9))
            .effect(bale.plus(1)));
    trial.add(
        Operator.builder("loosen")
            .requires(bale.atLeast(1))
            .effect(bale.minus(1))
            .effect(wheat.plus(9)));
    trial.add(
        Operator.builder("bake")
            .requires(wheat.atLeast(3))
            .effect(wheat.minus(3))
            .effect(bread.plus(1)));

    assertThat(trial.why(bread.atLeast(10)))
        .containsExactly(
            "The goal needs 7 more bread, and nothing makes wheat (21 short), except from itself.");
  }

  @Test
  void eachRecipeRunsInOneBatchThoughAnIngredientIsPartlyInStock() {
    IntKey ore = Key.ofInt("ore").initially(3);
    IntKey ingot = Key.ofInt("ingot").initially(3);
    IntKey nail = item("nail");
    trial.add(Operator.builder("mine").effect(ore.plus(1)));
    trial.add(
        Operator.builder("smelt")
            .requires(ore.atLeast(1))
            .effect(ore.minus(1))
            .effect(ingot.plus(1)));
    trial.add(
        Operator.builder("forge")
            .requires(ore.atLeast(1), ingot.atLeast(1))
            .effect(ore.minus(1))
            .effect(ingot.minus(1))
            .effect(nail.plus(1)));

    List<String> plan = trial.plan(nail.atLeast(100));

    assertThat(plan).hasSize(391);
    assertThat(List.of(planner.repeats(0), planner.repeats(194), planner.repeats(291)))
        .containsExactly(194, 97, 100);
  }
}
