package dev.bestir.sandbox.town;

import dev.bestir.fact.Key;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.world.Places;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Flat ground for copies of a town, side by side, with walls round the sites that have a roof. */
final class TownGround {
  private static final int MARGIN = 30;
  private static final int LONGEST_SIDE = 8_192;

  final String layout;
  final int copies;
  private final List<Site> sites;
  private final int west;
  private final int north;
  private final int width;
  private final int depth;
  private final int across;

  /** Takes the town as it is when it is founded at 0, 0. */
  TownGround(Town sample, int copies) {
    layout = sample.name();
    this.copies = copies;
    sites = sample.sites();
    if (sites.isEmpty() || sites.stream().anyMatch(site -> Places.y(site.place()) != 0)) {
      throw new UnusableInputException(
          "--town: the ground here is flat, so '%s' needs sites, all at [x, z]".formatted(layout));
    }
    int margin = MARGIN + sites.stream().mapToInt(Site::indoors).max().orElse(0);
    IntSummaryStatistics xs =
        sites.stream().mapToInt(site -> cell(Places.x(site.place()))).summaryStatistics();
    IntSummaryStatistics zs =
        sites.stream().mapToInt(site -> cell(Places.z(site.place()))).summaryStatistics();
    west = xs.getMin() - margin;
    north = zs.getMin() - margin;
    width = xs.getMax() + margin - west;
    depth = zs.getMax() + margin - north;
    across = (int) Math.ceil(Math.sqrt(copies));
    if ((long) across * Math.max(width, depth) > LONGEST_SIDE) {
      throw new UnusableInputException("--town: the ground may be at most 8,192 cells a side");
    }
  }

  FlatTerrain terrain() {
    FlatTerrain terrain = new FlatTerrain(across * width, (copies + across - 1) / across * depth);
    for (int copy = 0; copy < copies; copy++) {
      for (Site site : sites) {
        if (site.indoors() > 1) {
          buildWalls(terrain, origin(copy), site);
        }
      }
    }
    return terrain;
  }

  long origin(int copy) {
    return at(copy, -west, -north);
  }

  /** Returns a place, counted from the north-west corner of a copy's ground. */
  long at(int copy, int x, int z) {
    int row = copy / across;
    return Places.of(copy % across * width + x, 0, row * depth + z);
  }

  int width() {
    return width;
  }

  int depth() {
    return depth;
  }

  /** The doorway is two cells wide, and faces the site's door, or else south. */
  private static void buildWalls(FlatTerrain terrain, long origin, Site site) {
    int x = cell(Places.x(origin) + Places.x(site.place()));
    int z = cell(Places.z(origin) + Places.z(site.place()));
    int reach = site.indoors();
    terrain.fill(x - reach, z - reach, x + reach, z + reach, Terrain.SOLID);
    terrain.fill(x - reach + 1, z - reach + 1, x + reach - 1, z + reach - 1, Terrain.OPEN);
    double dx = site.door() == Key.NONE ? 0 : Places.x(site.door()) - Places.x(site.place());
    double dz = site.door() == Key.NONE ? 1 : Places.z(site.door()) - Places.z(site.place());
    if (Math.abs(dx) > Math.abs(dz)) {
      int wall = x + (dx > 0 ? reach : -reach);
      terrain.fill(wall, z, wall, z + 1, Terrain.OPEN);
    } else {
      int wall = z + (dz > 0 ? reach : -reach);
      terrain.fill(x, wall, x + 1, wall, Terrain.OPEN);
    }
  }

  private static int cell(double coordinate) {
    return (int) Math.floor(coordinate);
  }
}
