package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Condition;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Holds operator counting against Dijkstra, on tasks that are too wide for A* to go first. */
class CountingPropertiesTest {
  private static final int DOMAINS = Integer.getInteger("bestir.domains", 600) / 2;

  /** Enough for counting, and seldom enough for A*. */
  private static final int FEW_STEPS = 80;

  private final Planner planner = new Planner();
  private int solvable;
  private int provedInFewSteps;
  private int unproved;
  private int hopeless;

  @Test
  void recipeBooksGetWhatDijkstraFinds() {
    for (long seed = 0; seed < DOMAINS; seed++) {
      RandomWorkshop shop = new RandomWorkshop(seed);
      Task task =
          seed % 4 == 0 ? Task.of(shop.operators, shop.goal) : wide(shop.operators, shop.goal);
      check(
          "seed " + seed,
          task,
          shop.facts(),
          Grounding.NONE,
          shop.rules,
          shop.plainGoal,
          shop.start);
    }
    assertThat(solvable).isGreaterThan(DOMAINS / 2);
    assertThat(provedInFewSteps).isGreaterThan(solvable * 2 / 3);
    assertThat(unproved).isPositive();
    assertThat(hopeless).isGreaterThan(DOMAINS / 10);
  }

  @Test
  void soDoDomainsWithEveryKindOfConditionAndEffect() {
    for (long seed = 0; seed < DOMAINS; seed++) {
      RandomDomain domain = new RandomDomain(seed);
      int[] start = seed % 3 == 0 ? domain.randomStart() : domain.start;
      Grounding grounding =
          new Grounding() {
            @Override
            public void offer(int operator, Candidates out) {
              domain.offer(operator, out);
            }

            @Override
            public boolean allows(int operator, long entity, long value) {
              return operator < domain.rules.size() && domain.allows(operator, entity, value);
            }
          };
      Task task = wide(domain.operators, domain.goal);
      check(
          "seed " + seed,
          task,
          domain.facts(start),
          grounding,
          domain.rules,
          domain.plainGoal,
          start);
    }
    assertThat(solvable).isGreaterThan(DOMAINS / 2);
  }

  /** Adds goods of which the goal has enough, and which nothing can make. */
  private static Task wide(List<Operator> operators, List<Condition> goal) {
    List<Operator> all = new ArrayList<>(operators);
    List<Condition> wanted = new ArrayList<>(goal);
    IntKey none = Key.ofInt("none").initially(0);
    for (int i = 0; i < 32; i++) {
      IntKey spare = Key.ofInt("spare" + i).initially(0);
      all.add(Operator.builder("spare").requires(none.above(0)).effect(spare.plus(1)).build());
      wanted.add(spare.atLeast(0));
    }
    return Task.of(all, wanted);
  }

  private void check(
      String name,
      Task task,
      Facts facts,
      Grounding grounding,
      List<RandomDomain.Rule> rules,
      List<Predicate<int[]>> goal,
      int[] start) {
    OptionalDouble cheapest = Dijkstra.cheapest(rules, goal, start);
    Outcome right = cheapest.isEmpty() ? Outcome.NO_PLAN : Outcome.FOUND;
    solvable += cheapest.isPresent() ? 1 : 0;
    hopeless += cheapest.isEmpty() ? 1 : 0;
    for (int limit : new int[] {5, FEW_STEPS, 1_000_000}) {
      for (boolean good : new boolean[] {false, true}) {
        Outcome outcome =
            good
                ? planner.searchForGoodPlan(task, facts, grounding, limit)
                : planner.search(task, facts, grounding, limit);

        assertThat(outcome).as(name).isIn(right, limit > FEW_STEPS ? right : Outcome.LIMIT);
        assertThat(planner.steps()).as(name).isBetween(1, limit);
        if (outcome != Outcome.FOUND) {
          assertThat(planner.length()).as(name).isZero();
          continue;
        }
        int[] end = Dijkstra.replay(name, planner, rules, start);
        assertThat(Dijkstra.meets(goal, end)).as(name).isTrue();
        if (planner.isProvedCheapest()) {
          assertThat(planner.cost()).as(name).isEqualTo(cheapest.getAsDouble());
          provedInFewSteps += limit == FEW_STEPS && !good ? 1 : 0;
        } else {
          assertThat(good).as(name).isTrue();
          unproved++;
        }
      }
    }
    if (cheapest.isEmpty()) {
      assertThat(planner.whyNoPlan(task, facts, grounding)).as(name).isNotEmpty();
    }
  }
}
