package dev.bestir.world.internal.frame;

import static dev.bestir.world.internal.body.Coordinates.isInRange;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import dev.bestir.world.WorldFrame;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import java.util.Locale;
import org.eclipse.collections.impl.set.mutable.primitive.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * The bodies as the world's own parts see them: one whose position can't be a place has no body
 * until it is back, and is reported once. What it remembers decides only what is reported, and so
 * isn't saved.
 */
public final class RangeGuard implements Bodies {
  public static final Service<RangeGuard> SERVICE = Service.of(RangeGuard.class);

  private final Bodies bodies;
  private final WorldFrame frame;
  private final LongHashSet outside = new LongHashSet();
  private int pruneAt = 64;
  private int unreported;
  private long moving = Key.NONE;
  private String firstUnreported = "";

  public RangeGuard(Bodies bodies, WorldFrame frame) {
    this.bodies = bodies;
    this.frame = frame;
  }

  @Override
  public boolean locate(long entity, Pose into) {
    boolean found = bodies.locate(entity, into);
    if (found && !isInRange(into.x(), into.y(), into.z())) {
      noteOutside(entity, into);
      return false;
    }
    if (!outside.isEmpty()) {
      outside.remove(entity);
    }
    return found;
  }

  /** Throws for the bodies that have left the range since the last call, if there are any. */
  public void report() {
    if (unreported == 0) {
      return;
    }
    String others = unreported == 1 ? "" : " The same goes for " + (unreported - 1) + " more.";
    unreported = 0;
    if (outside.size() >= pruneAt) {
      // Nothing else would forget those that were removed while outside.
      Pose pose = new Pose();
      for (long entity : outside.toSortedArray()) {
        if (!bodies.locate(entity, pose)) {
          outside.remove(entity);
        }
      }
      pruneAt = 64 + 2 * outside.size();
    }
    throw new IllegalStateException(
        "%s, outside %s, and counts as having no body until it is back.%s A WorldFrame moves the range."
            .formatted(firstUnreported, frame, others));
  }

  private void noteOutside(long entity, Pose at) {
    if (outside.add(entity) && unreported++ == 0) {
      firstUnreported =
          String.format(
              Locale.ROOT,
              "Entity %d is at (%.1f, %.1f, %.1f)",
              entity,
              frame.hostX(at.x()),
              frame.hostY(at.y()),
              frame.hostZ(at.z()));
    }
  }

  /** Shows bodies that are out of range too, since a filter here would slow every look. */
  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    bodies.near(x, y, z, radius, visitor);
  }

  @Override
  public void enemiesNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    bodies.enemiesNear(entity, x, y, z, radius, visitor);
  }

  @Override
  public @Nullable Hitbox hitbox(long entity) {
    return bodies.hitbox(entity);
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    moving = entity;
    try {
      bodies.move(entity, to, how);
    } finally {
      moving = Key.NONE;
    }
  }

  @Override
  public void moveUnloaded(long entity, Pose to) {
    bodies.moveUnloaded(entity, to);
  }

  /** Returns whether a move that the host reports now is one that the engine is making. */
  public boolean isMoving(long entity) {
    return entity == moving;
  }

  @Override
  public void opponentsNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    bodies.opponentsNear(entity, x, y, z, radius, visitor);
  }

  @Override
  public boolean reportsTo(Context zone) {
    return bodies.reportsTo(zone);
  }

  @Override
  public @Nullable Segments segmentsFor(Context zone) {
    return bodies.segmentsFor(zone);
  }
}
