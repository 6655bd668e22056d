package dev.bestir.testkit.host;

import dev.bestir.tree.Reason;
import dev.bestir.world.Navigation;
import dev.bestir.world.Navigator;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Checks a host's own navigator, which may take many ticks over a route. */
final class NavigatorChecks {
  private static final long WALK_MILLIS = 60_000;
  private static final double RANGE = 1;
  private static final int SPEED_ASKED = 2;

  private static final PortContract UNKNOWN =
      PortContract.of(
          Navigator.class,
          "walkOutcome",
          "Returns Navigator.NOT_STARTED for a walk that it doesn't have.");
  private static final PortContract ENDS =
      PortContract.of(
          Navigator.class,
          "walkOutcome",
          "Returns null while the walk is under way, and then DONE if there is a route.");
  private static final PortContract IN_RANGE =
      PortContract.of(
          Navigator.class,
          "walkOutcome",
          "Returns DONE only when the body is within range of the point.");
  private static final PortContract FAILS =
      PortContract.of(
          Navigator.class,
          "walkOutcome",
          "Returns why the walk failed, such as Walk.NO_ROUTE, if there is no route.");
  private static final PortContract SPEED =
      PortContract.of(
          Navigator.class,
          "startWalk",
          "The speed is in cells a second, or the host's units under a WorldFrame.");
  private static final PortContract REPLACES =
      PortContract.of(
          Navigator.class, "startWalk", "A new walk takes the place of any that the entity has.");
  private static final PortContract STOPS =
      PortContract.of(Navigator.class, "cancelWalk", "Stops the walk.");
  private static final PortContract FORGETS =
      PortContract.of(
          Navigator.class,
          "cancelWalk",
          "Forgets the walk, so that its outcome is Navigator.NOT_STARTED.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  NavigatorChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  void run() {
    if (site.engine.context().has(Navigation.SERVICE)
        && !site.engine.context().has(Navigator.SERVICE)) {
      log.skip("Navigator", "one in a Navigation chain must also be supplied as a port");
    } else if (site.supplies(Navigator.SERVICE)) {
      Navigator navigator = site.port(Navigator.SERVICE);
      site.check("Navigator.startWalk", () -> walk(navigator));
      site.check("Navigator.cancelWalk", () -> cancel(navigator));
      site.check("Navigator.walkOutcome", () -> walledIn(navigator));
    }
  }

  private void walk(Navigator navigator) {
    SitePoint from = site.at(-6, 0);
    long entity = site.spawn(from);
    expectNoWalk(navigator, entity, UNKNOWN, "Asked about a body that has never walked.");

    SitePoint goal = site.at(6, 0);
    String action = start(navigator, entity, goal);
    double seconds = timeWalk(navigator, entity, from, action);
    SitePoint found = rest(entity);
    log.require(
        found.distance(goal) <= RANGE + SitePoint.TOLERANCE,
        IN_RANGE,
        action,
        "DONE, with the body at " + found + " 1 s later.");
    // About 10 cells at 2 a second, with room for acceleration and a late answer.
    log.expect(seconds > 2.5 && seconds < 10, SPEED, action, "The walk took " + seconds + " s.");
    String back = start(navigator, entity, site.at(-7, 0), SPEED_ASKED / 2);
    double slower = timeWalk(navigator, entity, found, back);
    log.expect(
        slower > 1.3 * seconds,
        SPEED,
        back,
        "The walk took %s s, and one as long at twice the speed took %s s."
            .formatted(slower, seconds));

    start(navigator, entity, site.at(6, 10));
    clock.pass(1_000);
    SitePoint second = site.at(6, -6);
    String again = start(navigator, entity, second) + " Another was under way.";
    finish(navigator, entity);
    found = rest(entity);
    log.expect(
        found.distance(second) <= RANGE + SitePoint.TOLERANCE,
        REPLACES,
        again,
        "The body ended at " + found + ".");
    clock.inTick(() -> navigator.cancelWalk(entity));
  }

  /** Returns the seconds from when the body has set off until its walk is done. */
  private double timeWalk(Navigator navigator, long entity, SitePoint from, String action) {
    clock.within(
        WALK_MILLIS,
        () -> site.position(entity).distance(from) > 1 || navigator.walkOutcome(entity) != null);
    long setOff = clock.now();
    Reason ended = finish(navigator, entity);
    log.require(
        Reason.DONE.equals(ended),
        ENDS,
        action,
        ended == null ? "null for 60 s" : ended.toString());
    return (clock.now() - setOff) / 1000.0;
  }

  private void cancel(Navigator navigator) {
    SitePoint from = site.at(-10, 0);
    long entity = site.spawn(from);
    start(navigator, entity, site.at(10, 0));
    clock.within(WALK_MILLIS, () -> site.position(entity).distance(from) > 1);
    clock.inTick(() -> navigator.cancelWalk(entity));
    SitePoint stopped = rest(entity);
    SitePoint later = rest(entity);
    String action = "Cancelled a walk that was under way.";
    log.expect(
        later.isAt(stopped),
        STOPS,
        action,
        "1 s later the body went on from " + stopped + " to " + later + ".");
    expectNoWalk(navigator, entity, FORGETS, action);

    site.remove(entity);
    clock.inTick(() -> navigator.cancelWalk(entity));
  }

  private void walledIn(Navigator navigator) {
    if (site.buildPen()) {
      long entity = site.spawn(site.at(-8, 0));
      String action = start(navigator, entity, site.at(0, 0)) + " The point is walled in.";
      Reason ended = finish(navigator, entity);
      log.expect(
          ended != null && !ended.equals(Reason.DONE) && !ended.equals(Navigator.NOT_STARTED),
          FAILS,
          action,
          ended == null ? "null for 60 s" : ended.toString());
      clock.inTick(() -> navigator.cancelWalk(entity));
    }
  }

  /** Starts a walk, and returns the words for that. */
  private String start(Navigator navigator, long entity, SitePoint goal) {
    return start(navigator, entity, goal, SPEED_ASKED);
  }

  private String start(Navigator navigator, long entity, SitePoint goal, int speed) {
    clock.inTick(() -> navigator.startWalk(entity, goal.x(), goal.y(), goal.z(), RANGE, speed));
    return "Started a walk to within 1 cell of " + goal + ", at a speed of " + speed + ".";
  }

  private @Nullable Reason finish(Navigator navigator, long entity) {
    AtomicReference<Reason> outcome = new AtomicReference<>();
    clock.within(
        WALK_MILLIS,
        () -> {
          outcome.set(navigator.walkOutcome(entity));
          return outcome.get() != null;
        });
    return outcome.get();
  }

  private void expectNoWalk(
      Navigator navigator, long entity, PortContract contract, String action) {
    clock.inTick(
        () -> {
          Reason outcome = navigator.walkOutcome(entity);
          log.expect(
              Navigator.NOT_STARTED.equals(outcome),
              contract,
              action,
              "The outcome is " + outcome + ".");
        });
  }

  /** Returns where a body is after the second that the engine allows it. */
  private SitePoint rest(long entity) {
    clock.pass(1_000);
    return site.positionNextTick(entity);
  }
}
