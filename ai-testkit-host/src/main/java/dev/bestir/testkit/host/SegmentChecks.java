package dev.bestir.testkit.host;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import dev.bestir.world.route.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks timed segments. The engine itself advances them. */
final class SegmentChecks {
  private static final PortContract SAME =
      PortContract.of(Bodies.class, "segmentsFor", "Returns the same object on each tick.");
  private static final PortContract ON_TIME =
      PortContract.of(
          Segments.class,
          "advance",
          "From this call on, the ports show each body on its segment as of that time.");
  private static final PortContract NOT_EARLY =
      PortContract.of(
          Segments.class, "advance", "The ports don't show a time before this call has named it.");
  private static final PortContract FACES =
      PortContract.of(Segments.class, "start", "The body faces as the second pose says.");
  private static final PortContract STAYS =
      PortContract.of(Segments.class, "start", "The body stays at the end when the time is up.");
  private static final PortContract REPLACES =
      PortContract.of(
          Segments.class, "start", "A new segment takes the place of any that the body has.");
  private static final PortContract STOPS =
      PortContract.of(Segments.class, "stop", "Ends the segment, and leaves the body where it is.");
  private static final PortContract MOVE_ENDS =
      PortContract.of(Bodies.class, "move", "Any other move of a body ends its segment.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  SegmentChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  void run() {
    site.check(
        "Segments",
        () -> {
          Segments offered = clock.ask(this::offered).orElse(null);
          if (offered == null) {
            log.skip("Segments", "not supplied");
            return;
          }
          log.expect(
              clock.ask(this::offered).equals(Optional.of(offered)),
              SAME,
              "Asked on two ticks.",
              "Two answers");
          Segments segments = site.watcher.wrap(Segments.class, offered);
          follow(segments);
          interrupt(segments);
        });
  }

  private Optional<Segments> offered() {
    return Optional.ofNullable(site.bodies.segmentsFor(site.engine.context()));
  }

  private void follow(Segments segments) {
    SitePoint from = site.at(0, -4);
    long entity = site.spawn(from);
    long start = start(segments, entity, site.at(0, 4));
    String action = "Started a segment of 2 s from " + from + " to " + from.plus(0, 0, 8) + ".";
    while (clock.now() < start + 1_500) {
      // The inbox is drained before the engine advances the segments.
      List<SitePoint> before = new ArrayList<>();
      site.engine.inbox().post(engine -> before.add(site.position(entity)));
      SitePoint dueBefore = due(from, start);
      clock.inTick(
          () -> {
            SitePoint at = site.position(entity);
            log.require(
                at.isAt(due(from, start)),
                ON_TIME,
                action,
                "After %d ms the body is at %s.".formatted(clock.now() - start, at));
          });
      for (SitePoint early : before) {
        log.expect(
            early.isAt(dueBefore),
            NOT_EARLY,
            action,
            "Before advance, the body had gone from " + dueBefore + " to " + early + ".");
      }
    }
    clock.pass(1_500);
    Pose end = new Pose();
    clock.inTick(() -> site.bodies.locate(entity, end));
    SitePoint found = site.point(end.x(), end.y(), end.z());
    log.expect(
        found.isAt(from.plus(0, 0, 8)), STAYS, action, "After 3 s the body is at " + found + ".");
    log.expect(
        end.facingZ() >= 0.99 * Math.hypot(end.facingX(), end.facingZ()),
        FACES,
        action + " Its poses face (0, 1).",
        "It faces (%s, %s).".formatted(end.facingX(), end.facingZ()));
  }

  private SitePoint due(SitePoint from, long start) {
    return from.plus(0, 0, 8 * Math.min(1, (clock.now() - start) / 2_000.0));
  }

  private void interrupt(Segments segments) {
    long stopped = site.spawn(site.at(-6, -4));
    start(segments, stopped, site.at(-6, 4));
    clock.pass(500);
    SitePoint left =
        clock.ask(
            () -> {
              SitePoint at = site.position(stopped);
              segments.stop(stopped);
              return at;
            });
    expectAt(stopped, left, STOPS, "Stopped a segment at ");

    long turned = site.spawn(site.at(6, -4));
    start(segments, turned, site.at(6, 4));
    clock.pass(500);
    SitePoint back = site.at(6, -6);
    start(segments, turned, back);
    expectAt(turned, back, REPLACES, "Started a second segment during the first, to ");

    if (site.movesBodies()) {
      SitePoint aside = site.at(10, 0);
      start(segments, turned, site.at(6, 2));
      clock.pass(500);
      clock.inTick(() -> site.bodies.move(turned, aside.pose(), Move.TELEPORT));
      expectAt(turned, aside, MOVE_ENDS, "Teleported a body during its segment, to ");
    }
  }

  private void expectAt(long entity, SitePoint due, PortContract contract, String action) {
    clock.pass(3_000);
    SitePoint found = site.positionNextTick(entity);
    log.expect(
        found.isAt(due), contract, action + due + ".", "3 s later the body is at " + found + ".");
  }

  /** Starts a segment of 2 s along z, spoils its poses as the engine may, and returns its time. */
  private long start(Segments segments, long entity, SitePoint end) {
    return clock.ask(
        () -> {
          SitePoint at = site.position(entity);
          Pose from = new Pose();
          Pose to = new Pose();
          double way = Math.signum(end.z() - at.z());
          from.set(at.x(), at.y(), at.z(), 0, way);
          to.set(end.x(), end.y(), end.z(), 0, way);
          segments.start(entity, from, to, clock.now(), clock.now() + 2_000);
          from.set(at.x() + 1, at.y(), at.z(), 1, 0);
          to.set(at.x() + 1, at.y(), at.z(), 1, 0);
          return clock.now();
        });
  }
}
