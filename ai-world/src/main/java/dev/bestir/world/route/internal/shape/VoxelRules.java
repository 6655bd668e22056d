package dev.bestir.world.route.internal.shape;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Locomotion;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.Voxel;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each voxel means to one kind of body: its cost, and whether it bars or holds the body. */
public final class VoxelRules {
  public final boolean walks;
  public final boolean swims;
  public final boolean flies;
  private final boolean climbs;
  private final boolean opensDoors;
  private final Map<String, Double> costs;

  /** On flat terrain every body moves as a walker does. See {@link FlatMedium}. */
  VoxelRules(Abilities body, boolean flat) {
    Set<Locomotion> ways = flat ? Set.of(Locomotion.WALK) : body.locomotion();
    walks = ways.contains(Locomotion.WALK);
    swims = ways.contains(Locomotion.SWIM);
    flies = ways.contains(Locomotion.FLY);
    climbs = ways.contains(Locomotion.CLIMB);
    opensDoors = body.portals().contains(Portal.Kind.DOOR);
    costs = new HashMap<>(body.costs());
    if (swims) {
      costs.putIfAbsent(Voxel.WATER.kind(), 1.0);
    }
  }

  /** Whether the body can be anywhere but on the ground. */
  public boolean floats() {
    return swims || flies || climbs;
  }

  /** Whether the body never leaves the water. */
  boolean isAquatic() {
    return swims && !walks && !flies;
  }

  /** Returns the factor on the length of a move in or on a voxel, which may be infinite. */
  double costOf(Voxel voxel) {
    if (!voxel.isLoaded() || (voxel.isClosedDoor() && !opensDoors)) {
      return Double.POSITIVE_INFINITY;
    }
    Double own = voxel.kind().isEmpty() ? null : costs.get(voxel.kind());
    return own == null ? voxel.cost() : own;
  }

  /** Returns how the body moves while the voxel holds it up, or null if it doesn't. */
  @Nullable Move moveIn(Voxel voxel) {
    if (swims && voxel.isLiquid() && allows(voxel)) {
      return Move.SWIM;
    }
    if (flies) {
      return Move.FLY;
    }
    return climbs && voxel.isClimbable() && allows(voxel) ? Move.CLIMB : null;
  }

  private boolean allows(Voxel voxel) {
    return costOf(voxel) < Double.POSITIVE_INFINITY;
  }
}
