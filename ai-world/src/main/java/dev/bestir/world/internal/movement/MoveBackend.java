package dev.bestir.world.internal.movement;

import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.Navigation;
import org.jspecify.annotations.Nullable;

/**
 * One navigator in the chain that {@link Navigation} sets: the built-in one, or a host's. One
 * instance serves every agent of an engine, so it keeps what it must remember in the turn's state.
 */
public interface MoveBackend {
  /** Sets out for the state's goal, in place of any earlier one. */
  void start(Context agent, WalkTurn turn);

  /**
   * Spends time on the walk, and sets the turn's results. Returns null while the walk goes on, and
   * then done or why it failed.
   */
  @Nullable Reason advance(Context agent, WalkTurn turn, long millis);

  /** Drops what is under way. The body may be gone. */
  void stop(Context agent);

  /** Runs once in each tick, before any agent. */
  default void beginTick(Context zone) {}
}
