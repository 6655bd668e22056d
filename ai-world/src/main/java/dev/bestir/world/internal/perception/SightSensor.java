package dev.bestir.world.internal.perception;

import static dev.bestir.world.internal.body.Coordinates.length;
import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one agent at a time. The cheap tests come first: range, cone, filter, and then a ray.
 */
public final class SightSensor implements Bodies.Visitor {
  public static final Service<SightSensor> SERVICE = Service.of(SightSensor.class);

  public static final Field<Double> CONE =
      Field.ofReal("perception.cone_cosine", -1, 1)
          .orElse(0.77)
          .describedAs("The cosine of half the angle of view. -1 sees all round.");
  public static final Field<Double> NEAR_RADIUS =
      Field.ofReal("perception.near_radius", 0, 256)
          .orElse(1.5)
          .describedAs("Within this many cells it sees in all directions.");

  /** Bounds the cost of a look in a crowd. */
  private static final int MOST_CONSIDERED = 256;

  /** Much higher, so that a crowd of friends doesn't hide an enemy. */
  private static final int MOST_REJECTED = 4_096;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final @Nullable Combat combat;
  private final SightList seen = new SightList();
  private final Pose self = new Pose();

  /** {@link #find} has poses of its own, since a look's filter may call it. */
  private final Pose finder = new Pose();

  private final Pose other = new Pose();
  private @Nullable Context looker;
  private Noticing.Filter filter = Noticing.ANYONE;
  private long entity;
  private double radius;
  private int considered;
  private int rejected;
  private boolean misused;

  public SightSensor(Bodies bodies, WorldGeometry geometry, @Nullable Combat combat) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.combat = combat;
  }

  /** Returns the sensor of the context's engine. */
  public static SightSensor of(Context context) {
    return context.service(SERVICE);
  }

  /** Returns the list that every look fills. */
  public SightList result() {
    return seen;
  }

  /** The test behind {@link Noticing#ENEMY}. */
  public boolean isLivingEnemy(long viewer, long candidate) {
    return combat != null && combat.isHostile(viewer, candidate) && combat.health(candidate) > 0;
  }

  /** Lists the nearest bodies that the agent sees and that pass the filter. */
  public SightList look(Context agent, int most, Noticing.Filter wanted) {
    if (looker != null) {
      misused = true;
      throw new IllegalStateException("A look's filter can't look");
    }
    seen.clear(most);
    // Whatever made it look may have brought an enemy unannounced, as a reload or an import does.
    EnemyWatch.ALL_CLEAR.set(agent, false);
    looker = agent;
    filter = wanted;
    entity = agent.entity();
    considered = 0;
    rejected = 0;
    misused = false;
    try {
      radius = agent.get(WorldDomain.SIGHT_RADIUS);
      if (bodies.locate(entity, self)) {
        queryBodies(agent);
      }
    } finally {
      looker = null;
    }
    return seen;
  }

  /** On flat ground, asks only about the least circle that holds the cone and the near radius. */
  private void queryBodies(Context agent) {
    double cone = agent.field(CONE);
    double near = agent.field(NEAR_RADIUS);
    double facing = length(self.facingX(), self.facingZ());
    double ahead = (radius * radius - near * near) / (2 * (radius * cone + near));
    boolean narrows =
        geometry.isFlat() && facing > 0 && cone > 0 && ahead > 0 && ahead + near < radius;
    double x = narrows ? self.x() + self.facingX() * ahead / facing : self.x();
    double z = narrows ? self.z() + self.facingZ() * ahead / facing : self.z();
    double reach = narrows ? ahead + near + WorldGeometry.TOLERANCE : radius;
    if (filter.equals(Noticing.ENEMY)) {
      bodies.enemiesNear(entity, x, self.y(), z, reach, this);
    } else {
      bodies.near(x, self.y(), z, reach, this);
    }
  }

  @Override
  public boolean visit(long candidate, double x, double y, double z) {
    double distance = geometry.distance(self, x, y, z);
    if (!(distance <= radius) || candidate == entity || !Coordinates.isInRange(x, y, z)) {
      return true;
    }
    Context agent = requireNonNull(looker);
    try {
      if (!isInCone(agent, self, x, z, distance) || !filter.test(agent, candidate)) {
        return ++rejected < MOST_REJECTED;
      }
      if (seen.hasRoomFor(candidate, distance)
          && geometry.sightlines().canSee(agent, self, candidate, x, y, z)) {
        seen.add(candidate, Places.of(x, y, z), distance);
      }
    } catch (Throwable thrown) {
      if (misused) {
        throw thrown;
      }
      // One broken body must not blind everyone near it.
      geometry.otherBodyFaults().hold(thrown);
    }
    return ++considered < MOST_CONSIDERED;
  }

  /** Returns where the agent sees the target, or none. {@code allRound} ignores the cone. */
  public long find(Context agent, long target, boolean allRound) {
    if (target == Key.NONE
        || !bodies.locate(agent.entity(), finder)
        || !geometry.locateOther(target, other)) {
      return Key.NONE;
    }
    double distance = geometry.distance(finder, other.x(), other.y(), other.z());
    return distance <= agent.get(WorldDomain.SIGHT_RADIUS)
            && (allRound || isInCone(agent, finder, other.x(), other.z(), distance))
            && geometry.sightlines().canSee(agent, finder, target, other.x(), other.y(), other.z())
        ? Poses.place(other)
        : Key.NONE;
  }

  private static boolean isInCone(Context agent, Pose viewer, double x, double z, double distance) {
    double dx = x - viewer.x();
    double dz = z - viewer.z();
    double cone = agent.field(CONE);
    double scale = length(dx, dz) * length(viewer.facingX(), viewer.facingZ());
    return cone == -1
        || dx * viewer.facingX() + dz * viewer.facingZ() >= cone * scale
        || distance <= agent.field(NEAR_RADIUS);
  }

  /** Whether the agent, if it were at one place, would see a body at another. */
  public boolean canSeeBetween(Context agent, long from, long to) {
    finder.set(Places.x(from), Places.y(from), Places.z(from), 0, 0);
    return geometry
        .sightlines()
        .canSee(agent, finder, Key.NONE, Places.x(to), Places.y(to), Places.z(to));
  }
}
