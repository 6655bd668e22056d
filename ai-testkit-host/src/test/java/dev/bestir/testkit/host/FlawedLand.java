package dev.bestir.testkit.host;

import dev.bestir.world.Biome;
import dev.bestir.world.Biomes;
import dev.bestir.world.Doors;
import dev.bestir.world.Ground;
import dev.bestir.world.Pose;
import dev.bestir.world.Reach;
import dev.bestir.world.Sight;
import dev.bestir.world.SpotPicker;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The terrain of a {@link FlawedServer}, and all that depends on it. */
final class FlawedLand implements Terrain, Ground, Doors, Biomes, Sight, Reach, SpotPicker {
  private final FlawedServer server;
  private final Set<List<Integer>> walls = new HashSet<>();
  private final Set<List<Integer>> doors = new HashSet<>();
  private RouteMap map;

  FlawedLand(FlawedServer server) {
    this.server = server;
  }

  boolean isEmpty() {
    return walls.isEmpty() && doors.isEmpty();
  }

  void setWall(int x, int z, boolean present) {
    if (present) {
      walls.add(List.of(x, z));
    } else {
      walls.remove(List.of(x, z));
    }
    if (server.has(HostFlaw.EDITS_ARE_REPORTED_ELSEWHERE)) {
      map.changed(z, 0, x, z, 0, x);
    } else if (!server.has(HostFlaw.EDITS_ARE_NOT_REPORTED)
        && (present || !server.has(HostFlaw.REMOVALS_ARE_NOT_REPORTED))) {
      map.changed(x, 0, z, x, 0, z);
    }
  }

  void setDoor(int x, int z, boolean present) {
    setWall(x, z, present);
    if (present) {
      doors.add(List.of(x, z));
    } else {
      doors.remove(List.of(x, z));
    }
  }

  boolean isClear(double fromX, double fromZ, double toX, double toZ) {
    return IntStream.rangeClosed(0, 100)
        .noneMatch(
            i ->
                walls.contains(
                    List.of(
                        (int) (fromX + (toX - fromX) * i / 100),
                        (int) (fromZ + (toZ - fromZ) * i / 100))));
  }

  private static boolean isInside(double x, double z) {
    return x >= 0 && x < 64 && z >= 0 && z < 64;
  }

  /** It is asked only once, so a new map is legal. */
  @Override
  public RouteMap routeMap() {
    FlawedServer.failIf(server.has(HostFlaw.MAP_THROWS) || map != null);
    map = new RouteMap(this);
    return map;
  }

  @Override
  public int cell(int x, int y, int z) {
    if (!isInside(x, z)) {
      FlawedServer.failIf(server.has(HostFlaw.TERRAIN_THROWS_OUTSIDE));
      return server.has(HostFlaw.TERRAIN_IS_ENDLESS) ? OPEN : UNLOADED;
    }
    if (walls.contains(List.of(x, z))) {
      return server.has(HostFlaw.WALLS_ARE_BARRIERS) ? BARRIER : SOLID;
    }
    return server.has(HostFlaw.OPEN_IS_ZERO) ? 0 : OPEN;
  }

  @Override
  public boolean isFlat() {
    return true;
  }

  @Override
  public boolean isDoor(int x, int y, int z) {
    return server.has(HostFlaw.ALL_CELLS_ARE_DOORS)
        || (doors.contains(List.of(x, z))
            && (!server.has(HostFlaw.OPEN_DOORS_ARE_NOT_DOORS) || walls.contains(List.of(x, z))));
  }

  @Override
  public void doorAhead(long entity, int x, int y, int z) {
    server.after(server.has(HostFlaw.DOORS_STAY_SHUT) ? 40 : 15, () -> setWall(x, z, false));
  }

  @Override
  public void doorPassed(long entity, int x, int y, int z) {
    FlawedServer.failIf(
        server.has(HostFlaw.DOOR_THROWS_FOR_THE_REMOVED) && server.body(entity) == null);
  }

  @Override
  public Biome biomeAt(double x, double y, double z) {
    return isInside(x, z) || !server.has(HostFlaw.BIOME_IS_NULL_OUTSIDE) ? Biome.GRASSLAND : null;
  }

  @Override
  public boolean canSee(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return !server.has(HostFlaw.SEES_NOTHING)
        && (server.has(HostFlaw.SEES_THROUGH_WALLS) || isClear(fromX, fromZ, toX, toZ));
  }

  @Override
  public boolean canTouch(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return server.has(HostFlaw.STRIKES_THROUGH_WALLS) || isClear(fromX, fromZ, toX, toZ);
  }

  @Override
  public boolean nearestSpot(long entity, double x, double y, double z, double radius, Pose into) {
    if (!server.has(HostFlaw.SPOT_IS_NOT_FILLED_IN)) {
      into.set(x, 0, z, 0, 0);
    }
    return Math.abs(y) <= 4 || server.has(HostFlaw.SPOT_IS_AT_ANY_HEIGHT);
  }

  @Override
  public boolean isReachable(long entity, double x, double y, double z) {
    FlawedServer.Body body = server.body(entity);
    return !server.has(HostFlaw.NOTHING_IS_REACHABLE)
        && (server.has(HostFlaw.ALL_IS_REACHABLE) || isClear(body.x, body.z, x, z));
  }

  @Override
  public boolean canGoStraight(
      long entity, double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return server.has(HostFlaw.GOES_STRAIGHT_THROUGH_WALLS) || isClear(fromX, fromZ, toX, toZ);
  }
}
