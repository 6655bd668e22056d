package dev.bestir.world;

import dev.bestir.domain.Vocabulary;
import dev.bestir.tree.Context;
import dev.bestir.world.internal.body.BodyTurner;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.frame.RangeGuard;
import dev.bestir.world.internal.movement.BatchMover;
import dev.bestir.world.internal.movement.BuiltInMover;
import dev.bestir.world.internal.movement.HostMover;
import dev.bestir.world.internal.movement.MoveBackend;
import dev.bestir.world.internal.movement.WalkController;
import dev.bestir.world.internal.path.BlockedWalks;
import dev.bestir.world.internal.path.PathRequestQueue;
import dev.bestir.world.internal.path.RepairBudget;
import dev.bestir.world.internal.perception.BodySense;
import dev.bestir.world.internal.perception.HearingSensor;
import dev.bestir.world.internal.perception.SightSensor;
import dev.bestir.world.route.RouteMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds each engine's parts from the host's ports, and hands each part those that it uses. Leaves
 * and senses are shared between engines, so each finds the one part that it needs as a service.
 */
final class WorldWiring {
  private WorldWiring() {}

  /** The engine calls the factories in this order, so each may use those before it. */
  static void provideParts(Vocabulary words) {
    words.provides(WorldGeometry.SERVICE, zone -> new WorldGeometry(bodies(zone), map(zone)));
    words.provides(BodyTurner.SERVICE, zone -> new BodyTurner(bodies(zone)));
    words.provides(BodySense.SERVICE, zone -> new BodySense(WorldGeometry.of(zone), combat(zone)));
    words.provides(
        SightSensor.SERVICE,
        zone -> new SightSensor(bodies(zone), WorldGeometry.of(zone), combat(zone)));
    words.provides(Seen.SERVICE, zone -> new Seen(SightSensor.of(zone)));
    words.provides(
        HearingSensor.SERVICE, zone -> new HearingSensor(bodies(zone), WorldGeometry.of(zone)));
    words.provides(RepairBudget.SERVICE, zone -> new RepairBudget(WorldGeometry.of(zone).map()));
    words.provides(BlockedWalks.SERVICE, zone -> new BlockedWalks(WorldGeometry.of(zone)));
    words.provides(PathRequestQueue.SERVICE, WorldWiring::pathRequests);
    words.provides(
        BatchMover.SERVICE, zone -> new BatchMover(bodies(zone), WorldGeometry.of(zone)));
    words.provides(WalkController.SERVICE, WorldWiring::walkController);
  }

  private static PathRequestQueue pathRequests(Context zone) {
    Navigation navigation = navigation(zone);
    return new PathRequestQueue(
        zone,
        bodies(zone),
        WorldGeometry.of(zone),
        RepairBudget.of(zone),
        navigation.stepsPerSecond,
        navigation.stepsPerSearch);
  }

  private static WalkController walkController(Context zone) {
    Bodies bodies = bodies(zone);
    WorldGeometry geometry = WorldGeometry.of(zone);
    MoveBackend builtIn = new BuiltInMover(bodies, geometry, PathRequestQueue.of(zone));
    List<MoveBackend> chain = new ArrayList<>();
    for (Optional<Navigator> link : navigation(zone).chain) {
      chain.add(link.isPresent() ? new HostMover(bodies, geometry, link.get()) : builtIn);
    }
    return new WalkController(bodies, geometry, BatchMover.of(zone), chain);
  }

  private static Bodies bodies(Context zone) {
    return zone.service(RangeGuard.SERVICE);
  }

  private static @Nullable Combat combat(Context zone) {
    return zone.has(Combat.SERVICE) ? zone.service(Combat.SERVICE) : null;
  }

  private static @Nullable RouteMap map(Context zone) {
    return zone.has(Ground.SERVICE) ? zone.service(Ground.SERVICE).routeMap() : null;
  }

  private static Navigation navigation(Context zone) {
    if (zone.has(Navigation.SERVICE)) {
      return zone.service(Navigation.SERVICE);
    }
    return zone.has(Navigator.SERVICE)
        ? Navigation.by(zone.service(Navigator.SERVICE))
        : Navigation.builtIn();
  }
}
