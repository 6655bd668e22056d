package dev.bestir.bench.peer;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.Router;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves the peer's walkers on every tick, round rocks and round each other. It visits only those
 * that are walking, and routes with Bestir's search, which is faster than gdx-ai's own.
 */
final class Legs implements Bodies.Visitor {
  private static final double SPACING = 0.7;
  private static final int TICKS_A_GLANCE = 5;
  private static final int ROUTE_STEPS = 10_000;

  /** The cosine and sine of each way round a neighbour, straight on first. */
  private static final double[] SWERVES = {1, 0, 0.87, 0.5, 0.5, 0.87, 0.87, -0.5, 0.5, -0.87};

  private final GridWorld world;
  private final Router router;
  private final RouteSearch search = new RouteSearch();
  private final List<Beast> walkers = new ArrayList<>();
  private final Pose pose = new Pose();
  private final double[] neighbours = new double[24];
  private int found;
  private long walker;
  private double elbowRoom;

  Legs(GridWorld world) {
    this.world = world;
    router = world.routeMap().router(Abilities.WALKER);
  }

  boolean canStand(double x, double z) {
    return x >= 0 && z >= 0 && router.canStand((int) x, 0, (int) z);
  }

  boolean isStraight(Beast beast, double x, double z) {
    return canStand(x, z) && router.canWalkStraight(beast.x, 0, beast.z, x, 0, z);
  }

  /** Sets a creature walking, or returns false if there is no way. */
  boolean go(Beast beast, double x, double z, double pace, double within) {
    int corners = 1;
    if (!isStraight(beast, x, z)) {
      search.begin(router, Cells.at(beast.x, 0, beast.z), Cells.at(x, 0, z), ROUTE_STEPS);
      if (search.finish() != RouteStatus.FOUND) {
        return false;
      }
      corners = Math.max(1, search.waypoints());
    }
    beast.wayLeft = 2 * corners;
    if (beast.way.length < beast.wayLeft) {
      beast.way = new double[beast.wayLeft];
    }
    beast.way[0] = x;
    beast.way[1] = z;
    for (int i = 1; i < corners; i++) {
      long cell = search.cell(corners - 1 - i);
      beast.way[2 * i] = Cells.x(cell) + 0.5;
      beast.way[2 * i + 1] = Cells.z(cell) + 0.5;
    }
    beast.stride = beast.species.speed * pace * PeerZone.TICK_MILLIS / 1000;
    beast.stopsWithin = within;
    if (beast.walking < 0) {
      beast.walking = walkers.size();
      walkers.add(beast);
    }
    return true;
  }

  void stop(Beast beast) {
    if (beast.walking >= 0) {
      Beast last = walkers.remove(walkers.size() - 1);
      if (last.entity != beast.entity) {
        walkers.set(beast.walking, last);
        last.walking = beast.walking;
      }
      beast.walking = -1;
    }
  }

  /** Takes everyone's stride, and lists those that arrived. */
  void move(long tick, List<Beast> arrived) {
    for (int i = walkers.size() - 1; i >= 0; i--) {
      Beast beast = walkers.get(i);
      if (stride(beast, tick)) {
        stop(beast);
        arrived.add(beast);
      }
    }
  }

  private boolean stride(Beast beast, long tick) {
    double toX = beast.way[beast.wayLeft - 2];
    double toZ = beast.way[beast.wayLeft - 1];
    double distance = beast.distanceTo(toX, toZ);
    if (distance <= Math.max(0.02, beast.wayLeft == 2 ? beast.stopsWithin : 0)) {
      beast.wayLeft -= 2;
      return beast.wayLeft == 0;
    }
    double headingX = (toX - beast.x) / distance;
    double headingZ = (toZ - beast.z) / distance;
    double length = Math.min(distance, beast.stride);
    boolean glances = beast.crowded || (tick + beast.entity) % TICKS_A_GLANCE == 0;
    int swerve = glances ? swerve(beast, headingX * length, headingZ * length, distance) : 0;
    beast.x += length * (headingX * SWERVES[swerve] - headingZ * SWERVES[swerve + 1]);
    beast.z += length * (headingX * SWERVES[swerve + 1] + headingZ * SWERVES[swerve]);
    pose.set(beast.x, 0, beast.z, headingX, headingZ);
    world.move(beast.entity, pose, Move.WALK);
    return false;
  }

  private int swerve(Beast beast, double dx, double dz, double toCorner) {
    found = 0;
    walker = beast.entity;
    elbowRoom = SPACING + 2 * TICKS_A_GLANCE * beast.stride;
    pose.set(beast.x, 0, beast.z, 0, 0);
    world.near(beast.x, 0, beast.z, elbowRoom, this);
    beast.crowded = found > 0;
    if (found == 0 || toCorner < SPACING + 4 * beast.stride) {
      return 0;
    }
    for (int i = 0; i < SWERVES.length; i += 2) {
      double x = dx * SWERVES[i] - dz * SWERVES[i + 1];
      double z = dx * SWERVES[i + 1] + dz * SWERVES[i];
      if (!bumps(x, z) && (i == 0 || isStraight(beast, beast.x + x, beast.z + z))) {
        return i;
      }
    }
    return 0;
  }

  private boolean bumps(double dx, double dz) {
    for (int i = 0; i < found; i += 2) {
      double x = neighbours[i] - dx;
      double z = neighbours[i + 1] - dz;
      if (x * x + z * z < SPACING * SPACING && x * dx + z * dz > 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    double dx = x - pose.x();
    double dz = z - pose.z();
    if (entity != walker && dx * dx + dz * dz <= elbowRoom * elbowRoom) {
      neighbours[found++] = dx;
      neighbours[found++] = dz;
    }
    return found < neighbours.length;
  }
}
