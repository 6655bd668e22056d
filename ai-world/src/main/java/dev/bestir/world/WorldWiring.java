package dev.bestir.world;

import dev.bestir.domain.Vocabulary;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.internal.body.BodyTurner;
import dev.bestir.world.internal.body.Sightlines;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.frame.RangeGuard;
import dev.bestir.world.internal.movement.BatchMover;
import dev.bestir.world.internal.movement.BuiltInMover;
import dev.bestir.world.internal.movement.DoorKeeper;
import dev.bestir.world.internal.movement.HostMover;
import dev.bestir.world.internal.movement.MoveBackend;
import dev.bestir.world.internal.movement.RescueMover;
import dev.bestir.world.internal.movement.WalkController;
import dev.bestir.world.internal.path.PathRequestQueue;
import dev.bestir.world.internal.path.ReachQueries;
import dev.bestir.world.internal.path.RepairBudget;
import dev.bestir.world.internal.path.SpotFinder;
import dev.bestir.world.internal.perception.BodySense;
import dev.bestir.world.internal.perception.ChangeNotifier;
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
    words.provides(WorldGeometry.SERVICE, WorldWiring::geometry);
    words.provides(BodyTurner.SERVICE, zone -> new BodyTurner(bodies(zone)));
    words.provides(BodySense.SERVICE, zone -> new BodySense(WorldGeometry.of(zone), combat(zone)));
    words.provides(
        SightSensor.SERVICE,
        zone -> new SightSensor(bodies(zone), WorldGeometry.of(zone), combat(zone)));
    words.provides(Seen.SERVICE, zone -> new Seen(SightSensor.of(zone)));
    words.provides(
        HearingSensor.SERVICE, zone -> new HearingSensor(bodies(zone), WorldGeometry.of(zone)));
    words.provides(RepairBudget.SERVICE, zone -> new RepairBudget(WorldGeometry.of(zone).map()));
    words.provides(ReachQueries.SERVICE, zone -> new ReachQueries());
    words.provides(
        SpotFinder.SERVICE,
        zone ->
            new SpotFinder(
                bodies(zone),
                WorldGeometry.of(zone),
                optional(zone, SpotPicker.SERVICE),
                ReachQueries.of(zone)));
    words.provides(PathRequestQueue.SERVICE, WorldWiring::pathRequests);
    words.provides(
        DoorKeeper.SERVICE,
        zone ->
            new DoorKeeper(bodies(zone), WorldGeometry.of(zone), optional(zone, Doors.SERVICE)));
    words.provides(RescueMover.SERVICE, WorldWiring::rescueMover);
    words.provides(
        BatchMover.SERVICE,
        zone -> new BatchMover(bodies(zone), WorldGeometry.of(zone), DoorKeeper.of(zone)));
    words.provides(
        ChangeNotifier.SERVICE,
        zone ->
            new ChangeNotifier(
                zone,
                bodies(zone),
                WorldGeometry.of(zone),
                combat(zone),
                BatchMover.of(zone)::leaveSegment));
    words.provides(
        BodyEvents.SERVICE, zone -> new BodyEvents(ChangeNotifier.of(zone), WorldFrame.of(zone)));
    words.provides(WalkController.SERVICE, WorldWiring::walkController);
  }

  private static WorldGeometry geometry(Context zone) {
    RouteMap map = map(zone);
    Sightlines sightlines =
        new Sightlines(
            bodies(zone), map, optional(zone, Sight.SERVICE), optional(zone, Reach.SERVICE));
    return new WorldGeometry(bodies(zone), map, sightlines, zone.has(Doors.SERVICE));
  }

  private static RescueMover rescueMover(Context zone) {
    return new RescueMover(
        bodies(zone),
        WorldGeometry.of(zone),
        optional(zone, SpotPicker.SERVICE),
        navigation(zone).chain.stream().anyMatch(Optional::isEmpty));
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
    MoveBackend builtIn =
        new BuiltInMover(
            bodies, geometry, PathRequestQueue.of(zone), DoorKeeper.of(zone), RescueMover.of(zone));
    List<MoveBackend> chain = new ArrayList<>();
    for (Optional<Navigator> link : navigation(zone).chain) {
      chain.add(link.isPresent() ? new HostMover(bodies, geometry, link.get()) : builtIn);
    }
    return new WalkController(bodies, geometry, BatchMover.of(zone), chain);
  }

  private static RangeGuard bodies(Context zone) {
    return zone.service(RangeGuard.SERVICE);
  }

  private static @Nullable Combat combat(Context zone) {
    return optional(zone, Combat.SERVICE);
  }

  private static <T> @Nullable T optional(Context zone, Service<T> port) {
    return zone.has(port) ? zone.service(port) : null;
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
