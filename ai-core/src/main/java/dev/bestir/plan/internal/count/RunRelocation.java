package dev.bestir.plan.internal.count;

/**
 * Makes a valid order cheaper by local search: it moves one run to another place, and keeps the
 * change if the plan still works and costs less. That is what saves a second trip to the mine.
 */
final class RunRelocation {
  private final PlanSimulator simulator;
  private final WorkMeter meter;
  private final RunList changed = new RunList();
  private double cost;

  RunRelocation(PlanSimulator simulator, WorkMeter meter) {
    this.simulator = simulator;
    this.meter = meter;
  }

  /** Submits ever cheaper plans, until one costs no more than the bound or none is found. */
  void improve(RunList runs, double bound) {
    cost = Double.POSITIVE_INFINITY;
    changed.copy(runs);
    boolean improved = adoptIfBetter(runs);
    while (improved && cost > bound) {
      // Joining two runs of one move gains the most, and there are few ways to do it.
      improved = sweep(runs, bound, true) || sweep(runs, bound, false);
    }
  }

  private boolean sweep(RunList runs, double bound, boolean joinsOnly) {
    boolean improved = false;
    for (int from = 0; from < runs.size && cost > bound && !meter.isSpent(); from++) {
      improved |= joinsOnly ? joinEarlier(runs, from) : moveAnywhere(runs, from);
    }
    return improved;
  }

  private boolean joinEarlier(RunList runs, int from) {
    int to = from - 1;
    while (to >= 0 && runs.moves[to] != runs.moves[from]) {
      to--;
    }
    return to >= 0 && tryMoving(runs, from, to);
  }

  private boolean moveAnywhere(RunList runs, int from) {
    for (int to = 0; to <= runs.size && !meter.isSpent(); to++) {
      // Going one place back is the same as the run before going one on.
      if (Math.abs(to - from) > 1 && tryMoving(runs, from, to)) {
        return true;
      }
    }
    return false;
  }

  private boolean tryMoving(RunList runs, int from, int to) {
    changed.relocate(runs, from, to);
    meter.charge(runs.size);
    return adoptIfBetter(runs);
  }

  private boolean adoptIfBetter(RunList runs) {
    simulator.restart();
    for (int run = 0; run < changed.size; run++) {
      for (long i = 0; i < changed.lengths[run]; i++) {
        if (meter.isSpent()
            || !simulator.perform(changed.moves[run], true)
            || simulator.cost() > cost) {
          return false;
        }
      }
    }
    if (!simulator.finish(true)
        || simulator.cost() > cost
        || (simulator.cost() == cost && changed.size >= runs.size)) {
      return false;
    }
    cost = simulator.cost();
    runs.copy(changed);
    simulator.submit();
    return true;
  }
}
