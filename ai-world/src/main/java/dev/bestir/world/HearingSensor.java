package dev.bestir.world;

import static java.util.Objects.requireNonNull;

import dev.bestir.tree.Context;
import org.jspecify.annotations.Nullable;

/** Pushes a noise to those who hear it. */
final class HearingSensor implements Bodies.Visitor {
  private final WorldGeometry geometry;
  private final Pose source = new Pose();
  private @Nullable Context maker;
  private double carries;

  HearingSensor(WorldGeometry geometry) {
    this.geometry = geometry;
  }

  void broadcast(Context from, long place, double distance) {
    maker = from;
    carries = distance;
    source.set(Places.x(place), Places.y(place), Places.z(place), 0, 0);
    geometry.bodies.near(source.x, source.y, source.z, distance, this);
    maker = null;
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    Context from = requireNonNull(maker);
    double distance = geometry.distance(source, x, y, z);
    Context hearer = distance <= carries && entity != from.entity() ? from.other(entity) : null;
    if (hearer != null
        && hearer.has(ReactionDelay.PENDING)
        && distance <= BodySense.hearingRadius(hearer)) {
      ReactionDelay.hear(hearer, source.place());
    }
    return true;
  }
}
