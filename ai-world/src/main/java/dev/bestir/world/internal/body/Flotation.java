package dev.bestir.world.internal.body;

import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.internal.shape.BodyCollider;

/** How a body that swims, flies or climbs moves off the ground, in straight lines. */
public final class Flotation {
  private static final double DRIFT = 0.05;

  private final BodyCollider collider;

  Flotation(BodyCollider collider) {
    this.collider = collider;
  }

  /** Whether water, air or a ladder holds the body up. */
  public boolean holds(Pose at) {
    return collider.heldBy(at.x(), at.y(), at.z()) != null;
  }

  /** Returns the height at which the body is when it has come to a place. */
  public double heightAt(long place) {
    return BoxFooting.heightOf(collider, place);
  }

  /** Whether the body can go straight from a point to a place. */
  public boolean canGoTo(double x, double y, double z, long place) {
    return collider.canFloat(x, y, z, Places.x(place), heightAt(place), Places.z(place));
  }

  /** As {@link #canGoTo}, but only through what has the lowest cost. */
  public boolean canGoCheaplyTo(Pose at, long place) {
    return canGoTo(at.x(), at.y(), at.z(), place) && collider.dearestPassed() == 1;
  }

  /** Whether nothing is in the way of one stride. One that physics has pushed aside may go on. */
  public boolean canStride(Pose at, double x, double y, double z) {
    return collider.isClear(at.x(), at.y(), at.z(), x, y, z, 0)
        || (!collider.fits(at.x(), at.y(), at.z(), 0)
            && collider.fits(at.x(), at.y() + DRIFT, at.z(), Math.max(0, collider.half - DRIFT)));
  }

  /** Returns the kind of a stride that ends at a pose. */
  public Move moveAt(Pose at) {
    Move held = collider.heldBy(at.x(), at.y(), at.z());
    if (held != null) {
      return held;
    }
    // It is stepping on or off, so the water or the ladder is beside it.
    return collider.rules.swims ? Move.SWIM : Move.CLIMB;
  }

  /** A body may idle in water or in the air, but not on a ladder. */
  boolean canStay(double x, int level, double z) {
    Move medium = collider.mediumAt(x, level, z);
    return medium != null && medium != Move.CLIMB && collider.fits(x, level, z, 0);
  }
}
