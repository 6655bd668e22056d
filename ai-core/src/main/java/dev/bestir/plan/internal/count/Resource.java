package dev.bestir.plan.internal.count;

import dev.bestir.plan.internal.util.Bits;
import java.util.List;

/**
 * A quantity of which a task needs enough. It is a counter; or the negative of a counter, which is
 * the room left below a limit; or a condition of any other kind, as 0 or 1.
 *
 * @param place a counter's slot in a state, or a condition's bit
 * @param lowest the level at which it is clamped from below, or {@link #UNBOUNDED}
 * @param goal what the goal needs
 * @param uses one for each move that needs or changes it
 */
public record Resource(
    Kind kind, int place, long lowest, long highest, List<Threshold> goal, List<Use> uses) {

  /** Below every level, and far enough from the end of a long to be added to. */
  public static final long UNBOUNDED = Long.MIN_VALUE / 4;

  /** What a resource measures. */
  public enum Kind {
    GOODS,
    ROOM,
    CONDITION
  }

  /** What a move does to the level. */
  public enum Change {
    ADD,
    SET,
    /** Leaves it at a level that isn't known beforehand. */
    ANY
  }

  /** A least level: a constant, plus the level of a fact that never changes if there is a slot. */
  public record Threshold(long constant, int slot) {
    public static final int NO_SLOT = -1;
  }

  /**
   * What one move needs of a resource, and does to it.
   *
   * @param id its number among all the uses in a task
   */
  public record Use(
      int id, int move, int resource, List<Threshold> needs, Change change, long amount) {
    public boolean mayLower() {
      return change != Change.ADD || amount < 0;
    }

    boolean mayRaise() {
      return change != Change.ADD || amount > 0;
    }
  }

  /** Returns whether the use can bring the level nearer to a threshold. */
  public boolean isHelpedBy(Use use) {
    return kind == Kind.CONDITION ? use.amount > 0 : use.mayRaise();
  }

  /** Returns the level in a state, which for an unknown fact is the least long. */
  public long level(long[] state) {
    return kind == Kind.CONDITION ? (Bits.get(state, place) ? 1 : 0) : signed(state[place]);
  }

  /** Returns the highest of the thresholds, or {@link #UNBOUNDED} if there is none. */
  public long highest(List<Threshold> thresholds, long[] state) {
    long most = UNBOUNDED;
    for (int i = 0; i < thresholds.size(); i++) {
      Threshold threshold = thresholds.get(i);
      long fact = threshold.slot == Threshold.NO_SLOT ? 0 : signed(state[threshold.slot]);
      most = Math.max(most, threshold.constant + Math.max(UNBOUNDED, fact));
    }
    return most;
  }

  private long signed(long raw) {
    return kind == Kind.ROOM ? -raw : raw;
  }
}
