package dev.bestir.plan.internal.count;

/**
 * Turns the work of counting into search steps. The unit of work is one cell of a tableau, and a
 * step is as many as take about the time in which A* expands a state of a small task.
 */
public final class WorkMeter {
  public static final int WORK_A_STEP = 1024;

  private long work;
  private long allowed;

  /** Starts from this many steps spent, and allows no more than the limit in all. */
  public void start(int spent, int limit) {
    work = (long) spent * WORK_A_STEP;
    allow(limit);
  }

  void allow(long steps) {
    allowed = steps * WORK_A_STEP;
  }

  public void charge(long units) {
    work += units;
  }

  public boolean affords(double units) {
    return work + units <= allowed;
  }

  public boolean isSpent() {
    return work >= allowed;
  }

  public long steps() {
    return (work + WORK_A_STEP - 1) / WORK_A_STEP;
  }
}
