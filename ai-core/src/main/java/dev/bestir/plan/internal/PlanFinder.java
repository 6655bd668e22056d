package dev.bestir.plan.internal;

import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.plan.internal.count.CountSearch;
import dev.bestir.plan.internal.count.ResourceModel;
import dev.bestir.plan.internal.count.WorkMeter;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search, and shares its steps between the two methods. A task without counters is left to
 * A*. One with counters gets a few steps of A* if it is small, since most of an agent's searches
 * end in those; then operator counting; and then, if that proved nothing, A* again.
 */
public final class PlanFinder {
  /** The memory that a search may fill, unless the user says otherwise. */
  public static final long DEFAULT_BYTES = 128L << 20;

  private static final int FIRST_STEPS = 128;

  public final FoundPlan plan = new FoundPlan();

  final RelaxedReachability relaxation = new RelaxedReachability();
  final ForwardSearch forward;

  private final long mostBytes;
  private final WorkMeter meter = new WorkMeter();
  private @Nullable Counting counting;
  private boolean proved;
  private boolean busy;

  private record Counting(PlanReplay replay, CountSearch search) {}

  public PlanFinder(long mostBytes) {
    this.mostBytes = mostBytes;
    forward = new ForwardSearch(relaxation, mostBytes);
  }

  /** With {@code good}, the best plan so far is an answer even if it isn't proved cheapest. */
  public Outcome run(
      CompiledTask task, RawFacts facts, Grounding grounding, int limit, boolean good) {
    enter();
    Outcome outcome = Outcome.LIMIT;
    try {
      forward.steps = 1;
      relaxation.read(task, facts);
      if (task.goal.allHoldIn(relaxation.state.packed)) {
        plan.clear();
        proved = true;
        outcome = Outcome.FOUND;
      } else if (!relaxation.relax(task, grounding) || !forward.start(task)) {
        outcome = Outcome.NO_PLAN;
      } else if (task.resources == null) {
        outcome = conclude(task, forward.explore(task, limit), good);
      } else {
        outcome = count(task, task.resources, limit, good);
      }
      return outcome;
    } finally {
      if (outcome != Outcome.FOUND) {
        plan.clear();
        proved = false;
      }
      leave();
    }
  }

  public int steps() {
    return forward.steps;
  }

  public boolean isProved() {
    return proved;
  }

  /**
   * Adds up how often this finder's only search uses each operator, even if the plan was too long
   * to write out.
   */
  void addCounts(CompiledTask task, long[] counts) {
    if (plan.length() == 0 && counting != null && counting.search.metLongPlan()) {
      for (int move = 0; move < task.moves.length; move++) {
        counts[task.moves[move].index] += counting.search.longCount(move);
      }
    }
    for (int position = 0; position < plan.length(); position++) {
      counts[plan.operator(position)]++;
    }
  }

  void enter() {
    if (busy) {
      throw new IllegalStateException("This planner is already in the middle of a search");
    }
    busy = true;
  }

  void leave() {
    busy = false;
  }

  private Outcome count(CompiledTask task, ResourceModel resources, int limit, boolean good) {
    if (task.isSmall && forward.explore(task, Math.min(limit, FIRST_STEPS))) {
      return conclude(task, true, good);
    }
    if (counting == null) {
      // The replay has three stores of this size.
      PlanReplay replay = new PlanReplay(relaxation, plan, meter, mostBytes / 8);
      counting = new Counting(replay, new CountSearch(replay, meter, mostBytes / 2));
    }
    forward.restoreStart();
    counting.replay.begin(task);
    // A large task has had no steps of A* yet, so some are kept back.
    int forCounting = task.isSmall ? limit : limit - Math.min(FIRST_STEPS, share(limit));
    meter.start(forward.steps, forCounting);
    boolean settled = counting.search.run(resources, forCounting, good);
    forward.steps = (int) Math.min(limit, meter.steps());
    double cost = counting.replay.bestCost();
    if (settled) {
      proved = true;
      return cost < Double.POSITIVE_INFINITY ? Outcome.FOUND : Outcome.NO_PLAN;
    }
    forward.beat(cost);
    int more =
        stepsForAProof(task, counting.search, good && cost < Double.POSITIVE_INFINITY, limit);
    int last = (int) Math.min(limit, (long) forward.steps + more);
    return conclude(task, forward.explore(task, last), good);
  }

  /** Returns how many more steps A* is worth, after counting has proved nothing. */
  private int stepsForAProof(CompiledTask task, CountSearch counts, boolean hasAnswer, int limit) {
    if (!hasAnswer) {
      return !task.isSmall && counts.metLongPlan() ? share(limit) : limit;
    }
    if (interleavings() <= limit || (task.isSmall && counts.metDeadEnd())) {
      return limit;
    }
    // A* is unlikely to finish, and a small task has had its share already.
    return task.isSmall ? 0 : share(limit);
  }

  private static int share(int limit) {
    return limit / CountSearch.SHARE_FOR_IMPROVING;
  }

  /** Returns about how many states A* would meet just by mixing the plan's repeated steps. */
  private double interleavings() {
    double states = 1;
    for (int position = 0; position < plan.length(); ) {
      int repeats = plan.repeats(position);
      states *= repeats > 1 ? repeats + 1 : 1;
      position += repeats;
    }
    return states;
  }

  private Outcome conclude(CompiledTask task, boolean complete, boolean good) {
    proved = complete;
    if (!complete && !good) {
      return Outcome.LIMIT;
    }
    if (forward.writePlan(task, plan)) {
      return Outcome.FOUND;
    }
    return complete ? Outcome.NO_PLAN : Outcome.LIMIT;
  }
}
