package dev.bestir.world;

import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A host of one body among voxels, with gravity. A jump or a drop is flown over several ticks. */
final class FallingHost implements Bodies, Ground {
  static final long BODY = 1;
  private static final int FLIGHT_TICKS = 9;

  final Pose pose = new Pose();
  final List<Move> leaps = new ArrayList<>();

  /** How many of the next jumps get only half way. */
  int slips;

  private final RouteMap map;
  private final Deque<double[]> flight = new ArrayDeque<>();

  FallingHost(RouteMap map) {
    this.map = map;
  }

  void step() {
    double[] next = flight.poll();
    if (next != null) {
      pose.set(next[0], next[1], next[2], pose.facingX(), pose.facingZ());
      return;
    }
    double y = pose.y() - 0.4;
    boolean borne =
        map.terrain().cell((int) pose.x(), (int) Math.floor(y), (int) pose.z()) == Terrain.SOLID;
    pose.set(pose.x(), borne ? Math.floor(y) + 1 : y, pose.z(), pose.facingX(), pose.facingZ());
  }

  @Override
  public RouteMap routeMap() {
    return map;
  }

  @Override
  public boolean locate(long entity, Pose into) {
    into.set(pose.x(), pose.y(), pose.z(), pose.facingX(), pose.facingZ());
    return entity == BODY;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    visitor.visit(BODY, pose.x(), pose.y(), pose.z());
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    if (!flight.isEmpty()) {
      return;
    }
    if (how != Move.WALK) {
      leaps.add(how);
    }
    if (how == Move.WALK || how == Move.PORTAL) {
      pose.set(to.x(), to.y(), to.z(), to.facingX(), to.facingZ());
      return;
    }
    int ticks = how == Move.JUMP && slips-- > 0 ? FLIGHT_TICKS / 2 : FLIGHT_TICKS;
    for (int tick = 1; tick <= ticks; tick++) {
      double share = (double) tick / FLIGHT_TICKS;
      double y = pose.y() + (to.y() - pose.y()) * share + 4 * share * (1 - share);
      flight.add(
          new double[] {
            pose.x() + (to.x() - pose.x()) * share, y, pose.z() + (to.z() - pose.z()) * share
          });
    }
  }
}
