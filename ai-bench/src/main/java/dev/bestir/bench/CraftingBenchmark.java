package dev.bestir.bench;

import dev.bestir.plan.Planner;
import dev.bestir.sandbox.planning.CompiledBook;
import dev.bestir.sandbox.planning.CraftingTask;
import dev.bestir.sandbox.planning.PlanRequest;
import dev.bestir.sandbox.planning.RecipeBook;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Orders from a real recipe book, beside ojAlgo's integer solver. Each call takes the next order
 * and is timed alone, so the 50th percentile is the median order. Set-up isn't timed on either
 * side.
 */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 10)
@Measurement(iterations = 3, time = 10)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class CraftingBenchmark {

  /** The book, and the orders in turn. */
  @State(Scope.Thread)
  public static class Orders {
    /** A regular expression for the names of the orders to take. */
    @Param(".*")
    public String order;

    RecipeBook book;
    List<CraftingTask> all;
    private int turn;

    @Setup
    public void read() {
      book = PlanningTasks.recipes();
      all = PlanningTasks.orders().stream().filter(task -> task.name().matches(order)).toList();
    }

    CraftingTask next() {
      return all.get(turn++ % all.size());
    }
  }

  /** One task for the whole book. */
  @State(Scope.Thread)
  public static class Ours {
    final Planner planner = new Planner();
    private CompiledBook compiled;
    CraftingTask order;
    PlanRequest request;

    @Setup
    public void compile(Orders orders) {
      compiled = new CompiledBook(orders.book, orders.all);
    }

    @Setup(Level.Invocation)
    public void next(Orders orders) {
      order = orders.next();
      request = compiled.request(order);
    }
  }

  /** A fresh model for each order. */
  @State(Scope.Thread)
  public static class Peer {
    /** It takes very long over some orders. Stopping those leaves the median as it is. */
    private static final long MOST_MILLIS = 250;

    @Param({"1", "2"})
    public int threads;

    OjAlgoOrder model;

    @Setup(Level.Invocation)
    public void next(Orders orders) {
      model = new OjAlgoOrder(orders.book, orders.next(), threads, MOST_MILLIS);
    }
  }

  @Benchmark
  public double bestir(Ours ours) {
    PlanRequest request = ours.request;
    ours.planner.search(
        request.task(), request.start(), request.grounding(), Planner.DEFAULT_LIMIT);
    if (ours.planner.cost() != ours.order.optimalCost().orElseThrow()) {
      throw new IllegalStateException(ours.order.name() + " didn't get its cheapest plan");
    }
    return ours.planner.cost();
  }

  @Benchmark
  public double ojAlgo(Peer peer) {
    return peer.model.solve().getValue();
  }

  @Benchmark
  public CompiledBook compileBook(Orders orders) {
    return new CompiledBook(orders.book, orders.all);
  }
}
