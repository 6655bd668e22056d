package dev.bestir.minestom;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.Biome;
import dev.bestir.world.Biomes;
import dev.bestir.world.Ground;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Voxel;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/**
 * An instance's blocks, read from its chunks each time. Nothing is copied, because a batch changes
 * blocks without any event.
 */
final class InstanceTerrain implements ShapedTerrain, Ground, Biomes, Block.Getter {
  private static final int NO_STATE = -1;
  private static final int CACHE_SIDE = 64;

  private final Instance instance;
  private final int minY;
  private final int maxY;
  private final BlockVoxels voxels = new BlockVoxels();
  private final @Nullable Chunk[] chunks = new Chunk[CACHE_SIDE * CACHE_SIDE];
  private final RouteMap map;

  InstanceTerrain(Instance instance) {
    this.instance = instance;
    minY = instance.getCachedDimensionType().minY();
    maxY = instance.getCachedDimensionType().maxY();
    map = new RouteMap(this);
  }

  @Override
  public RouteMap routeMap() {
    return map;
  }

  @Override
  public Voxel voxel(int x, int y, int z) {
    int state = state(x, y, z);
    return state == NO_STATE ? Voxel.UNLOADED : voxels.of(state);
  }

  /** For Minestom's collision code. What isn't loaded stops a body, as in an entity's own tick. */
  @Override
  public Block getBlock(int x, int y, int z, Condition condition) {
    int state = state(x, y, z);
    return state == NO_STATE ? Block.STONE : requireNonNull(Block.fromStateId(state));
  }

  /** Pasture is wherever the floor is grass. */
  @Override
  public Biome biomeAt(double x, double y, double z) {
    Block floor = getBlock(floor(x), floor(y - 0.5), floor(z), Condition.TYPE);
    return floor.compare(Block.GRASS_BLOCK) ? Biome.GRASSLAND : Biome.BARREN;
  }

  /** Whether a box is sure to meet no block. It goes by whole columns, so it may err towards no. */
  boolean isClear(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    for (int x = floor(minX); x <= floor(maxX); x++) {
      for (int z = floor(minZ); z <= floor(maxZ); z++) {
        // A fence reaches half-way into the cell above it.
        for (int y = floor(minY - 0.5); y <= floor(maxY); y++) {
          if (risesAbove(voxel(x, y, z), minY - y)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  boolean isLoaded(Point point) {
    return chunk(point.chunkX(), point.chunkZ()) != null;
  }

  void blockChanged(Point block) {
    map.changed(
        block.blockX(),
        block.blockY(),
        block.blockZ(),
        block.blockX(),
        block.blockY(),
        block.blockZ());
  }

  void sectionChanged(int x, int y, int z) {
    map.changed(16 * x, 16 * y, 16 * z, 16 * x + 15, 16 * y + 15, 16 * z + 15);
  }

  /** Reports a chunk that has loaded or unloaded. */
  void chunkChanged(Chunk chunk) {
    int x = chunk.getChunkX();
    int z = chunk.getChunkZ();
    chunks[slot(x, z)] = null;
    map.changed(16 * x, minY, 16 * z, 16 * x + 15, maxY - 1, 16 * z + 15);
  }

  private int state(int x, int y, int z) {
    Chunk chunk = y < minY || y >= maxY ? null : chunk(x >> 4, z >> 4);
    if (chunk == null) {
      return NO_STATE;
    }
    // Any thread may be resizing the palette.
    synchronized (chunk) {
      return chunk.getSection(y >> 4).blockPalette().get(x & 15, y & 15, z & 15);
    }
  }

  private @Nullable Chunk chunk(int x, int z) {
    Chunk chunk = chunks[slot(x, z)];
    if (chunk == null || chunk.getChunkX() != x || chunk.getChunkZ() != z || !chunk.isLoaded()) {
      chunk = instance.getChunk(x, z);
      chunks[slot(x, z)] = chunk;
    }
    return chunk;
  }

  private static boolean risesAbove(Voxel voxel, double height) {
    for (int box = 0; box < voxel.boxCount(); box++) {
      if (voxel.max(box, 1) > height) {
        return true;
      }
    }
    return !voxel.isLoaded();
  }

  private static int slot(int x, int z) {
    return (x & (CACHE_SIDE - 1)) * CACHE_SIDE + (z & (CACHE_SIDE - 1));
  }

  private static int floor(double value) {
    return (int) Math.floor(value);
  }
}
