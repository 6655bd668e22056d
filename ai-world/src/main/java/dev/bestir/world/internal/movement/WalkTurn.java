package dev.bestir.world.internal.movement;

import dev.bestir.fact.Key;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.path.WalkState;

/**
 * One body's walk during one turn. Its owner fills in the inputs, passes it down, and reads the
 * results. It is reused for the next body, so that a turn allocates nothing.
 */
final class WalkTurn {
  /** The working copy of the saved walk. */
  final WalkState state = new WalkState();

  /** Where the host says that the body is, and after a step, where it was sent. */
  final Pose pose = new Pose();

  /** The body's speed at the walk's pace, in cells a second. */
  double speed;

  /** Whether the walk goes as near as it can when there is no route. */
  boolean orNearest;

  /** The longest time between two moves below FULL detail. */
  long coarseStepMillis;

  /** A result: whether the body is moving. */
  boolean moving;

  /** A result: the time until which the walk may doze, or none. */
  long wakeAt;

  /** A result: the milliseconds of the turn that were not needed to arrive. */
  long timeLeft;

  /** A result: whether the body only has to keep straight on, as {@link BatchMover} can do. */
  boolean mayBatch;

  void clearResults() {
    moving = false;
    mayBatch = false;
    wakeAt = Key.NONE;
    timeLeft = 0;
  }
}
