package dev.bestir.minestom.demo;

import dev.bestir.world.Places;
import java.util.Map;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.InstanceManager;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.instance.generator.Generator;

/** Hills round a house at the origin, with a lake to the east and a cave to the west. */
final class DemoWorld implements Generator {
  /** The y of feet on the level ground by the house. */
  static final int LEVEL = 8;

  static final Pos SPAWN = new Pos(4.5, LEVEL, -8.5);
  static final Pos UPSTAIRS = new Pos(4.5, LEVEL + 4, 4.5);
  static final Pos LAKE = new Pos(42.5, LEVEL - 4, 0.5);
  static final Pos CAVE = new Pos(-56.5, -8, 0.5);

  static final long VILLAGE = Places.of(-64, LEVEL, -200);

  private static final int LAKE_RADIUS = 16;
  private static final int LOWEST = -16;
  private static final int HIGHEST = 32;
  private static final int LOADED_CHUNKS = 6;

  /** Returns a new instance, with the chunks that the creatures live in loaded. */
  static InstanceContainer create(InstanceManager instances) {
    InstanceContainer instance = instances.createInstanceContainer(ChunkLoader.noop());
    instance.setChunkSupplier(LightingChunk::new);
    instance.setGenerator(new DemoWorld());
    ChunkRange.chunksInRange(0, 0, LOADED_CHUNKS, (x, z) -> instance.loadChunk(x, z).join());
    return instance;
  }

  @Override
  public void generate(GenerationUnit unit) {
    unit.modifier().fillHeight(unit.absoluteStart().blockY(), LOWEST, Block.STONE);
    for (int x = unit.absoluteStart().blockX(); x < unit.absoluteEnd().blockX(); x++) {
      for (int z = unit.absoluteStart().blockZ(); z < unit.absoluteEnd().blockZ(); z++) {
        int ground = ground(x, z);
        for (int y = LOWEST; y < HIGHEST; y++) {
          Block block = block(x, y, z, ground);
          if (!block.isAir()) {
            unit.modifier().setBlock(x, y, z, block);
          }
        }
      }
    }
  }

  /** Returns the y of the first cell above the soil. */
  static int ground(int x, int z) {
    double hills = 4 * Math.sin(x / 11.0) * Math.cos(z / 13.0) + 3 * Math.sin((x + 2 * z) / 17.0);
    // The tops of the hills end in low cliffs.
    hills += hills > 4 ? 2 : 0;
    double toLake = Math.hypot(x - LAKE.x(), z - LAKE.z());
    double toLevelGround = Math.min(Math.hypot(x, z) - 18, toLake - LAKE_RADIUS - 2);
    toLevelGround = Math.min(toLevelGround, z + 108); // The village is on a plain.
    double depth = Math.clamp((LAKE_RADIUS - toLake) * 0.7, 0, 7);
    return LEVEL + (int) Math.round(hills * Math.clamp(toLevelGround / 12, 0, 1) - depth);
  }

  private static Block block(int x, int y, int z, int ground) {
    if (x >= 0 && x <= 8 && z >= 0 && z <= 8 && y >= LEVEL - 1) {
      return house(x, y - LEVEL, z);
    }
    boolean inLake = Math.hypot(x - LAKE.x(), z - LAKE.z()) < LAKE_RADIUS;
    if (isCave(x, y, z)) {
      return Block.AIR;
    }
    if (y < ground - 1) {
      boolean lamp = (x + z) % 5 == 0 && x % 3 == 0 && isCave(x, y + 1, z);
      return lamp ? Block.GLOWSTONE : y < ground - 3 ? Block.STONE : Block.DIRT;
    }
    if (y == ground - 1) {
      return inLake
          ? Block.SAND
          : z == -4 && Math.abs(x) < 18 ? Block.DIRT_PATH : Block.GRASS_BLOCK;
    }
    if (inLake) {
      return y < LEVEL ? Block.WATER : Block.AIR;
    }
    if (y == ground && z == -13 && Math.abs(x) < 9) {
      return Block.OAK_FENCE.withProperties(Map.of("east", "true", "west", "true"));
    }
    return tree(x, y, z);
  }

  /** A tunnel that falls one block in two, and a chamber at its end. */
  private static boolean isCave(int x, int y, int z) {
    int floor = Math.max(CAVE.blockY(), LEVEL + (x + 14) / 2);
    boolean tunnel = x < -14 && x > CAVE.x() && Math.abs(z) <= 1 && y >= floor && y < floor + 4;
    return tunnel
        || (y >= CAVE.y()
            && Math.hypot(Math.hypot(x - CAVE.x(), z - CAVE.z()), 1.8 * (y - CAVE.y())) < 10);
  }

  private static Block tree(int x, int y, int z) {
    int trunkX = Math.floorDiv(x, 19) * 19 + 9;
    int trunkZ = Math.floorDiv(z, 23) * 23 + 17;
    int out = Math.abs(x - trunkX) + Math.abs(z - trunkZ);
    if (out > 3) {
      return Block.AIR;
    }
    int up = y - ground(trunkX, trunkZ);
    return out == 0 && up < 5
        ? Block.OAK_LOG
        : up >= 4 && out + up <= 7 ? Block.OAK_LEAVES : Block.AIR;
  }

  /** Two storeys, with a door in the north wall, stairs, and a ladder to the roof. */
  private static Block house(int x, int up, int z) {
    boolean wall = x % 8 == 0 || z % 8 == 0;
    if (up > 7) {
      return up == 8 && wall ? Block.STONE_BRICK_SLAB : Block.AIR;
    }
    if (x == 4 && z == 0 && (up == 0 || up == 1)) {
      return Block.OAK_DOOR.withProperties(
          Map.of("facing", "south", "half", up == 0 ? "lower" : "upper"));
    }
    if (wall) {
      return up % 4 == 1 && (x + z) % 4 == 2 ? Block.GLASS : Block.STONE_BRICKS;
    }
    if (x == 1 && z >= 3 && z <= 6 && up >= 0 && up <= 3) {
      return up == z - 3
          ? Block.OAK_STAIRS.withProperty("facing", "south")
          : up < z - 3 ? Block.OAK_PLANKS : Block.AIR;
    }
    if (x == 7 && z == 7 && up >= 4) {
      return Block.LADDER.withProperty("facing", "west");
    }
    if (Math.floorMod(up, 4) == 3) {
      return x == 4 && z == 4 ? Block.GLOWSTONE : Block.OAK_PLANKS;
    }
    return up == 0 && x >= 3 && x <= 5 && z >= 3 && z <= 5 ? Block.RED_CARPET : Block.AIR;
  }
}
