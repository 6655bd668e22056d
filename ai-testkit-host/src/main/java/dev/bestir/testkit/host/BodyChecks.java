package dev.bestir.testkit.host;

import dev.bestir.engine.Engine;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Hitbox;
import java.util.Objects;

/** Checks that a body is located while it exists, and forgotten afterwards. */
final class BodyChecks {
  private static final PortContract FACING =
      PortContract.of(
          Bodies.class,
          "locate",
          "The facing has length 1, or is (0, 0) for a body that sees all round.");
  private static final PortContract ABSENT =
      PortContract.of(Bodies.class, "locate", "Returns false for an entity that has no body.");
  private static final PortContract FOLLOWS =
      PortContract.of(Bodies.class, "locate", "Shows where the body is now, whoever moved it.");
  private static final PortContract HITBOX =
      PortContract.of(Bodies.class, "hitbox", "Gives the same box for a body that hasn't changed.");
  private static final PortContract GONE =
      PortContract.of(
          Engine.class,
          "gone",
          "The host calls it for an entity that is removed for good, so that agents forget it.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  BodyChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  void run() {
    site.check("Bodies.locate", this::locate);
    site.check("Bodies.hitbox", this::hitbox);
    site.check("Removed bodies", this::removal);
  }

  private void locate() {
    long entity = site.spawn(site.at(3, -7));
    Pose pose = new Pose();
    pose.set(0, 0, 0, Double.NaN, Double.NaN);
    clock.inTick(() -> site.bodies.locate(entity, pose));
    double length = Math.hypot(pose.facingX(), pose.facingZ());
    log.expect(
        length == 0 || Math.abs(length - 1) < 0.01,
        FACING,
        "Located a new body.",
        "A facing of length " + length);

    SitePoint to = site.at(-6, 5);
    if (site.push(entity, to)) {
      clock.pass(CheckSite.SETTLE_MILLIS);
      SitePoint found = site.positionNextTick(entity);
      log.expect(
          found.isAt(to), FOLLOWS, "Had the host push a body to " + to + ".", found.toString());
    }
  }

  private void hitbox() {
    long entity = site.spawn(site.at(0, 0));
    clock.inTick(
        () -> {
          Hitbox first = site.bodies.hitbox(entity);
          Hitbox second = site.bodies.hitbox(entity);
          log.expect(
              Objects.equals(first, second),
              HITBOX,
              "Asked twice in one tick.",
              first + ", and then " + second);
        });
  }

  private void removal() {
    long witness = site.spawn(site.at(-8, 0));
    long entity = site.spawn(site.at(8, 0));
    site.agent(witness).facts().set(ProbeDomain.KNOWN, entity);
    site.remove(entity);
    String action = "Removed entity " + entity + ", and waited 2 s.";
    log.expect(
        !site.agent(witness).facts().knows(ProbeDomain.KNOWN),
        GONE,
        action,
        "Another agent still refers to it.");
    log.expect(!clock.ask(() -> site.bodies.locate(entity, new Pose())), ABSENT, action, "true");
  }
}
