package dev.bestir.world.route;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A shaped terrain with solid ground below y = 0, which counts its reads. The rest is unloaded. */
final class BlockWorld implements ShapedTerrain {
  static final Voxel SLAB = Voxel.floor(0.5);
  static final Voxel CARPET = Voxel.floor(1 / 16.0);
  static final Voxel PATH = Voxel.floor(15 / 16.0);
  static final Voxel MUD = Voxel.SOLID.withKind("mud", 3);
  static final Voxel FIRE = Voxel.AIR.withKind("fire", Double.POSITIVE_INFINITY);
  static final Voxel GLASS = Voxel.AIR.withBox(0, 0, 0, 1, 1, 1);
  static final Voxel SHELF = Voxel.AIR.withBox(0, 0.5, 0, 1, 0.625, 1);

  /** It rises towards +x. */
  static final Voxel STAIR = SLAB.withBox(0.5, 0.5, 0, 1, 1, 1);

  /** It runs along z. */
  static final Voxel FENCE = Voxel.AIR.withBox(0.375, 0, 0, 0.625, 1.5, 1);

  /** It hangs on the cell at +x. */
  static final Voxel LADDER = Voxel.AIR.withBox(0.8125, 0, 0, 1, 1, 1).asClimbable();

  /** It opens along x. */
  static final Voxel DOOR = Voxel.AIR.withBox(0, 0, 0, 1, 1, 0.1875).asClosedDoor();

  static final int BOTTOM = -8;

  final int sizeX;
  final int sizeY;
  final int sizeZ;
  long reads;
  private final Voxel[] voxels;
  private final List<Watcher> watchers = new ArrayList<>();

  BlockWorld(int sizeX, int sizeY, int sizeZ) {
    this.sizeX = sizeX;
    this.sizeY = sizeY;
    this.sizeZ = sizeZ;
    voxels = new Voxel[sizeX * (sizeY - BOTTOM) * sizeZ];
    Arrays.fill(voxels, Voxel.AIR);
    fill(0, BOTTOM, 0, sizeX - 1, -1, sizeZ - 1, Voxel.SOLID);
  }

  @Override
  public Voxel voxel(int x, int y, int z) {
    reads++;
    boolean inside = x >= 0 && x < sizeX && y >= BOTTOM && y < sizeY && z >= 0 && z < sizeZ;
    return inside ? voxels[index(x, y, z)] : Voxel.UNLOADED;
  }

  @Override
  public void watch(Watcher watcher) {
    watchers.add(watcher);
  }

  void set(int x, int y, int z, Voxel voxel) {
    fill(x, y, z, x, y, z, voxel);
  }

  /** Fills the whole width of the world, along z. */
  void across(int minX, int minY, int maxX, int maxY, Voxel voxel) {
    fill(minX, minY, 0, maxX, maxY, sizeZ - 1, voxel);
  }

  void fill(int minX, int minY, int minZ, int maxX, int maxY, int maxZ, Voxel voxel) {
    for (int y = minY; y <= maxY; y++) {
      for (int z = minZ; z <= maxZ; z++) {
        Arrays.fill(voxels, index(minX, y, z), index(maxX, y, z) + 1, voxel);
      }
    }
    for (int i = 0; i < watchers.size(); i++) {
      watchers.get(i).changed(minX, minY, minZ, maxX, maxY, maxZ);
    }
  }

  private int index(int x, int y, int z) {
    return ((y - BOTTOM) * sizeZ + z) * sizeX + x;
  }
}
