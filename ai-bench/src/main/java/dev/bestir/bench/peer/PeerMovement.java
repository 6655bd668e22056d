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
final class PeerMovement implements Bodies.Visitor {
  private static final double SPACING = 0.7;
  private static final int TICKS_PER_AVOIDANCE_CHECK = 5;
  private static final int ROUTE_STEPS = 10_000;

  /** The cosine and sine of each way round a neighbour, straight on first. */
  private static final double[] SWERVES = {1, 0, 0.87, 0.5, 0.5, 0.87, 0.87, -0.5, 0.5, -0.87};

  private final GridWorld world;
  private final Router router;
  private final RouteSearch search = new RouteSearch();
  private final List<PeerCreature> walkers = new ArrayList<>();
  private final Pose pose = new Pose();
  private final double[] neighbours = new double[24];
  private int found;
  private long walker;
  private double neighbourRadius;

  PeerMovement(GridWorld world) {
    this.world = world;
    router = world.routeMap().router(Abilities.WALKER);
  }

  boolean canStand(double x, double z) {
    return x >= 0 && z >= 0 && router.canStand((int) x, 0, (int) z);
  }

  boolean isStraight(PeerCreature creature, double x, double z) {
    return canStand(x, z) && router.canWalkStraight(creature.x, 0, creature.z, x, 0, z);
  }

  /** Sets a creature walking, or returns false if there is no way. */
  boolean go(PeerCreature creature, double x, double z, double pace, double within) {
    int corners = 1;
    if (!isStraight(creature, x, z)) {
      search.begin(router, Cells.at(creature.x, 0, creature.z), Cells.at(x, 0, z), ROUTE_STEPS);
      if (search.finish() != RouteStatus.FOUND) {
        return false;
      }
      corners = Math.max(1, search.waypoints());
    }
    creature.pathLeft = 2 * corners;
    if (creature.path.length < creature.pathLeft) {
      creature.path = new double[creature.pathLeft];
    }
    creature.path[0] = x;
    creature.path[1] = z;
    for (int i = 1; i < corners; i++) {
      long cell = search.cell(corners - 1 - i);
      creature.path[2 * i] = Cells.x(cell) + 0.5;
      creature.path[2 * i + 1] = Cells.z(cell) + 0.5;
    }
    creature.stride = creature.species.speed * pace * PeerZone.TICK_MILLIS / 1000;
    creature.stopsWithin = within;
    if (creature.walkerIndex < 0) {
      creature.walkerIndex = walkers.size();
      walkers.add(creature);
    }
    return true;
  }

  void stop(PeerCreature creature) {
    if (creature.walkerIndex >= 0) {
      PeerCreature last = walkers.remove(walkers.size() - 1);
      if (last.entity != creature.entity) {
        walkers.set(creature.walkerIndex, last);
        last.walkerIndex = creature.walkerIndex;
      }
      creature.walkerIndex = -1;
    }
  }

  /** Takes everyone's stride, and lists those that arrived. */
  void move(long tick, List<PeerCreature> arrived) {
    for (int i = walkers.size() - 1; i >= 0; i--) {
      PeerCreature creature = walkers.get(i);
      if (stride(creature, tick)) {
        stop(creature);
        arrived.add(creature);
      }
    }
  }

  private boolean stride(PeerCreature creature, long tick) {
    double toX = creature.path[creature.pathLeft - 2];
    double toZ = creature.path[creature.pathLeft - 1];
    double distance = creature.distanceTo(toX, toZ);
    if (distance <= Math.max(0.02, creature.pathLeft == 2 ? creature.stopsWithin : 0)) {
      creature.pathLeft -= 2;
      return creature.pathLeft == 0;
    }
    double headingX = (toX - creature.x) / distance;
    double headingZ = (toZ - creature.z) / distance;
    double length = Math.min(distance, creature.stride);
    boolean checksNeighbours =
        creature.crowded || (tick + creature.entity) % TICKS_PER_AVOIDANCE_CHECK == 0;
    int swerve =
        checksNeighbours ? swerve(creature, headingX * length, headingZ * length, distance) : 0;
    creature.x += length * (headingX * SWERVES[swerve] - headingZ * SWERVES[swerve + 1]);
    creature.z += length * (headingX * SWERVES[swerve + 1] + headingZ * SWERVES[swerve]);
    pose.set(creature.x, 0, creature.z, headingX, headingZ);
    world.move(creature.entity, pose, Move.WALK);
    return false;
  }

  private int swerve(PeerCreature creature, double dx, double dz, double toCorner) {
    found = 0;
    walker = creature.entity;
    neighbourRadius = SPACING + 2 * TICKS_PER_AVOIDANCE_CHECK * creature.stride;
    pose.set(creature.x, 0, creature.z, 0, 0);
    world.near(creature.x, 0, creature.z, neighbourRadius, this);
    creature.crowded = found > 0;
    if (found == 0 || toCorner < SPACING + 4 * creature.stride) {
      return 0;
    }
    for (int i = 0; i < SWERVES.length; i += 2) {
      double x = dx * SWERVES[i] - dz * SWERVES[i + 1];
      double z = dx * SWERVES[i + 1] + dz * SWERVES[i];
      if (!collides(x, z) && (i == 0 || isStraight(creature, creature.x + x, creature.z + z))) {
        return i;
      }
    }
    return 0;
  }

  private boolean collides(double dx, double dz) {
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
    if (entity != walker && dx * dx + dz * dz <= neighbourRadius * neighbourRadius) {
      neighbours[found++] = dx;
      neighbours[found++] = dz;
    }
    return found < neighbours.length;
  }
}
