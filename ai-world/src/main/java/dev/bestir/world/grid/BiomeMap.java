package dev.bestir.world.grid;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.Biome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A biome for each patch of 4 by 4 cells, at a byte each. */
final class BiomeMap {
  private static final int PATCH_BITS = 2;
  private static final int MOST_KINDS = 256;

  private final int sizeX;
  private final int sizeZ;
  private final int patchesX;
  private final List<Biome> kinds = new ArrayList<>(List.of(Biome.GRASSLAND));
  private byte[] patches;

  BiomeMap(int sizeX, int sizeZ) {
    this.sizeX = sizeX;
    this.sizeZ = sizeZ;
    patchesX = ((sizeX - 1) >> PATCH_BITS) + 1;
    patches = new byte[patchesX * (((sizeZ - 1) >> PATCH_BITS) + 1)];
  }

  Biome at(double x, double z) {
    return x >= 0 && z >= 0 && x < sizeX && z < sizeZ
        ? kinds.get(patches[patch((int) x, (int) z)] & 0xFF)
        : Biome.BARREN;
  }

  void fill(int minX, int minZ, int maxX, int maxZ, Biome biome) {
    if (minX < 0 || minZ < 0 || maxX >= sizeX || maxZ >= sizeZ || minX > maxX || minZ > maxZ) {
      throw new IllegalArgumentException(
          "A biome's rectangle must be inside the world, lowest corner first");
    }
    if (!kinds.contains(requireNonNull(biome))) {
      if (kinds.size() == MOST_KINDS) {
        throw new IllegalArgumentException("A grid world has at most " + MOST_KINDS + " biomes");
      }
      kinds.add(biome);
    }
    byte kind = (byte) kinds.indexOf(biome);
    int across = patch(maxX, minZ) - patch(minX, minZ);
    for (int row = patch(minX, minZ); row <= patch(minX, maxZ); row += patchesX) {
      Arrays.fill(patches, row, row + across + 1, kind);
    }
  }

  void save(GridSaveFormat.Writer out) {
    out.writeInt(kinds.size());
    for (Biome kind : kinds) {
      out.writeText(kind.name());
      out.writeDouble(kind.vegetation());
    }
    out.writeBytes(patches);
  }

  void restore(GridSaveFormat.Reader in) {
    kinds.clear();
    for (int left = in.readCount(Double.BYTES); left > 0; left--) {
      kinds.add(Biome.of(in.readText(), in.readDouble()));
    }
    int length = patches.length;
    patches = in.readBytes();
    GridSaveFormat.require(patches.length == length, "its biomes are of another size");
    for (byte kind : patches) {
      GridSaveFormat.require((kind & 0xFF) < kinds.size(), "a biome is unknown");
    }
  }

  private int patch(int x, int z) {
    return (z >> PATCH_BITS) * patchesX + (x >> PATCH_BITS);
  }
}
