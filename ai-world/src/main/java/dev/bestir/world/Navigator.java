package dev.bestir.world;

import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import org.jspecify.annotations.Nullable;

/**
 * The port of a host that finds routes and moves bodies itself. An entity has one walk at a time.
 * Called during ticks. See {@link Navigation} to chain it with the built-in navigator.
 */
public interface Navigator {
  /** The key of this port. */
  Service<Navigator> SERVICE = Service.of(Navigator.class);

  /**
   * The answer about a walk that the navigator doesn't have, as after a load. It is started again.
   */
  Reason NOT_STARTED = Reason.of("walk not started");

  /**
   * Starts a walk to within range of a point, in place of any that the entity has.
   *
   * @param speed in cells a second
   */
  void startWalk(long entity, double x, double y, double z, double range, double speed);

  /**
   * Returns null while the walk is being routed or is under way; then {@link Reason#DONE}, or why
   * it failed, such as {@link Walk#NO_ROUTE}.
   */
  @Nullable Reason walkOutcome(long entity);

  /** Stops and forgets the entity's walk, which may have ended. The entity may be gone. */
  void cancelWalk(long entity);

  /** Is called once in each tick, before any agent, for a navigator that has no loop of its own. */
  default void advanceWalks(long elapsedMillis) {}
}
