package dev.bestir.bench;

import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Operator;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Task;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The searches that a live engine makes most: a step or two out of eight operators, with reals,
 * places, a template over four pastures, and walks that cost their distance.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class GrazerPlanBenchmark implements Grounding {
  private static final RealKey HUNGER = Key.ofReal("hunger").between(0, 100).initially(70);
  private static final RealKey RESTLESS = Key.ofReal("restless").between(0, 100).initially(60);
  private static final BoolKey AT_FOOD = Key.ofBool("at_food").initially(false);
  private static final BoolKey RESTED = Key.ofBool("rested").initially(false);
  private static final BoolKey SAFE = Key.ofBool("safe").initially(true);
  private static final BoolKey IN_REACH = Key.ofBool("in_reach").initially(false);
  private static final EntityKey TARGET = Key.ofEntity("target");
  private static final PlaceKey AT = Key.ofPlace("at");
  private static final PlaceKey HOME = Key.ofPlace("home");
  private static final PlaceKey PASTURE = Key.ofPlace("pasture");
  private static final long[] PASTURES = {140, 75, 112, 30};

  private static final List<Operator> OPERATORS =
      List.of(
          Operator.builder("wander").effect(RESTLESS.set(0)).build(),
          Operator.builder("flee").effect(SAFE.set(true)).build(),
          Operator.builder("approach")
              .requires(TARGET.isKnown())
              .effect(IN_REACH.set(true))
              .build(),
          Operator.builder("attack").requires(IN_REACH.isTrue()).effect(TARGET.forget()).build(),
          walk("returnHome", HOME).effect(AT_FOOD.set(false)).build(),
          walk("walkToPasture", PASTURE)
              .parameters(null, PASTURE)
              .effect(AT_FOOD.set(true))
              .build(),
          Operator.builder("eat").requires(AT_FOOD.isTrue()).effect(HUNGER.minus(60)).build(),
          Operator.builder("sleep").requires(AT.is(HOME)).effect(RESTED.set(true)).build());

  private final Planner planner = new Planner();
  private final Board facts = Board.create();
  private final Task wander = Task.of(OPERATORS, List.of(RESTLESS.below(40)));
  private final Task eat = Task.of(OPERATORS, List.of(HUNGER.below(20)));
  private final Task sleep = Task.of(OPERATORS, List.of(RESTED.isTrue()));

  private static Operator.Builder walk(String name, PlaceKey to) {
    return Operator.builder(name)
        .effect(AT.set(to))
        .extraCost(state -> Math.abs(state.get(AT) - state.get(to)) * 0.1, AT, to);
  }

  @Setup
  public void place() {
    facts.set(AT, 100);
    facts.set(HOME, 90);
    if (wander() != 1 || walkAndEat() != 2 || goHomeAndSleep() != 2) {
      throw new IllegalStateException("The plans are not those that this benchmark describes");
    }
  }

  @Override
  public void offer(int operator, Candidates out) {
    for (long pasture : PASTURES) {
      out.offer(pasture, 0);
    }
  }

  @Benchmark
  public int wander() {
    return search(wander);
  }

  @Benchmark
  public int walkAndEat() {
    return search(eat);
  }

  @Benchmark
  public int goHomeAndSleep() {
    return search(sleep);
  }

  private int search(Task task) {
    planner.search(task, facts, this, Planner.DEFAULT_LIMIT);
    return planner.length();
  }
}
