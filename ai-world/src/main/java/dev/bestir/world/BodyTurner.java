package dev.bestir.world;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.world.route.Move;

/** Turns bodies. A watched body turns at a bounded rate, so its facing never flips. */
final class BodyTurner {
  /** The tangent of half the turn in a millisecond: about 680 degrees a second. */
  private static final double RATE = 0.006;

  /**
   * The same for the most in one tick, 53 degrees, which also keeps the sums free of trigonometry.
   */
  private static final double MAX_PER_TICK = 0.5;

  private BodyTurner() {}

  /** Turns a pose towards a direction, and returns whether it now faces that way. */
  static boolean turn(boolean watched, Pose pose, double dx, double dz, long millis) {
    double length = WorldGeometry.length(dx, dz);
    if (length < 1e-6) {
      return true;
    }
    double had = WorldGeometry.length(pose.facingX, pose.facingZ);
    if (watched && had > 0) {
      double x = pose.facingX / had;
      double z = pose.facingZ / had;
      double tangent = Math.min(MAX_PER_TICK, RATE * (double) millis);
      double cos = (1 - tangent * tangent) / (1 + tangent * tangent);
      if (x * dx + z * dz < cos * length) {
        double sin = Math.copySign(2 * tangent / (1 + tangent * tangent), x * dz - z * dx);
        pose.facingX = x * cos - z * sin;
        pose.facingZ = x * sin + z * cos;
        return false;
      }
    }
    pose.facingX = dx / length;
    pose.facingZ = dz / length;
    return true;
  }

  /** Turns a standing body by a tick's worth, and returns whether it has no more turning to do. */
  static boolean turnTo(Context agent, long place) {
    WorldGeometry geometry = WorldGeometry.of(agent);
    Pose pose = geometry.journey.at;
    if (place == Key.NONE || !geometry.bodies.locate(agent.entity(), pose)) {
      return true;
    }
    boolean done =
        turn(
            agent.detail() == Detail.FULL,
            pose,
            Places.x(place) - pose.x,
            Places.z(place) - pose.z,
            Math.max(50, agent.elapsedMillis()));
    geometry.bodies.move(agent.entity(), pose, Move.WALK);
    return done;
  }
}
