package dev.bestir.testkit.host;

import dev.bestir.world.Biomes;
import dev.bestir.world.Doors;
import dev.bestir.world.Ground;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.Voxel;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Checks the cells behind {@link Ground}, their changes, doors and biomes. */
final class TerrainChecks {
  private static final int FAR = 100_000_000;

  private static final PortContract OPEN =
      PortContract.of(
          Terrain.class,
          "cell",
          "Open ground has a cost from 1 up, with a solid cell below it unless the terrain is flat.");
  private static final PortContract FINITE =
      PortContract.of(
          Terrain.class,
          "cell",
          "The part that can be walked is finite, and lies within the range of Cells.");
  private static final PortContract WALL =
      PortContract.of(Terrain.class, "cell", "A wall is SOLID for as long as it stands.");
  private static final PortContract REPORTS =
      PortContract.of(
          Terrain.class,
          "watch",
          "Every change is reported, to the watchers or by RouteMap.changed, with a box that holds it.");
  private static final PortContract IS_DOOR =
      PortContract.of(
          Doors.class, "isDoor", "Returns whether the cell holds a door, open or closed.");
  private static final PortContract OPENS =
      PortContract.of(Doors.class, "doorAhead", "Opens the door, now or within a second.");
  private static final PortContract BIOME =
      PortContract.of(Biomes.class, "biomeAt", "Returns the biome at any point. It is never null.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  /** The map holds this weakly. */
  private Terrain.@Nullable Watcher watcher;

  TerrainChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  void run() {
    if (site.supplies(Ground.SERVICE)) {
      site.check("Terrain.cell", this::cells);
      site.check("Changes to the terrain", this::edits);
    }
    if (site.supplies(Doors.SERVICE)) {
      site.check("Doors", this::doors);
    }
    if (site.supplies(Biomes.SERVICE)) {
      site.check("Biomes", this::biomes);
    }
  }

  private RouteMap map() {
    return site.engine.context().service(Ground.SERVICE).routeMap();
  }

  private void cells() {
    Terrain terrain = site.watcher.wrap(Terrain.class, map().terrain());
    clock.inTick(
        () -> {
          for (int dx = -12; dx <= 12; dx++) {
            for (int dz = -12; dz <= 12; dz++) {
              SitePoint at = site.at(dx, dz);
              log.require(
                  canStand(terrain, at),
                  OPEN,
                  "Read the open ground at " + at + ".",
                  column(terrain, at));
            }
          }
          for (SitePoint far :
              List.of(site.at(FAR, 0), site.at(-FAR, 0), site.at(0, FAR), site.at(0, -FAR))) {
            log.expect(
                !canStand(terrain, far),
                FINITE,
                "Read the cell at " + far + ".",
                column(terrain, far));
          }
          cell(terrain, site.at(0, 0).plus(0, FAR, 0));
          cell(terrain, site.at(0, 0).plus(0, -FAR, 0));
        });
  }

  private void edits() {
    Terrain terrain = site.watcher.wrap(Terrain.class, map().terrain());
    SitePoint at = site.at(-3, 5);
    AtomicBoolean reported = new AtomicBoolean();
    watcher =
        (minX, minY, minZ, maxX, maxY, maxZ) -> {
          if (minX <= at.cellX()
              && at.cellX() <= maxX
              && minY <= at.cellY()
              && at.cellY() <= maxY
              && minZ <= at.cellZ()
              && at.cellZ() <= maxZ) {
            reported.set(true);
          }
        };
    map().onCellsChanged(watcher);
    if (site.buildWalls(List.of(at))) {
      String action = "Built a wall at " + at + ", and waited 2 s.";
      int built = clock.ask(() -> cell(terrain, at));
      log.expect(built == Terrain.SOLID, WALL, action, "The cell is " + built + ".");
      log.expect(reported.getAndSet(false), REPORTS, action, "No report covered its cell.");
      site.demolish();
      action = "Removed the wall at " + at + ", and waited 2 s.";
      int removed = clock.ask(() -> cell(terrain, at));
      log.expect(removed >= Terrain.OPEN, WALL, action, "The cell is " + removed + ".");
      log.expect(reported.get(), REPORTS, action, "No report covered its cell.");
    }
  }

  private void doors() {
    Doors doors = site.port(Doors.SERVICE);
    SitePoint at = site.at(0, 0);
    BooleanSupplier isDoor = () -> doors.isDoor(at.cellX(), at.cellY(), at.cellZ());
    log.expect(
        !clock.ask(isDoor::getAsBoolean),
        IS_DOOR,
        "Asked about the open ground at " + at + ".",
        "true");
    if (!site.buildDoor(at)) {
      return;
    }
    log.expect(
        clock.ask(isDoor::getAsBoolean),
        IS_DOOR,
        "Asked about the closed door at " + at + ".",
        "false");
    long entity = site.spawn(site.at(-1, 0));
    clock.inTick(() -> doors.doorAhead(entity, at.cellX(), at.cellY(), at.cellZ()));
    clock.pass(1_000);
    if (site.supplies(Ground.SERVICE)) {
      log.expect(
          !clock.ask(() -> isClosed(at)),
          OPENS,
          "Announced a body at the door at " + at + ".",
          "1 s later the terrain shows it closed.");
    }
    log.expect(
        clock.ask(isDoor::getAsBoolean),
        IS_DOOR,
        "Asked about the opened door at " + at + ".",
        "false");
    site.remove(entity);
    clock.inTick(() -> doors.doorPassed(entity, at.cellX(), at.cellY(), at.cellZ()));
  }

  private boolean isClosed(SitePoint door) {
    Terrain terrain = map().terrain();
    if (terrain instanceof ShapedTerrain shaped) {
      Voxel voxel =
          site.watcher
              .wrap(ShapedTerrain.class, shaped)
              .voxel(door.cellX(), door.cellY(), door.cellZ());
      return voxel == null || voxel.isClosedDoor();
    }
    return cell(site.watcher.wrap(Terrain.class, terrain), door) < Terrain.OPEN;
  }

  private void biomes() {
    Biomes biomes = site.port(Biomes.SERVICE);
    for (SitePoint at :
        List.of(site.at(0, 0), site.at(100_000, -100_000), site.at(-100_000, 100_000))) {
      log.expect(
          clock.ask(() -> biomes.biomeAt(at.x(), at.y(), at.z()) != null),
          BIOME,
          "Asked about " + at + ".",
          "null");
    }
  }

  private static boolean canStand(Terrain terrain, SitePoint at) {
    return cell(terrain, at) >= Terrain.OPEN
        && (terrain.isFlat() || cell(terrain, at.plus(0, -1, 0)) == Terrain.SOLID);
  }

  private static String column(Terrain terrain, SitePoint at) {
    return "The cell is "
        + cell(terrain, at)
        + (terrain.isFlat()
            ? "."
            : ", and the one below is " + cell(terrain, at.plus(0, -1, 0)) + ".");
  }

  private static int cell(Terrain terrain, SitePoint at) {
    return terrain.cell(at.cellX(), terrain.isFlat() ? 0 : at.cellY(), at.cellZ());
  }
}
