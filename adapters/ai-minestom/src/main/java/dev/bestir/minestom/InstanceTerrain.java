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
import net.minestom.server.instance.palette.Palette;
import org.jspecify.annotations.Nullable;

/**
 * An instance's blocks, read from its chunks each time. Nothing is copied, because a batch changes
 * blocks without any event.
 */
final class InstanceTerrain implements ShapedTerrain, Ground, Biomes, Block.Getter {
  private static final int NO_STATE = -1;
  private static final int CACHED_SECTIONS = 1 << 14;

  private final Instance instance;
  private final int minY;
  private final int maxY;
  private final BlockVoxels voxels = new BlockVoxels();

  /**
   * Sections that were read lately, to spare the cache misses of finding them. Their blocks aren't
   * copied.
   */
  private final long[] keys = new long[CACHED_SECTIONS];

  private final @Nullable Chunk[] chunks = new Chunk[CACHED_SECTIONS];
  private final @Nullable Palette[] palettes = new Palette[CACHED_SECTIONS];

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

  /** Whether a block that is taller than its cell may reach into a box. */
  boolean hasFence(Point min, Point max) {
    for (int x = min.blockX(); x <= max.blockX(); x++) {
      for (int z = min.blockZ(); z <= max.blockZ(); z++) {
        for (int y = floor(min.y() - 0.5); y <= max.blockY(); y++) {
          Voxel voxel = voxel(x, y, z);
          if (voxel.isLoaded() && risesAbove(voxel, 1)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  boolean isLoaded(Point point) {
    return chunkOf(point.chunkX(), Math.clamp(point.blockY(), minY, maxY - 1) >> 4, point.chunkZ())
        != null;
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
    for (int y = minY >> 4; y < maxY >> 4; y++) {
      chunks[slot(x, y, z)] = null;
      palettes[slot(x, y, z)] = null;
    }
    map.changed(16 * x, minY, 16 * z, 16 * x + 15, maxY - 1, 16 * z + 15);
  }

  private int state(int x, int y, int z) {
    Chunk chunk = y < minY || y >= maxY ? null : chunkOf(x >> 4, y >> 4, z >> 4);
    if (chunk == null) {
      return NO_STATE;
    }
    // Any thread may be resizing the palette.
    synchronized (chunk) {
      return requireNonNull(palettes[slot(x >> 4, y >> 4, z >> 4)]).get(x & 15, y & 15, z & 15);
    }
  }

  /** Returns a section's chunk, and leaves its palette in the section's slot. */
  private @Nullable Chunk chunkOf(int x, int y, int z) {
    int slot = slot(x, y, z);
    long key = ((long) x << 36) ^ ((z & 0x7FFFFFFL) << 9) ^ (y & 0x1FF);
    Chunk chunk = chunks[slot];
    if (chunk == null || keys[slot] != key || !chunk.isLoaded()) {
      chunk = instance.getChunk(x, z);
      keys[slot] = key;
      chunks[slot] = chunk;
      palettes[slot] = chunk == null ? null : chunk.getSection(y).blockPalette();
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

  private static int slot(int x, int y, int z) {
    return (x & 63) << 8 | (z & 63) << 2 | (y & 3);
  }

  private static int floor(double value) {
    return (int) Math.floor(value);
  }
}
