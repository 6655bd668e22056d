package dev.bestir.testkit.host;

import dev.bestir.tree.Reason;
import dev.bestir.world.Navigator;
import dev.bestir.world.Walk;
import java.util.Map;
import java.util.TreeMap;

/** Walks the bodies of a {@link FlawedServer} in straight lines, after half a second of thought. */
final class FlawedNavigator implements Navigator {
  private final FlawedServer server;
  private final Map<Long, Trip> trips = new TreeMap<>();

  private static final class Trip {
    double x;
    double z;
    double range;
    double speed;
    long age;
    Reason outcome;
  }

  FlawedNavigator(FlawedServer server) {
    this.server = server;
  }

  @Override
  public void startWalk(long entity, double x, double y, double z, double range, double speed) {
    if (server.has(HostFlaw.WALKS_KEEP_THE_FIRST) && walkOutcome(entity) == null) {
      return;
    }
    Trip trip = new Trip();
    trip.x = x;
    trip.z = z;
    trip.range = server.has(HostFlaw.WALKS_END_SHORT) ? range + 1 : range;
    trip.speed =
        server.has(HostFlaw.SPEED_IS_BY_THE_TICK)
            ? 20 * speed
            : server.has(HostFlaw.SPEED_IS_IGNORED) ? 3 : speed;
    trips.put(entity, trip);
  }

  @Override
  public Reason walkOutcome(long entity) {
    Trip trip = trips.get(entity);
    if (trip == null) {
      return server.has(HostFlaw.UNKNOWN_WALKS_ARE_UNDER_WAY) ? null : NOT_STARTED;
    }
    return server.has(HostFlaw.WALKS_NEVER_END) ? null : trip.outcome;
  }

  @Override
  public void cancelWalk(long entity) {
    FlawedServer.failIf(
        server.has(HostFlaw.CANCEL_THROWS_FOR_THE_REMOVED) && server.body(entity) == null);
    if (server.has(HostFlaw.CANCEL_DOES_NOT_FORGET) && trips.containsKey(entity)) {
      trips.get(entity).outcome = Reason.DONE;
    } else if (!server.has(HostFlaw.CANCEL_DOES_NOT_STOP)) {
      trips.remove(entity);
    }
  }

  @Override
  public void advanceWalks(long elapsedMillis) {
    FlawedServer.failIf(server.has(HostFlaw.ADVANCE_THROWS));
    trips.keySet().removeIf(entity -> server.body(entity) == null);
    trips.forEach(
        (entity, trip) -> {
          trip.age += elapsedMillis;
          if (trip.outcome == null && trip.age > 500) {
            step(entity, trip, trip.speed * (double) elapsedMillis / 1000);
          }
        });
  }

  private void step(long entity, Trip trip, double stride) {
    FlawedServer.Body body = server.body(entity);
    double left = Math.hypot(trip.x - body.x, trip.z - body.z);
    if (left <= trip.range) {
      trip.outcome = Reason.DONE;
    } else if (server.has(HostFlaw.WALKS_PASS_WALLS)
        || server.land.isClear(body.x, body.z, trip.x, trip.z)) {
      double share = Math.min(1, stride / left);
      server.put(
          entity, body.x + share * (trip.x - body.x), body.z + share * (trip.z - body.z), true);
    } else {
      trip.outcome = Walk.NO_ROUTE;
    }
  }
}
