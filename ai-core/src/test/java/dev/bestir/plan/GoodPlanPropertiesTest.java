package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Board;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Short chains of goods with many sites for each stage, where counts can't see the distances. */
class GoodPlanPropertiesTest {
  private static final IntKey AT = Key.ofInt("at").initially(0);
  private static final List<IntKey> GOODS =
      List.of(counter("ore"), counter("ingot"), counter("sword"));

  private static IntKey counter(String name) {
    return Key.ofInt(name).initially(0);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 40, 100, 150})
  void aGoodPlanOfAFewStepsIsTheCheapestHoweverManyOperatorsThereAre(int sites) {
    Planner planner = new Planner();
    for (int seed = 0; seed < 10; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      List<Operator> operators = new ArrayList<>();
      int[] from = {0};
      int[] cheapest = {0};
      for (int stage = 0; stage < GOODS.size(); stage++) {
        int[] places = random.ints(sites, -1000, 1000).toArray();
        int[] totals = new int[sites];
        for (int site = 0; site < sites; site++) {
          int cost = random.nextInt(5, 100);
          operators.add(work(stage, places[site]).cost(cost).build());
          totals[site] = cost + cheapestWayTo(places[site], from, cheapest);
        }
        from = places;
        cheapest = totals;
      }
      Task task = Task.of(operators, List.of(GOODS.get(2).atLeast(1)));

      assertThat(planner.searchForGoodPlan(task, Board.create(), Planner.DEFAULT_LIMIT))
          .isEqualTo(Outcome.FOUND);
      assertThat(planner.cost())
          .as("seed %s", seed)
          .isEqualTo(Arrays.stream(cheapest).min().orElseThrow());
    }
  }

  private static Operator.Builder work(int stage, int place) {
    Operator.Builder work =
        Operator.builder("work")
            .effect(GOODS.get(stage).plus(1), AT.set(place))
            .extraCost(facts -> Math.abs(facts.get(AT) - place), AT);
    return stage == 0
        ? work
        : work.requires(GOODS.get(stage - 1).atLeast(1)).effect(GOODS.get(stage - 1).minus(1));
  }

  private static int cheapestWayTo(int place, int[] from, int[] spent) {
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < from.length; i++) {
      least = Math.min(least, spent[i] + Math.abs(from[i] - place));
    }
    return least;
  }
}
