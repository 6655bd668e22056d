package dev.bestir.testkit.host;

import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.route.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** Checks the searches for nearby bodies against where {@code locate} says that they are. */
final class NearChecks {
  private static final PortContract NESTS =
      PortContract.of(Bodies.class, "near", "The visitor may read ports, and so may search again.");
  private static final PortContract ONLY_BODIES =
      PortContract.of(Bodies.class, "near", "Shows no entity that has lost its body.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  NearChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  /** One of the three searches, and the bodies that it must show if they are in range. */
  private record NearQuery(String method, String whom, LongPredicate wanted, Search search) {
    PortContract contract(String text) {
      return PortContract.of(Bodies.class, method, text);
    }
  }

  private interface Search {
    void run(double x, double y, double z, double radius, Bodies.Visitor visitor);
  }

  void run() {
    site.check("Bodies.near", this::near);
    site.check("Bodies.enemiesNear and opponentsNear", this::enemies);
  }

  private void near() {
    List<Long> crowd = crowd();
    NearQuery near = new NearQuery("near", "body", entity -> true, site.bodies::near);
    clock.inTick(() -> sweep(near, crowd));
    clock.inTick(this::nested);

    // An index that isn't updated shows up only once bodies have moved.
    if (site.movesBodies()) {
      clock.inTick(() -> site.bodies.move(crowd.get(1), site.at(-11, 3).pose(), Move.TELEPORT));
      walkWest(crowd.get(3));
    }
    site.push(crowd.get(2), site.at(11, -3));
    clock.pass(CheckSite.SETTLE_MILLIS);
    clock.inTick(() -> sweep(near, crowd));

    long removed = crowd.get(0);
    site.remove(removed);
    log.expect(
        !clock.ask(() -> shown(entity -> {})).contains(removed),
        ONLY_BODIES,
        "Removed entity " + removed + ", and searched 2 s later.",
        "It was shown.");
  }

  /** Takes a body from the crowd's east side to past its middle, and so into another chunk. */
  private void walkWest(long entity) {
    double end = site.at(-5, 0).x();
    for (int i = 0; i < 300 && site.positionNextTick(entity).x() > end; i++) {
      clock.inTick(
          () ->
              site.bodies.move(
                  entity, site.position(entity).plus(-0.4, 0, 0).pose(-1, 0), Move.WALK));
    }
  }

  private void enemies() {
    if (!site.supplies(Combat.SERVICE)) {
      return;
    }
    Combat combat = site.port(Combat.SERVICE);
    List<Long> crowd = crowd();
    for (long self : crowd.subList(0, 2)) {
      LongPredicate enemy = other -> other != self && combat.isHostile(self, other);
      LongPredicate opponent = enemy.or(other -> other != self && combat.isHostile(other, self));
      clock.inTick(
          () -> {
            sweep(
                new NearQuery(
                    "enemiesNear",
                    "body that the entity is hostile to",
                    enemy,
                    (x, y, z, radius, visitor) ->
                        site.bodies.enemiesNear(self, x, y, z, radius, visitor)),
                crowd);
            if (site.bodies.reportsTo(site.engine.context())) {
              sweep(
                  new NearQuery(
                      "opponentsNear",
                      "body with hostility to or from the entity",
                      opponent,
                      (x, y, z, radius, visitor) ->
                          site.bodies.opponentsNear(self, x, y, z, radius, visitor)),
                  crowd);
            }
          });
    }
  }

  /** Spreads bodies over 24 cells each way, so that they lie in several of a host's chunks. */
  private List<Long> crowd() {
    int[][] offsets = {
      {0, 0}, {2, 1}, {-1, -3}, {12, 12}, {-12, 12}, {-12, -12}, {12, -12}, {7, 0}, {0, -8}
    };
    List<Long> crowd = new ArrayList<>();
    for (int[] offset : offsets) {
      crowd.add(
          site.spawn(
              crowd.size() % 2 == 0 ? ProbeDomain.RED : ProbeDomain.BLUE,
              site.at(offset[0], offset[1])));
    }
    return crowd;
  }

  /** Searches from round the site, with each body in turn just inside the radius. */
  private void sweep(NearQuery query, List<Long> crowd) {
    for (int dx = -10; dx <= 10; dx += 5) {
      for (int dz = -10; dz <= 10; dz += 5) {
        SitePoint centre = site.at(dx, dz);
        for (long entity : crowd) {
          search(
              query,
              crowd,
              centre,
              site.position(entity).distance(centre) + 2 * SitePoint.TOLERANCE);
        }
      }
    }
    SitePoint middle = site.at(0, 0);
    int[] visits = {0};
    query.search.run(middle.x(), middle.y(), middle.z(), 20, (entity, x, y, z) -> ++visits[0] < 0);
    log.expect(
        visits[0] <= 1,
        query.contract("Stops when the visitor returns false."),
        "Returned false from every visit.",
        visits[0] + " visits");
  }

  private void search(NearQuery query, List<Long> crowd, SitePoint centre, double radius) {
    String action = String.format(Locale.ROOT, "Searched within %.1f cells of %s.", radius, centre);
    Map<Long, SitePoint> shown = new HashMap<>();
    query.search.run(
        centre.x(),
        centre.y(),
        centre.z(),
        radius,
        (entity, x, y, z) -> {
          boolean first = shown.put(entity, site.point(x, y, z)) == null;
          log.expect(
              first,
              query.contract("Shows each body once."),
              action,
              "Entity " + entity + " was shown twice.");
          return first;
        });
    for (long entity : crowd) {
      SitePoint at = site.position(entity);
      SitePoint said = shown.get(entity);
      if (said == null
          && at.distance(centre) < radius - SitePoint.TOLERANCE
          && query.wanted.test(entity)) {
        log.expect(
            false,
            query.contract("Within the radius, shows every " + query.whom + "."),
            action,
            "Entity " + entity + " at " + at + " wasn't shown.");
      } else if (said != null && !said.isAt(at)) {
        log.expect(
            false,
            query.contract("Shows each body where locate does."),
            action,
            "Entity " + entity + " at " + at + " was shown at " + said + ".");
      }
    }
  }

  private void nested() {
    SitePoint corner = site.at(12, 12);
    Set<Long> plain = shown(entity -> {});
    Set<Long> nested =
        shown(
            entity ->
                site.bodies.near(corner.x(), corner.y(), corner.z(), 1, (other, x, y, z) -> false));
    log.expect(
        plain.equals(nested),
        NESTS,
        "Searched again from inside the visitor.",
        "The outer search showed " + nested + " instead of " + plain + ".");
  }

  private Set<Long> shown(LongConsumer onVisit) {
    SitePoint middle = site.at(0, 0);
    Set<Long> shown = new TreeSet<>();
    site.bodies.near(
        middle.x(),
        middle.y(),
        middle.z(),
        20,
        (entity, x, y, z) -> {
          onVisit.accept(entity);
          return shown.add(entity);
        });
    return shown;
  }
}
