package dev.bestir.world.internal.body;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.Reach;
import dev.bestir.world.Sight;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import org.jspecify.annotations.Nullable;

/** Says what a body sees and can strike, by the host's own ports or else by its terrain. */
public final class Sightlines {
  /** Rays start and end this far inside a body, at its feet and at its head. */
  private static final double INSIDE = 0.5;

  /** The height of another body whose host gives none. */
  private static final double USUAL_HEIGHT = 2;

  private final Bodies bodies;
  private final @Nullable Sight sight;
  private final @Nullable Sight reach;

  /** Set where rays follow cells, since those ignore the cell that they end in. */
  private final @Nullable Terrain cells;

  private final boolean flat;

  public Sightlines(
      Bodies bodies, @Nullable RouteMap map, @Nullable Sight ownSight, @Nullable Reach ownReach) {
    this.bodies = bodies;
    sight = ownSight != null || map == null ? ownSight : map::canSee;
    Sight otherwise = ownSight != null || map == null ? ownSight : map::canTouch;
    reach = ownReach == null ? otherwise : ownReach::canTouch;
    cells = ownSight == null && map != null ? map.terrain() : null;
    flat = cells != null && cells.isFlat() && ownReach == null;
  }

  /** Whether a blow gets from an agent's feet or head to a point on the ground. */
  public boolean canTouch(Context agent, Pose from, double x, double y, double z) {
    return reach == null || isClear(reach, agent, from, x, y + INSIDE, z);
  }

  /**
   * Whether an agent at a pose sees the feet or the head of a body at a point.
   *
   * @param target whose height counts, or none
   */
  public boolean canSee(Context agent, Pose from, long target, double x, double y, double z) {
    if (sight == null || isClear(sight, agent, from, x, y + INSIDE, z)) {
      return true;
    }
    double head = flat ? 0 : heightOf(target, USUAL_HEIGHT) - INSIDE;
    return head > INSIDE
        && (cells == null || cells.cell(floor(x), floor(y + head), floor(z)) >= Terrain.OPEN)
        && isClear(sight, agent, from, x, y + head, z);
  }

  private boolean isClear(Sight ray, Context agent, Pose from, double x, double y, double z) {
    double head =
        flat
            ? 0
            : heightOf(agent.entity(), BodySpec.of(agent).abilities().hitbox().height()) - INSIDE;
    return (head > INSIDE && ray.canSee(from.x(), from.y() + head, from.z(), x, y, z))
        || ray.canSee(from.x(), from.y() + INSIDE, from.z(), x, y, z);
  }

  private double heightOf(long entity, double otherwise) {
    Hitbox box = entity == Key.NONE ? null : bodies.hitbox(entity);
    return box == null || box.height() == 0 ? otherwise : box.height();
  }
}
