package dev.bestir.world.internal.body;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Move;

/** Turns bodies. At FULL detail a body turns at a bounded rate, so a player never sees it flip. */
public final class BodyTurner {
  public static final Service<BodyTurner> SERVICE = Service.of(BodyTurner.class);

  /** The tangent of half the turn in a millisecond: about 680 degrees a second. */
  private static final double RATE = 0.006;

  /** The tangent of half the largest turn in one tick, 53 degrees. Tangents avoid trigonometry. */
  private static final double MAX_PER_TICK = 0.5;

  private final Bodies bodies;
  private final Pose standing = new Pose();

  public BodyTurner(Bodies bodies) {
    this.bodies = bodies;
  }

  /** Returns the turner of the context's engine. */
  public static BodyTurner of(Context context) {
    return context.service(SERVICE);
  }

  /** Turns a pose towards a direction, and returns whether it now faces that way. */
  public static boolean turn(boolean gradually, Pose pose, double dx, double dz, long millis) {
    double length = length(dx, dz);
    if (length < 1e-6) {
      return true;
    }
    double had = length(pose.facingX(), pose.facingZ());
    if (gradually && had > 0) {
      double x = pose.facingX() / had;
      double z = pose.facingZ() / had;
      double tangent = Math.min(MAX_PER_TICK, RATE * (double) millis);
      double cos = (1 - tangent * tangent) / (1 + tangent * tangent);
      if (x * dx + z * dz < cos * length) {
        double sin = Math.copySign(2 * tangent / (1 + tangent * tangent), x * dz - z * dx);
        Poses.setFacing(pose, x * cos - z * sin, x * sin + z * cos);
        return false;
      }
    }
    Poses.setFacing(pose, dx / length, dz / length);
    return true;
  }

  /** Turns a standing body by a tick's worth, and returns whether it has no more turning to do. */
  public boolean turnTo(Context agent, long place) {
    if (place == Key.NONE || !bodies.locate(agent.entity(), standing)) {
      return true;
    }
    boolean done =
        turn(
            agent.detail() == Detail.FULL,
            standing,
            Places.x(place) - standing.x(),
            Places.z(place) - standing.z(),
            Math.max(50, agent.elapsedMillis()));
    bodies.move(agent.entity(), standing, Move.WALK);
    return done;
  }
}
