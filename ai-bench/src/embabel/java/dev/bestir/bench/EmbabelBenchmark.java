package dev.bestir.bench;

import com.embabel.plan.Action;
import com.embabel.plan.Goal;
import com.embabel.plan.common.condition.ConditionAction;
import com.embabel.plan.common.condition.ConditionDetermination;
import com.embabel.plan.common.condition.ConditionGoal;
import com.embabel.plan.common.condition.ConditionPlan;
import com.embabel.plan.common.condition.WorldStateDeterminer;
import com.embabel.plan.goap.astar.AStarGoapPlanner;
import dev.bestir.sandbox.planning.TaskFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Embabel's GOAP planner on the tasks of {@link PlannerBenchmark}, with its set-up untimed too. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class EmbabelBenchmark {
  @Param({"soldier", "crafter", "crafter-cut", "unreachable"})
  public String task;

  private final List<Action> actions = new ArrayList<>();
  private AStarGoapPlanner planner;
  private Goal goal;

  @Setup
  public void read() {
    TaskFile file = PlanningTasks.named(task);
    Map<String, Boolean> start = new LinkedHashMap<>();
    file.facts().forEach(fact -> start.put(fact, file.init().contains(fact)));
    planner = new AStarGoapPlanner(WorldStateDeterminer.Companion.fromMap(determined(start)));
    goal = ConditionGoal.Companion.invoke("goal", determined(file.goal()), state -> 0.0);
    for (TaskFile.Action action : file.actions()) {
      Double cost = action.cost();
      actions.add(
          ConditionAction.Companion.invoke(
              action.name(),
              List.of(),
              determined(action.pre()),
              List.of(),
              determined(action.eff()),
              state -> cost,
              state -> 0.0));
    }
    ConditionPlan plan = search();
    System.out.println(plan == null ? "no plan" : "cost " + plan.cost(plan.getWorldState()));
  }

  @Benchmark
  public @Nullable ConditionPlan search() {
    return planner.planToGoal(actions, goal);
  }

  private static Map<String, ConditionDetermination> determined(Map<String, Boolean> values) {
    Map<String, ConditionDetermination> determined = new LinkedHashMap<>();
    values.forEach(
        (fact, value) ->
            determined.put(
                fact, value ? ConditionDetermination.TRUE : ConditionDetermination.FALSE));
    return determined;
  }
}
