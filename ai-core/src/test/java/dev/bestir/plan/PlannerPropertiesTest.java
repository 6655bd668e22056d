package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.plan.internal.BootReachability;
import java.util.Optional;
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
      replay(name, domain, start);
      assertThat(BootReachability.neverReachable(domain.operators, domain.goal, facts::knows))
          .as(name)
          .isEmpty();
    }
    return outcome;
  }

  private void replay(String name, RandomDomain domain, int[] start) {
    Dijkstra.Visit at = new Dijkstra.Visit(start, 0);
    for (int i = 0; i < planner.length(); i++) {
      int argument = planner.value(i) == Key.NONE ? 0 : (int) planner.value(i);
      Optional<Dijkstra.Visit> next =
          Dijkstra.step(at, domain.rules.get(planner.operator(i)), argument);
      assertThat(next).as(name).isPresent();
      assertThat(planner.cost(i)).as(name).isEqualTo(next.get().cost() - at.cost());
      at = next.get();
    }
    assertThat(Dijkstra.meetsGoal(domain, at.state())).as(name).isTrue();
    assertThat(at.cost()).as(name).isEqualTo(planner.cost());
  }
}
