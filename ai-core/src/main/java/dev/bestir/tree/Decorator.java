package dev.bestir.tree;

import java.util.List;

/**
 * A node with one child, for {@link Trees#decorate}. Like a {@link Leaf}, one instance serves every
 * agent and keeps what it must remember in {@linkplain #cells cells}.
 *
 * <p>It is called only when its tree is ticked, so a child that sleeps costs nothing. It is given
 * no elapsed time: read {@link Context#now}.
 */
public interface Decorator {
  /** Begins. {@link #beforeChild} follows at once, and the decorator's own cells are empty. */
  default void start(Context context) {}

  /**
   * Returns running to have the child ticked, or success or failure to cancel the child and end
   * with that. {@link Context#sleepUntil} also means running, and has this called again by that
   * time.
   */
  default Status beforeChild(Context context) {
    return Status.RUNNING;
  }

  /**
   * Returns the decorator's result, given that of a child that has ended. Running starts the child
   * again on the next tick. A failure keeps the child's reason unless it names another.
   */
  default Status afterChild(Context context, Status result) {
    return result;
  }

  /**
   * Undoes {@link #start}. Called once for each start, after the child has ended or is cancelled.
   */
  default void end(Context context) {}

  /** Returns every cell that the decorator uses. Called at boot. */
  default List<Cell> cells() {
    return List.of();
  }
}
