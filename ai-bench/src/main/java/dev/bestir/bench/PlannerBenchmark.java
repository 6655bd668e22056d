package dev.bestir.bench;

import dev.bestir.plan.Planner;
import dev.bestir.sandbox.planning.TaskFile;
import java.util.concurrent.TimeUnit;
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

/** One search of each game task, and what it costs, once, to compile the task. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class PlannerBenchmark {
  @Param({"soldier", "crafter", "unreachable"})
  public String task;

  private final Planner planner = new Planner();
  private TaskFile file;
  private TaskFile.Compiled compiled;

  @Setup
  public void read() {
    file = PlanningTasks.named(task);
    compiled = file.compile();
    Planner.Outcome outcome = search();
    System.out.printf("%s, cost %s, %d steps%n", outcome, planner.cost(), planner.steps());
  }

  @Benchmark
  public Planner.Outcome search() {
    return planner.search(compiled.task(), compiled.start(), Planner.DEFAULT_LIMIT);
  }

  @Benchmark
  public TaskFile.Compiled compile() {
    return file.compile();
  }
}
