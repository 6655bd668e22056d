package dev.bestir.minestom.demo;

import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** A roofed keep south of the house: four rooms in a row, with the way in at the west end. */
final class DungeonKeep {
  /** The y of feet inside, which is that of the ground at the way in. */
  static final int FLOOR = 11;

  static final Pos WAY_IN = new Pos(2.5, FLOOR, 69.5);

  private static final int ROOM = 20;
  private static final int ROOMS = 4;
  private static final int NORTH = 70;
  private static final int SOUTH = 86;
  private static final int AISLE = 78;
  private static final int HEIGHT = 5;

  private DungeonKeep() {}

  static void build(Instance world) {
    for (int x = 0; x <= ROOM * ROOMS; x++) {
      for (int z = NORTH; z <= SOUTH; z++) {
        for (int y = Math.min(FLOOR - 1, DemoWorld.ground(x, z)); y <= FLOOR + HEIGHT; y++) {
          world.setBlock(x, y, z, block(x, y - FLOOR, z));
        }
      }
    }
  }

  private static Block block(int x, int up, int z) {
    if (up < 0 || up == HEIGHT) {
      return up == HEIGHT && x % 4 == 2 && z % 4 == 0 ? Block.GLOWSTONE : Block.STONE_BRICKS;
    }
    boolean wall = x % ROOM == 0 || z == NORTH || z == SOUTH;
    boolean pillar = x % ROOM == ROOM / 2 && Math.abs(z - AISLE) == 3;
    boolean wayIn = z == NORTH && Math.abs(x - WAY_IN.blockX()) <= 1;
    boolean doorway = wayIn || (Math.abs(z - AISLE) <= 1 && x > 0 && x < ROOM * ROOMS);
    return pillar || (wall && !(doorway && up < 3)) ? Block.STONE_BRICKS : Block.AIR;
  }
}
