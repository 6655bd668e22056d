package dev.bestir.tree;

import java.util.List;

/**
 * A piece of behaviour that may take many ticks. One instance serves every agent, so it keeps what
 * it must remember in {@linkplain #cells cells}, never in fields.
 *
 * <p>Each start is ended exactly once: by a tick that returns success or failure, or by a cancel. A
 * leaf that throws is cancelled.
 */
@FunctionalInterface
public interface Leaf {
  /** Begins. The first tick follows at once, and the leaf's own cells are empty. */
  default void start(Context context) {}

  /** Does the work of {@link Context#elapsedMillis}. */
  Status tick(Context context);

  /** Undoes what is under way. The host's entity may be gone already. */
  default void cancel(Context context) {}

  /** Returns every cell that the leaf uses. Called at boot. */
  default List<Cell> cells() {
    return List.of();
  }
}
