package dev.bestir.testkit.host;

import dev.bestir.world.Pose;
import dev.bestir.world.Reach;
import dev.bestir.world.Sight;
import dev.bestir.world.SpotPicker;
import java.util.List;

/** Checks the ports by which a host without cells says what is in the way. */
final class GeometryChecks {
  private static final PortContract SPOT =
      PortContract.of(
          SpotPicker.class, "nearestSpot", "Fills in the nearest point where the body can be.");
  private static final PortContract NO_SPOT =
      PortContract.of(
          SpotPicker.class,
          "nearestSpot",
          "Returns false if there is no spot within the radius and about 4 cells up or down.");
  private static final PortContract REACHABLE =
      PortContract.of(
          SpotPicker.class,
          "isReachable",
          "Returns whether some route leads from the body to the point.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  GeometryChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  /** A question about the straight line between two points. */
  private interface LineTest {
    boolean isClear(double fromX, double fromY, double fromZ, double toX, double toY, double toZ);
  }

  void run() {
    if (site.supplies(Sight.SERVICE)) {
      site.check(
          "Sight",
          () ->
              line(
                  site.port(Sight.SERVICE)::canSee,
                  1.5,
                  PortContract.of(
                      Sight.class,
                      "canSee",
                      "Returns whether nothing hides one point from another.")));
    }
    if (site.supplies(Reach.SERVICE)) {
      site.check(
          "Reach",
          () ->
              line(
                  site.port(Reach.SERVICE)::canTouch,
                  1,
                  PortContract.of(
                      Reach.class,
                      "canTouch",
                      "Returns whether a blow gets from one point to another.")));
    }
    if (site.supplies(SpotPicker.SERVICE)) {
      site.check("SpotPicker", this::spots);
    }
  }

  private void spots() {
    SpotPicker picker = site.port(SpotPicker.SERVICE);
    long entity = site.spawn(site.at(-8, -8));
    SitePoint at = site.at(5, 3);
    clock.inTick(
        () -> {
          Pose spot = new Pose();
          boolean any = picker.nearestSpot(entity, at.x(), at.y() + 1, at.z(), 4, spot);
          SitePoint found = site.point(spot.x(), spot.y(), spot.z());
          // A navmesh lies a little above its floor.
          log.expect(
              any && found.distance(at) <= 0.5,
              SPOT,
              "Asked about a point 1 cell above the open ground at " + at + ".",
              any ? found.toString() : "false");
          log.expect(
              !picker.nearestSpot(entity, at.x(), at.y() + 14, at.z(), 1, spot),
              NO_SPOT,
              "Asked about a point 14 cells above " + at + ".",
              "true");
          log.expect(
              picker.isReachable(entity, at.x(), at.y(), at.z()),
              REACHABLE,
              "Asked about " + at + ", across open ground.",
              "false");
        });
    line(
        (fromX, fromY, fromZ, toX, toY, toZ) ->
            picker.canGoStraight(entity, fromX, fromY, fromZ, toX, toY, toZ),
        0,
        PortContract.of(
            SpotPicker.class,
            "canGoStraight",
            "Returns whether the body could go straight from one point to another."));
    if (site.buildPen()) {
      SitePoint inside = site.at(0, 0);
      log.expect(
          !clock.ask(() -> picker.isReachable(entity, inside.x(), inside.y(), inside.z())),
          REACHABLE,
          "Asked about " + inside + ", which is walled in.",
          "true");
    }
  }

  private void line(LineTest test, double height, PortContract contract) {
    SitePoint one = site.at(-2, 0).plus(0, height, 0);
    SitePoint other = site.at(2, 0).plus(0, height, 0);
    expectLine(test, one, other, true, contract, "across open ground");
    if (site.buildWalls(List.of(site.at(0, 0)))) {
      expectLine(test, one, other, false, contract, "through a wall");
      site.demolish();
      expectLine(test, one, other, true, contract, "where a wall had been");
    }
  }

  private void expectLine(
      LineTest test,
      SitePoint from,
      SitePoint to,
      boolean clear,
      PortContract contract,
      String where) {
    boolean answer =
        clock.ask(() -> test.isClear(from.x(), from.y(), from.z(), to.x(), to.y(), to.z()));
    log.expect(
        answer == clear,
        contract,
        "Asked from " + from + " to " + to + ", " + where + ".",
        String.valueOf(answer));
  }
}
