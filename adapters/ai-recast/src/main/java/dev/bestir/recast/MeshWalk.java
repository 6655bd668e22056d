package dev.bestir.recast;

import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/** One entity's walk. A new goal reuses it, so that the walk keeps its place in the queue. */
final class MeshWalk {
  final long entity;
  double goalX;
  double goalY;
  double goalZ;
  double range;
  double speed;

  /** The route being followed, which leads to an earlier goal while the walk is queued. */
  @Nullable MeshRoute route;

  boolean queued;
  boolean cancelled;

  /** How much longer the host may take to bring the body to the far end of a link. */
  long crossingMillis;

  @Nullable Reason outcome;

  /** What a port threw for this body. */
  @Nullable Throwable fault;

  MeshWalk(long entity) {
    this.entity = entity;
  }

  void throwFault() {
    if (fault instanceof Error error) {
      throw error;
    }
    throw fault instanceof RuntimeException unchecked
        ? unchecked
        : new IllegalStateException(fault);
  }

  /** Ends the walk, unless it has been given another goal since its route was asked for. */
  void end(Reason reason) {
    route = null;
    if (!queued) {
      outcome = reason;
    }
  }
}
