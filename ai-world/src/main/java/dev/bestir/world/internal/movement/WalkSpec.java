package dev.bestir.world.internal.movement;

import dev.bestir.tree.Context;
import dev.bestir.world.Walk;
import dev.bestir.world.internal.destination.WalkTarget;
import dev.bestir.world.route.internal.search.SlicedPathSearch;
import java.util.function.ToDoubleFunction;

/**
 * What a {@link Walk} asks for.
 *
 * @param within gives how near to the target is near enough
 * @param pace a factor on the body's speed
 * @param orNearest whether to go as near as possible when there is no route
 */
public record WalkSpec(
    WalkTarget target,
    ToDoubleFunction<Context> within,
    double pace,
    boolean orNearest,
    boolean stroll) {
  public static final double MAX_RANGE = SlicedPathSearch.MAX_RANGE;

  /** Returns the range for this agent now, from 0 to {@link #MAX_RANGE}. */
  double range(Context agent) {
    double distance = within.applyAsDouble(agent);
    return distance > 0 ? Math.min(distance, MAX_RANGE) : 0;
  }
}
