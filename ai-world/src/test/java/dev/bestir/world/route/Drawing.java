package dev.bestir.world.route;

import java.util.List;
import java.util.stream.IntStream;

/** Flat terrain from a picture: # is solid, ~ a barrier, ? unloaded, and a digit a cost. */
final class Drawing {
  private Drawing() {}

  static FlatTerrain of(String... rows) {
    FlatTerrain terrain = new FlatTerrain(rows[0].length(), rows.length);
    for (int z = 0; z < rows.length; z++) {
      for (int x = 0; x < rows[z].length(); x++) {
        int cell =
            switch (rows[z].charAt(x)) {
              case '#' -> Terrain.SOLID;
              case '~' -> Terrain.BARRIER;
              case '?' -> Terrain.UNLOADED;
              case '.' -> Terrain.OPEN;
              default -> rows[z].charAt(x) - '0';
            };
        terrain.set(x, z, cell);
      }
    }
    return terrain;
  }

  static Router walkerOn(Terrain terrain) {
    return new RouteMap(terrain).router(Abilities.WALKER);
  }

  static long at(int x, int z) {
    return Cells.of(x, 0, z);
  }

  /** Returns each waypoint of a route as its move and cell. */
  static List<String> legs(RouteSearch search) {
    return IntStream.range(0, search.waypoints())
        .mapToObj(i -> search.move(i) + " " + Cells.toString(search.cell(i)))
        .toList();
  }
}
