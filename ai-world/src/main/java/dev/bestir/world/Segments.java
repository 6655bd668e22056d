package dev.bestir.world;

/**
 * The port of a host that can move a body along a line by itself, as one that sends splines to its
 * clients does. A watched body that walks straight on level, open ground then costs one call for
 * each segment, instead of a {@link Bodies#move} on each tick. See {@link Bodies#segmentsFor}.
 *
 * <p>Times are the engine's game time. Segments needn't be saved: after a load they are started
 * again with their first times. Any other move of a body ends its segment.
 */
public interface Segments {
  /**
   * Starts a segment, in place of any that the body has. The body faces as {@code to} says, and
   * stays there when the time is up. The poses are valid only during the call.
   */
  void start(long entity, Pose from, Pose to, long fromMillis, long toMillis);

  /** Ends the body's segment, if it has one, and leaves it where it is. */
  void stop(long entity);

  /**
   * Is called once in each tick. From then on the ports must show bodies as of this time, and not
   * before: the engine may stop a body and take its step for this tick itself.
   */
  void advance(long nowMillis);
}
