package dev.bestir.world.internal.frame;

import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import dev.bestir.world.WorldFrame;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import org.jspecify.annotations.Nullable;

/** The host's bodies, in an engine's cells. */
public final class FramedBodies implements Bodies {
  private static final Visitor NOBODY = (entity, x, y, z) -> false;

  private final Bodies host;
  private final WorldFrame frame;
  private final Pose moved = new Pose();
  private final Visitor converter = this::convert;
  private Visitor current = NOBODY;
  private @Nullable FramedSegments segments;

  public FramedBodies(Bodies host, WorldFrame frame) {
    this.host = host;
    this.frame = frame;
  }

  static void toCells(WorldFrame frame, Pose pose) {
    Poses.setPosition(pose, frame.cellsX(pose.x()), frame.cellsY(pose.y()), frame.cellsZ(pose.z()));
  }

  static void toHost(WorldFrame frame, Pose pose, Pose into) {
    into.set(
        frame.hostX(pose.x()),
        frame.hostY(pose.y()),
        frame.hostZ(pose.z()),
        pose.facingX(),
        pose.facingZ());
  }

  @Override
  public boolean reportsTo(Context zone) {
    return host.reportsTo(zone);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The wrapper must stay the same while the port does.
  public @Nullable Segments segmentsFor(Context zone) {
    Segments offered = host.segmentsFor(zone);
    if (offered == null) {
      return null;
    }
    if (segments == null || segments.host() != offered) {
      segments = new FramedSegments(offered, frame, new Pose(), new Pose());
    }
    return segments;
  }

  @Override
  public boolean locate(long entity, Pose into) {
    boolean found = host.locate(entity, into);
    if (found) {
      toCells(frame, into);
    }
    return found;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    // A visitor may make a query of its own.
    Visitor outer = current;
    current = visitor;
    try {
      host.near(frame.hostX(x), frame.hostY(y), frame.hostZ(z), radius * frame.scale(), converter);
    } finally {
      current = outer;
    }
  }

  @Override
  public void enemiesNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    Visitor outer = current;
    current = visitor;
    try {
      host.enemiesNear(
          entity,
          frame.hostX(x),
          frame.hostY(y),
          frame.hostZ(z),
          radius * frame.scale(),
          converter);
    } finally {
      current = outer;
    }
  }

  @Override
  public void opponentsNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    Visitor outer = current;
    current = visitor;
    try {
      host.opponentsNear(
          entity,
          frame.hostX(x),
          frame.hostY(y),
          frame.hostZ(z),
          radius * frame.scale(),
          converter);
    } finally {
      current = outer;
    }
  }

  @Override
  public @Nullable Hitbox hitbox(long entity) {
    return host.hitbox(entity);
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    toHost(frame, to, moved);
    host.move(entity, moved, how);
  }

  @Override
  public void moveUnloaded(long entity, Pose to) {
    toHost(frame, to, moved);
    host.moveUnloaded(entity, moved);
  }

  private boolean convert(long entity, double x, double y, double z) {
    return current.visit(entity, frame.cellsX(x), frame.cellsY(y), frame.cellsZ(z));
  }
}
