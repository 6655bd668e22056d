package dev.bestir.recast;

import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.Walk;
import dev.bestir.world.route.Move;

/**
 * Moves bodies along their routes, and asks for a new route for one that the host has displaced.
 */
final class MeshWalker {
  private static final long LONGEST_CROSSING_MILLIS = 5_000;

  private final MeshSurface surface;
  private final Bodies bodies;
  private final MeshRouteQueue queue;
  private final Pose pose = new Pose();

  MeshWalker(MeshSurface surface, Bodies bodies, MeshRouteQueue queue) {
    this.surface = surface;
    this.bodies = bodies;
    this.queue = queue;
  }

  void advance(MeshWalk walk, MeshRoute route, long elapsedMillis) {
    if (!bodies.locate(walk.entity, pose)) {
      walk.crossingMillis = 0;
      walk.end(Walk.NO_BODY);
      return;
    }
    double stride = walk.speed * (double) elapsedMillis / 1000;
    boolean onRoute = isOnRoute(route, stride);
    if (walk.crossingMillis > 0) {
      walk.crossingMillis = onRoute ? 0 : Math.max(0, walk.crossingMillis - elapsedMillis);
      if (walk.crossingMillis == 0) {
        // The goal or the mesh may have changed in the meantime.
        reroute(walk);
      }
    } else if (onRoute) {
      follow(walk, route, stride);
    } else {
      reroute(walk);
    }
  }

  /** Each waypoint is a move of its own, so that a host which sweeps strides cuts no corner. */
  private void follow(MeshWalk walk, MeshRoute route, double stride) {
    double left = stride;
    while (!walk.cancelled) {
      double toRange = route.isOnLastStraight() ? distanceToRange(walk, route) : left;
      if (route.isOver() || (route.isOnLastStraight() && toRange <= 0)) {
        walk.end(Reason.DONE);
        return;
      } else if (left <= 0) {
        return;
      } else if (route.isAtLink()) {
        route.advance(Double.POSITIVE_INFINITY);
        walk.crossingMillis = LONGEST_CROSSING_MILLIS;
        move(walk, route, Move.PORTAL);
        return;
      }
      double step = Math.min(left, toRange + surface.slack / 64);
      left -= step - route.advance(step);
      move(walk, route, Move.WALK);
    }
  }

  private static double distanceToRange(MeshWalk walk, MeshRoute route) {
    double dx = walk.goalX - route.x;
    double dy = walk.goalY - route.y;
    double dz = walk.goalZ - route.z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz) - walk.range;
  }

  /** Allows for a host that is one stride behind, and for one that applies its own gravity. */
  private boolean isOnRoute(MeshRoute route, double stride) {
    double dx = pose.x() - route.x;
    double dz = pose.z() - route.z;
    return Math.sqrt(dx * dx + dz * dz) <= surface.slack + stride
        && Math.abs(pose.y() - route.y) <= surface.height / 2 + stride;
  }

  private void reroute(MeshWalk walk) {
    walk.route = null;
    queue.add(walk);
  }

  private void move(MeshWalk walk, MeshRoute route, Move how) {
    pose.set(route.x, route.y, route.z, route.facingX, route.facingZ);
    bodies.move(walk.entity, pose, how);
  }
}
