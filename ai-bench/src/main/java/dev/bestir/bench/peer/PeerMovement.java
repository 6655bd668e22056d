package dev.bestir.bench.peer;

import dev.bestir.tree.Detail;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.Router;
import java.util.function.Consumer;

/**
 * Moves the peer's walkers. A FULL one gives the host a timed segment, looks for neighbours four
 * times a second, and steps on every tick only while it has some. A lower one moves at its turns
 * and at corners, or five times a second in a chase. Routes come from Bestir's search, which is
 * faster than gdx-ai's own.
 */
final class PeerMovement {
  static final double RUNNING = 1.6;

  private static final int ROUTE_STEPS = 10_000;
  private static final long COARSE_CHASE_MILLIS = 200;
  private static final long REROUTE_MILLIS = 400;
  private static final double REROUTE_DISTANCE = 0.5;
  private static final double AT_CORNER = 0.02;

  private final GridWorld world;
  private final PeerScheduler scheduler;
  private final PeerSight sight;
  private final Router router;
  private final PeerAvoidance avoidance;
  private final RouteSearch search = new RouteSearch();
  private final PeerTimers timers = new PeerTimers();
  private final Consumer<PeerCreature> visitor = this::visit;
  private final Pose pose = new Pose();
  private final Pose end = new Pose();

  PeerMovement(GridWorld world, PeerScheduler scheduler, PeerSight sight) {
    this.world = world;
    this.scheduler = scheduler;
    this.sight = sight;
    router = world.routeMap().router(Abilities.WALKER);
    avoidance = new PeerAvoidance(world, router);
  }

  boolean canStand(double x, double z) {
    return x >= 0 && z >= 0 && router.canStand((int) x, 0, (int) z);
  }

  boolean isStraight(PeerCreature creature, double x, double z) {
    return canStand(x, z) && router.canWalkStraight(creature.x, 0, creature.z, x, 0, z);
  }

  /** Sets a creature walking, or returns false if there is no way. */
  boolean go(PeerCreature creature, double x, double z, double pace, double within) {
    return route(creature, x, z) && setOff(creature, pace, within);
  }

  /** Sets a creature walking if the way is straight, and returns whether it is. */
  boolean goStraight(PeerCreature creature, double x, double z, double pace) {
    if (!isStraight(creature, x, z)) {
      return false;
    }
    creature.pathLeft = 2;
    creature.path[0] = x;
    creature.path[1] = z;
    return setOff(creature, pace, 0);
  }

  /** Has a creature run after a foe until that is within range, or return false if it can't. */
  boolean chase(PeerCreature creature, PeerFoe foe, double range) {
    creature.quarry = foe;
    return go(creature, foe.x, foe.z, RUNNING, range);
  }

  void stop(PeerCreature creature) {
    creature.quarry = null;
    if (creature.walking) {
      creature.advance(scheduler.now);
      creature.walking = false;
      write(creature);
    }
  }

  /** Moves the walkers that are due. One that arrives is woken. Call it once on every tick. */
  void run() {
    timers.runNext(visitor);
  }

  /** Brings a creature's position up to date at its turn, and moves it if no timer will. */
  void catchUp(PeerCreature creature) {
    boolean hasTimer = creature.movesAt >= scheduler.now;
    if (creature.walking && (!hasTimer || (creature.detail == Detail.FULL && isCoarse(creature)))) {
      move(creature);
    } else {
      creature.advance(scheduler.now);
    }
  }

  private boolean isCoarse(PeerCreature creature) {
    return creature.movesAt > scheduler.now + PeerAvoidance.SCAN_MILLIS;
  }

  private boolean route(PeerCreature creature, double x, double z) {
    int corners = 1;
    if (!isStraight(creature, x, z)) {
      search.begin(router, Cells.at(creature.x, 0, creature.z), Cells.at(x, 0, z), ROUTE_STEPS);
      if (search.finish() != RouteStatus.FOUND) {
        return false;
      }
      corners = Math.max(1, search.waypoints());
    }
    creature.routedAt = scheduler.now;
    creature.onSegment = false;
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
    return true;
  }

  private boolean setOff(PeerCreature creature, double pace, double within) {
    creature.speed = creature.species.speed * pace;
    creature.stopsWithin = within;
    creature.onSegment = false;
    creature.walking = true;
    aim(creature);
    return true;
  }

  private void visit(PeerCreature creature) {
    if (creature.walking && creature.movesAt == scheduler.now) {
      move(creature);
      if (!creature.walking) {
        scheduler.wakeAt(creature, scheduler.now);
      }
    }
  }

  private void move(PeerCreature creature) {
    creature.advance(scheduler.now);
    PeerFoe quarry = creature.quarry;
    boolean goesOn = quarry == null || !sight.track(creature, quarry) || follow(creature, quarry);
    if (goesOn) {
      aim(creature);
    } else {
      stop(creature);
    }
  }

  /**
   * Takes a new route now and then. Returns false if the quarry is in range, or there is no way.
   */
  private boolean follow(PeerCreature creature, PeerFoe quarry) {
    if (creature.distanceTo(quarry.x, quarry.z) <= creature.stopsWithin) {
      return false;
    }
    double dx = quarry.x - creature.path[0];
    double dz = quarry.z - creature.path[1];
    boolean isDue =
        scheduler.now >= creature.routedAt + REROUTE_MILLIS
            && dx * dx + dz * dz > REROUTE_DISTANCE * REROUTE_DISTANCE;
    boolean isAtEnd =
        creature.distanceTo(creature.path[0], creature.path[1]) <= creature.stopsWithin;
    return !(isDue || isAtEnd) || route(creature, quarry.x, quarry.z);
  }

  /** Heads for the next corner, or stops after the last. */
  private void aim(PeerCreature creature) {
    for (; creature.pathLeft > 0; creature.pathLeft -= 2, creature.onSegment = false) {
      double toX = creature.path[creature.pathLeft - 2];
      double toZ = creature.path[creature.pathLeft - 1];
      double distance = creature.distanceTo(toX, toZ);
      double within = creature.pathLeft == 2 ? creature.stopsWithin : 0;
      if (distance > Math.max(AT_CORNER, within)) {
        creature.headingX = (toX - creature.x) / distance;
        creature.headingZ = (toZ - creature.z) / distance;
        // It ends well within range, so that a quarry's next step doesn't undo the arrival.
        creature.legLeft = distance - within / 2;
        walkOn(creature, (long) Math.ceil(1000 * (distance - within) / creature.speed));
        return;
      }
    }
    stop(creature);
  }

  private void walkOn(PeerCreature creature, long legMillis) {
    long pause;
    if (creature.detail != Detail.FULL) {
      write(creature);
      pause = creature.quarry != null ? COARSE_CHASE_MILLIS : legMillis;
    } else if (avoidance.steer(creature)) {
      write(creature);
      pause = PeerZone.TICK_MILLIS;
    } else {
      startSegment(creature);
      pause = PeerAvoidance.SCAN_MILLIS;
    }
    pause = Math.min(pause, legMillis);
    creature.movesAt =
        pause < PeerScheduler.cadenceMillis(creature)
            ? timers.add(creature, scheduler.now + pause)
            : PeerCreature.NEVER;
  }

  private void startSegment(PeerCreature creature) {
    if (!creature.onSegment) {
      creature.onSegment = true;
      double x = creature.headingX;
      double z = creature.headingZ;
      pose.set(creature.x, 0, creature.z, x, z);
      end.set(creature.x + x * creature.legLeft, 0, creature.z + z * creature.legLeft, x, z);
      long millis = (long) Math.ceil(1000 * creature.legLeft / creature.speed);
      world.segments().start(creature.entity, pose, end, scheduler.now, scheduler.now + millis);
    }
  }

  private void write(PeerCreature creature) {
    creature.onSegment = false;
    pose.set(creature.x, 0, creature.z, creature.headingX, creature.headingZ);
    world.move(creature.entity, pose, Move.WALK);
  }
}
