package dev.bestir.world.route.internal.shape;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Locomotion;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.Voxel;
import java.util.Set;
import java.util.stream.IntStream;

/** A plain terrain, seen as voxels. A flat one is a single level on a solid floor. */
public final class PlainVoxels implements ShapedTerrain {
  private static final Voxel DEEP = Voxel.AIR.withKind("", Double.POSITIVE_INFINITY).asLiquid();
  private static final Voxel[] BY_COST =
      IntStream.rangeClosed(OPEN, MAX_COST)
          .mapToObj(cost -> cost == OPEN ? Voxel.AIR : Voxel.AIR.withKind("", cost))
          .toArray(Voxel[]::new);

  private final Terrain terrain;
  private final boolean flat;
  private final Voxel barrier;

  private PlainVoxels(Terrain terrain, Voxel barrier) {
    this.terrain = terrain;
    this.barrier = barrier;
    flat = terrain.isFlat();
  }

  /** Returns any terrain as a body meets it. One that swims takes a barrier for water. */
  public static ShapedTerrain of(Terrain terrain, Abilities body) {
    if (terrain instanceof ShapedTerrain shaped) {
      return shaped;
    }
    return new PlainVoxels(
        FlatMedium.of(terrain, body),
        !terrain.isFlat() && body.locomotion().contains(Locomotion.SWIM) ? Voxel.WATER : DEEP);
  }

  /** Whether cached tiles of whole cells can describe where this body goes on this terrain. */
  public static boolean suitsTiles(Terrain terrain, Abilities body) {
    Set<Locomotion> ways = body.locomotion();
    return !(terrain instanceof ShapedTerrain)
        && (terrain.isFlat()
            || (ways.contains(Locomotion.WALK)
                && !ways.contains(Locomotion.SWIM)
                && !ways.contains(Locomotion.FLY)));
  }

  @Override
  public Voxel voxel(int x, int y, int z) {
    if (flat && y != 0) {
      return y < 0 ? Voxel.SOLID : Voxel.AIR;
    }
    int cell = terrain.cell(x, y, z);
    if (cell >= OPEN) {
      return BY_COST[Math.min(cell, MAX_COST) - OPEN];
    }
    return cell == SOLID ? Voxel.SOLID : cell == BARRIER ? barrier : Voxel.UNLOADED;
  }
}
