package dev.bestir.testkit.host;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Move;
import java.util.List;

/** Checks {@link Bodies#move}, with room for late writes and for physics. */
final class MoveChecks {
  private static final PortContract TURNS =
      PortContract.of(
          Bodies.class,
          "move",
          "A call with the body's own position turns it, now or by the next tick.");
  private static final PortContract TELEPORTS =
      PortContract.of(
          Bodies.class, "move", "A teleport puts the body there, now or by the next tick.");
  private static final PortContract UNSWEPT =
      PortContract.of(
          Bodies.class,
          "move",
          "A teleport has been checked against the terrain, and must not be swept.");
  private static final PortContract COPIES =
      PortContract.of(
          Bodies.class, "move", "The pose is valid only during the call, so the host copies it.");
  private static final PortContract STRIDES =
      PortContract.of(
          Bodies.class,
          "move",
          "A stride goes towards its end and no further. Physics may stop it short.");
  private static final PortContract STRIDES_TURN =
      PortContract.of(Bodies.class, "move", "A stride also turns the body as its pose says.");
  private static final PortContract LEAPS =
      PortContract.of(
          Bodies.class,
          "move",
          "A jump, a drop or a portal is one call with the far end, which the body reaches.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  MoveChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  void run() {
    site.check("Turning", this::turn);
    if (!site.movesBodies()) {
      log.skip("Bodies.move, but for turning", "the host's Navigator moves the bodies");
      return;
    }
    site.check("Teleports", this::teleport);
    site.check("Strides", this::stride);
    site.check("Jumps, drops and portals", this::leap);
    log.skip(
        "Bodies.moveUnloaded, changes of height, and SWIM, FLY and CLIMB",
        "there is no check for these");
  }

  private void turn() {
    long entity = site.spawn(site.at(0, 0));
    for (double[] facing : new double[][] {{0.6, 0.8}, {-0.8, 0.6}}) {
      move(entity, site.positionNextTick(entity).pose(facing[0], facing[1]), Move.WALK);
      expectFacing(entity, facing[0], facing[1], TURNS, "Turned a body to face");
    }
  }

  private void expectFacing(long entity, double x, double z, PortContract contract, String action) {
    Pose found = new Pose();
    clock.inTick(() -> site.bodies.locate(entity, found));
    double length = Math.hypot(found.facingX(), found.facingZ());
    log.expect(
        found.facingX() * x + found.facingZ() * z >= 0.99 * length,
        contract,
        "%s (%s, %s).".formatted(action, x, z),
        "It faces (%s, %s).".formatted(found.facingX(), found.facingZ()));
  }

  private void teleport() {
    long entity = site.spawn(site.at(-9, -9));
    SitePoint first = site.at(9, 4);
    move(entity, first.pose(), Move.TELEPORT);
    SitePoint found = site.positionNextTick(entity);
    log.require(
        found.isAt(first),
        TELEPORTS,
        "Teleported a body to " + first + ", and waited two ticks.",
        "It is at " + found + ".");

    SitePoint second = site.at(-3, 0);
    clock.inTick(
        () -> {
          Pose reused = second.pose();
          site.bodies.move(entity, reused, Move.TELEPORT);
          reused.set(first.x(), first.y(), first.z(), 1, 0);
        });
    clock.nextTick();
    found = site.positionNextTick(entity);
    log.require(
        found.isAt(second),
        COPIES,
        "Teleported a body to " + second + ", and then reused the pose.",
        "It is at " + found + ".");

    if (site.buildWalls(List.of(site.at(0, 0)))) {
      SitePoint beyond = site.at(3, 0);
      move(entity, beyond.pose(), Move.TELEPORT);
      found = site.positionNextTick(entity);
      log.expect(
          found.isAt(beyond),
          UNSWEPT,
          "Teleported a body past a wall, to " + beyond + ".",
          "It is at " + found + ".");
    }
  }

  /** A body may be stopped in any one stride, but on open ground not in all of them. */
  private void stride() {
    SitePoint start = site.at(0, 0);
    long entity = site.spawn(start);
    for (int i = 0; i < 20; i++) {
      clock.inTick(
          () ->
              site.bodies.move(
                  entity, site.position(entity).plus(0.08, 0, 0.06).pose(0.8, 0.6), Move.WALK));
    }
    clock.nextTick();
    SitePoint found = site.positionNextTick(entity);
    double along = 0.8 * (found.x() - start.x()) + 0.6 * (found.z() - start.z());
    log.expect(
        along > SitePoint.TOLERANCE && along < 2.5 && found.distance(start) < 1.03 * along,
        STRIDES,
        "Took 20 strides on open ground from "
            + start
            + " towards "
            + start.plus(1.6, 0, 1.2)
            + ".",
        "The body is at " + found + ".");
    expectFacing(entity, 0.8, 0.6, STRIDES_TURN, "Took 20 strides facing");
  }

  private void leap() {
    long entity = site.spawn(site.at(-4, 0));
    for (Move how : List.of(Move.JUMP, Move.DROP, Move.PORTAL)) {
      SitePoint to = site.positionNextTick(entity).plus(how == Move.DROP ? 1 : 2, 0, 0);
      move(entity, to.pose(), how);
      clock.pass(5_000);
      SitePoint found = site.positionNextTick(entity);
      log.expect(
          found.distance(to) < 0.5,
          LEAPS,
          "Moved a body by " + how + " to " + to + ", and waited 5 s.",
          "It is at " + found + ".");
    }
  }

  private void move(long entity, Pose to, Move how) {
    clock.inTick(() -> site.bodies.move(entity, to, how));
    clock.nextTick();
  }
}
