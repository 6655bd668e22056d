package dev.bestir.plan.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.plan.internal.count.PlanSimulator;
import dev.bestir.plan.internal.count.WorkMeter;
import dev.bestir.plan.internal.util.Bits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds a plan step by step from the start that a relaxation read, as A* would have costed it. */
final class PlanReplay implements PlanSimulator {
  /** What one step of a plan takes, in the trial and in the answer. */
  private static final int BYTES_A_STEP = 64;

  private final RelaxedReachability start;
  private final GroundedCandidates arguments;
  private final WorkMeter meter;
  private final long mostBytes;
  private final FoundPlan answer;
  private final FoundPlan trial = new FoundPlan();
  private final SearchState now = new SearchState();
  private final SearchState spare = new SearchState();
  private final MoveTrier trier;
  private final ConnectorSearch connectors;
  private @Nullable CompiledTask task;
  private double bestCost;

  /** For each mark: the plan's length, its cost, and the state. */
  private long[] marks = {};

  PlanReplay(RelaxedReachability start, FoundPlan answer, WorkMeter meter, long mostBytes) {
    this.start = start;
    this.arguments = start.arguments;
    this.answer = answer;
    this.meter = meter;
    this.mostBytes = mostBytes;
    trier = new MoveTrier(start, meter);
    connectors = new ConnectorSearch(trier, meter, mostBytes);
  }

  void begin(CompiledTask next) {
    task = next;
    bestCost = Double.POSITIVE_INFINITY;
    now.prepare(next);
    spare.prepare(next);
    System.arraycopy(start.state.packed, 0, now.packed, 0, next.layout.size);
  }

  private CompiledTask task() {
    return requireNonNull(task);
  }

  @Override
  public boolean isUsable(int move) {
    return Bits.get(start.usable, move);
  }

  @Override
  public double leastCost(int number) {
    CompiledOperator move = task().moves[number];
    if (!move.template) {
      return move.leastCost(start.state, 0);
    }
    double least = Double.POSITIVE_INFINITY;
    for (int candidate = arguments.from[number]; candidate < arguments.to[number]; candidate++) {
      arguments.bind(candidate, move, start.state.packed);
      least = Math.min(least, move.leastCost(start.state, arguments.costs[candidate]));
    }
    return least;
  }

  @Override
  public boolean canHold(double length) {
    return length * BYTES_A_STEP <= mostBytes && meter.affords(length * MoveTrier.WORK_A_TRY);
  }

  @Override
  public void restart() {
    System.arraycopy(start.state.packed, 0, now.packed, 0, task().stateWords);
    trial.clear();
    meter.charge(task().stateWords);
  }

  @Override
  public long[] state() {
    return now.packed;
  }

  @Override
  public double cost() {
    return trial.cost();
  }

  @Override
  public boolean perform(int number, boolean connect) {
    if ((long) trial.length() * BYTES_A_STEP > mostBytes) {
      return false;
    }
    if (!trier.tryCheapest(task(), number, now)
        && !(connect && connectFor(number) && trier.tryCheapest(task(), number, now))) {
      return false;
    }
    task().moves[number].applyInPlace(now, spare, task());
    trial.append(task(), trier.step, trier.cost, arguments);
    return true;
  }

  @Override
  public boolean finish(boolean connect) {
    return task().goal.allHoldIn(now.packed) || (connect && connectFor(ConnectorSearch.GOAL));
  }

  private boolean connectFor(int move) {
    if (!connectors.find(task(), now, move)) {
      return false;
    }
    trial.appendPath(task(), connectors.nodes, connectors.end, arguments);
    connectors.nodes.load(connectors.end, now.packed);
    return true;
  }

  @Override
  public boolean mark(int number) {
    int words = task().stateWords;
    long end = (number + 1L) * (words + 2);
    if (end * Long.BYTES > mostBytes) {
      return false;
    }
    if (marks.length < end) {
      marks = Arrays.copyOf(marks, (int) (2 * end));
    }
    int at = number * (words + 2);
    marks[at] = trial.length();
    marks[at + 1] = Double.doubleToRawLongBits(trial.cost());
    System.arraycopy(now.packed, 0, marks, at + 2, words);
    meter.charge(words);
    return true;
  }

  @Override
  public void rewind(int number) {
    int words = task().stateWords;
    int at = number * (words + 2);
    trial.truncate((int) marks[at], Double.longBitsToDouble(marks[at + 1]));
    System.arraycopy(marks, at + 2, now.packed, 0, words);
    meter.charge(words);
  }

  @Override
  public void submit() {
    if (trial.cost() < bestCost) {
      bestCost = trial.cost();
      answer.copy(trial);
    }
  }

  @Override
  public double bestCost() {
    return bestCost;
  }
}
