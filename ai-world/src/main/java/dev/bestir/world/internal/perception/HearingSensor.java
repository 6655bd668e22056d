package dev.bestir.world.internal.perception;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import org.jspecify.annotations.Nullable;

/** Delivers a noise to the agents that hear it. Noises are pushed, so no agent polls for them. */
public final class HearingSensor implements Bodies.Visitor {
  public static final Service<HearingSensor> SERVICE = Service.of(HearingSensor.class);

  /** Below 0 it is twice the sight radius. */
  public static final Field<Double> RADIUS =
      Field.ofReal("perception.hearing_radius", -1, 512)
          .orElse(-1.0)
          .describedAs("How far it hears, in cells. Below 0 it is twice the sight radius.");

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final Pose source = new Pose();
  private @Nullable Context maker;
  private long place;
  private double carries;

  public HearingSensor(Bodies bodies, WorldGeometry geometry) {
    this.bodies = bodies;
    this.geometry = geometry;
  }

  /** Returns the sensor of the context's engine. */
  public static HearingSensor of(Context context) {
    return context.service(SERVICE);
  }

  public static double hearingRadius(Context agent) {
    double radius = agent.field(RADIUS);
    return radius < 0 ? 2 * agent.get(WorldDomain.SIGHT_RADIUS) : radius;
  }

  public void broadcast(Context from, long place, double distance) {
    // The host's near may make a noise of its own, so the outer one is put back afterwards.
    Context outerMaker = maker;
    long outerPlace = this.place;
    double outerCarries = carries;
    try {
      setNoise(from, place, distance);
      bodies.near(source.x(), source.y(), source.z(), distance, this);
    } finally {
      setNoise(outerMaker, outerPlace, outerCarries);
    }
  }

  private void setNoise(@Nullable Context from, long place, double distance) {
    maker = from;
    this.place = place;
    carries = distance;
    source.set(Places.x(place), Places.y(place), Places.z(place), 0, 0);
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    Context from = requireNonNull(maker);
    double distance = geometry.distance(source, x, y, z);
    Context hearer = distance <= carries && entity != from.entity() ? from.other(entity) : null;
    if (hearer != null && hearer.has(ReactionDelay.PENDING) && distance <= hearingRadius(hearer)) {
      ReactionDelay.hear(hearer, Poses.place(source));
    }
    return true;
  }
}
