package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Facts;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.plan.internal.BootReachability;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class PlannerPropertiesTest {
  private static final int DOMAINS = Integer.getInteger("bestir.domains", 600);
  private static final int STARTS = 3;

  private final Planner planner = new Planner();

  @Test
  void findsWhatDijkstraFinds() {
    int longPlans = 0;
    int hopeless = 0;
    for (long seed = 0; seed < DOMAINS; seed++) {
      RandomDomain domain = new RandomDomain(seed);
      Task task = Task.of(domain.operators, domain.goal);
      for (int i = 0; i < STARTS; i++) {
        int[] start = i == 0 ? domain.start : domain.randomStart();
        Outcome outcome = check("seed " + seed + ", start " + i, domain, task, start);
        longPlans += planner.length() >= 3 ? 1 : 0;
        hopeless += outcome == Outcome.NO_PLAN ? 1 : 0;
      }
    }
    assertThat(longPlans).isGreaterThan(DOMAINS / 3);
    assertThat(hopeless).isGreaterThan(DOMAINS / 10);
  }

  private Outcome check(String name, RandomDomain domain, Task task, int[] start) {
    OptionalDouble cheapest = Dijkstra.cheapest(domain, start);
    Facts facts = domain.facts(start);
    Outcome outcome = planner.search(task, facts, domain, 1_000_000);

    assertThat(outcome).as(name).isEqualTo(cheapest.isEmpty() ? Outcome.NO_PLAN : Outcome.FOUND);
    assertThat(planner.whyNoPlan(task, facts, domain).isEmpty())
        .as(name)
        .isEqualTo(cheapest.isPresent() && planner.steps() <= Planner.DEFAULT_LIMIT);
    if (cheapest.isPresent()) {
      assertThat(planner.cost()).as(name).isEqualTo(cheapest.getAsDouble());
      int[] end = Dijkstra.replay(name, planner, domain.rules, start);
      assertThat(Dijkstra.meets(domain.plainGoal, end)).as(name).isTrue();
      assertThat(BootReachability.neverReachable(domain.operators, domain.goal, facts::knows))
          .as(name)
          .isEmpty();
    }
    return outcome;
  }
}
