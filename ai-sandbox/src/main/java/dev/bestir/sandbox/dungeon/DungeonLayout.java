package dev.bestir.sandbox.dungeon;

import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.List;

/** The rooms, from the entrance in the west to the throne in the east, and who starts in them. */
final class DungeonLayout {
  /** The line along which the doors lie. */
  static final double AISLE = 11.5;

  static final double ENTRANCE = 5.5;
  static final String ESCORTED = "locksmith";

  /** The spawn table. Mobs that have one {@code spawn} are one pack. */
  static final List<Placement> PLACEMENTS =
      List.of(
          new Placement("skeleton", "hall_patrol", 34, 11),
          new Placement("skeleton", "hall_patrol", 36, 11),
          new Placement("gnoll_brute", "den", 55, 10),
          new Placement("gnoll_brute", "den", 55, 13),
          new Placement("gnoll_archer", "den", 58, 6),
          new Placement("gnoll_shaman", "den", 59, 13),
          new Placement("legionary", "barracks", 79, 8),
          new Placement("legionary", "barracks", 78, 10),
          new Placement("legionary", "barracks", 80, 10),
          new Placement("legionary", "barracks", 78, 12),
          new Placement("legionary", "barracks", 80, 12),
          new Placement(ESCORTED, "cell", 92, 18),
          new Placement("skeleton", "gallery_patrol", 113, 4),
          new Placement("skeleton", "gallery_patrol", 111, 4),
          new Placement("bone_king", "throne", 136, 11));

  private static final int GATE = 120;

  /** A row of the spawn table, whose {@code spawn} is a name in the profiles' layout. */
  record Placement(String archetype, String spawn, int x, int z) {}

  private DungeonLayout() {}

  static FlatTerrain terrain() {
    FlatTerrain terrain = new FlatTerrain(144, 23);
    fill(terrain, 0, 0, 143, 22, Terrain.SOLID);
    fill(terrain, 1, 10, 142, 12, Terrain.OPEN);
    fill(terrain, 1, 8, 39, 14, Terrain.OPEN); // the hall
    fill(terrain, 44, 3, 62, 19, Terrain.OPEN); // the den
    fill(terrain, 52, 6, 53, 8, Terrain.SOLID);
    fill(terrain, 52, 15, 53, 16, Terrain.SOLID);
    fill(terrain, 68, 3, 85, 19, Terrain.OPEN); // the barracks
    fill(terrain, 90, 13, 94, 19, Terrain.OPEN); // the cell
    fill(terrain, 108, 3, 118, 14, Terrain.OPEN); // the gallery
    fill(terrain, 113, 6, 114, 8, Terrain.SOLID);
    fill(terrain, 122, 2, 142, 20, Terrain.OPEN); // the throne room
    return terrain;
  }

  static void setGate(FlatTerrain terrain, boolean open) {
    fill(terrain, GATE, 10, GATE, 12, open ? Terrain.OPEN : Terrain.SOLID);
  }

  private static void fill(FlatTerrain terrain, int x0, int z0, int x1, int z1, int cell) {
    for (int x = x0; x <= x1; x++) {
      for (int z = z0; z <= z1; z++) {
        terrain.set(x, z, cell);
      }
    }
  }
}
