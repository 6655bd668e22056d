package dev.bestir.world.route.internal.shape;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Locomotion;
import dev.bestir.world.route.Terrain;
import java.util.Set;

/**
 * A flat terrain as a swimmer or a flier meets it, so that either is routed as a walker is. Both
 * cross barriers, and a body that only swims can't leave them.
 */
public final class FlatMedium implements Terrain {
  private final Terrain terrain;
  private final boolean walks;
  private final boolean flies;

  private FlatMedium(Terrain terrain, Set<Locomotion> ways) {
    this.terrain = terrain;
    walks = ways.contains(Locomotion.WALK);
    flies = ways.contains(Locomotion.FLY);
  }

  /** Returns the terrain itself, unless it is flat and the body swims or flies. */
  public static Terrain of(Terrain terrain, Abilities body) {
    Set<Locomotion> ways = body.locomotion();
    return terrain.isFlat() && (ways.contains(Locomotion.SWIM) || ways.contains(Locomotion.FLY))
        ? new FlatMedium(terrain, ways)
        : terrain;
  }

  @Override
  public int cell(int x, int y, int z) {
    int cell = terrain.cell(x, y, z);
    if (cell == BARRIER || (cell >= OPEN && flies)) {
      return OPEN;
    }
    return cell >= OPEN && !walks ? BARRIER : cell;
  }

  @Override
  public boolean isFlat() {
    return true;
  }
}
