package dev.bestir.world;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.world.internal.body.PortFaults;
import dev.bestir.world.internal.detail.NearestFirst;
import dev.bestir.world.internal.detail.ObserverGrid;
import dev.bestir.world.internal.frame.FramedBodies;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses tiers by the horizontal distance to the nearest observer. An agent rises on coming within
 * a radius, and falls only an eighth beyond it. One that an observer comes near is FULL within 1 s.
 * It serves one engine, and follows that engine's rule on threads.
 *
 * <p>It has no state but its settings and observers: their order and history don't matter, so a
 * host restores it by adding them again.
 */
public final class DistanceDetail implements DetailPolicy, Lens {
  private static final double MARGIN = 1.125;
  private static final long SWEEP_MILLIS = 750;

  /** The wide ring is swept on every fourth sweep. */
  private static final long WIDE_SWEEP_MILLIS = 4 * SWEEP_MILLIS;

  private final Bodies hostBodies;
  private final double fullRadius;
  private final double reducedRadius;
  private final ObserverGrid observers;
  private final Pose pose = new Pose();
  private final Pose centre = new Pose();
  private final PortFaults faults = new PortFaults();
  private final Bodies.Visitor lifter = this::lift;
  private final Bodies.Visitor ranker = this::rank;
  private final NearestFirst ranking = new NearestFirst();
  private Bodies bodies;
  private int fullLimit = Integer.MAX_VALUE;
  private boolean heightCounts;
  private @Nullable Promotions promotions;
  private double sweepRadius;
  private boolean shared;

  /** Makes a policy with FULL detail within 32 cells, and REDUCED within 64. */
  public DistanceDetail(Bodies bodies) {
    this(bodies, 32, 64);
  }

  /**
   * Makes a policy with these radii. The first should cover all that a player can see.
   *
   * @throws IllegalArgumentException unless 1 &le; fullRadius &le; reducedRadius &le; 100,000
   */
  public DistanceDetail(Bodies bodies, double fullRadius, double reducedRadius) {
    if (!(fullRadius >= 1 && fullRadius <= reducedRadius && reducedRadius <= 100_000)) {
      throw new IllegalArgumentException("The radii must be from 1 to 100,000, the smaller first");
    }
    hostBodies = bodies;
    this.bodies = bodies;
    this.fullRadius = fullRadius;
    this.reducedRadius = reducedRadius;
    observers = new ObserverGrid(reducedRadius * MARGIN);
  }

  /**
   * Says whether an entity is an observer, as a player is. One that has no body counts for nothing,
   * and so does one for which the port throws. That fault is reported.
   */
  public void setObserver(long entity, boolean observing) {
    observers.set(entity, observing);
  }

  /** Returns a copy of the observers, in ascending order. */
  public long[] observers() {
    return observers.entities();
  }

  /**
   * Makes height count: an agent is FULL only within this many cells above or below an observer.
   * The REDUCED tier reaches further in the same proportion as it does sideways.
   *
   * @throws IllegalArgumentException unless the radius is from 1 to 100,000
   */
  public void setVerticalRadius(double radius) {
    if (!(radius >= 1 && radius <= 100_000)) {
      throw new IllegalArgumentException("A vertical radius is from 1 to 100,000, not " + radius);
    }
    heightCounts = true;
    observers.setHeightWeight(fullRadius / radius);
  }

  /**
   * Lets at most this many agents be FULL: those nearest to an observer, chosen again every 0.75 s.
   * The rest are REDUCED. If no vertical radius has been set, it becomes the FULL radius.
   *
   * @throws IllegalArgumentException if the limit is negative
   */
  public void setFullLimit(int agents) {
    if (agents < 0) {
      throw new IllegalArgumentException("A limit on FULL agents can't be negative: " + agents);
    }
    fullLimit = agents;
    if (!heightCounts) {
      // Only bodies within a sphere can be listed, and so ranked.
      setVerticalRadius(fullRadius);
    }
  }

  @Override
  public int fullLimit() {
    return fullLimit;
  }

  /** Takes the engine's {@link WorldFrame}, so that the radii are in cells. */
  @Override
  public void onBuild(Context zone) {
    bodies =
        zone.has(WorldFrame.SERVICE)
            ? new FramedBodies(hostBodies, WorldFrame.of(zone))
            : hostBodies;
  }

  @Override
  public Detail choose(long entity, Detail current) {
    if (!bodies.locate(entity, pose)) {
      return Detail.BACKGROUND;
    }
    return tierAt(pose.x(), pose.y(), pose.z(), current);
  }

  /** Unless height counts, a body far above an observer is found only by {@link #choose}. */
  @Override
  public boolean mayChange(Detail current) {
    return current != Detail.BACKGROUND || !heightCounts;
  }

  @Override
  public void promote(long fromMillis, long toMillis, Promotions agents) {
    observers.locate(bodies, faults);
    promotions = agents;
    try {
      for (int i = 0; i < observers.size(); i++) {
        long phase = observers.phase(i);
        if (comesRound(fromMillis + phase, toMillis + phase, SWEEP_MILLIS)) {
          sweep(
              i,
              comesRound(fromMillis + phase, toMillis + phase, WIDE_SWEEP_MILLIS)
                  ? reducedRadius
                  : fullRadius,
              lifter);
        }
      }
      if (isLimited() && comesRound(fromMillis, toMillis, SWEEP_MILLIS)) {
        ranking.clear();
        for (int i = 0; i < observers.size(); i++) {
          sweep(i, fullRadius * MARGIN, ranker);
        }
        agents.liftInOrder(ranking.sorted(), ranking.size());
      }
    } finally {
      // This policy may outlive the engine.
      promotions = null;
    }
    faults.rethrow();
  }

  /** Returns the two rings of each observer whose tiers reach into the area. */
  @Override
  public List<Shape> landmarks(Context zone, Area area) {
    Area reach =
        new Area(
            area.minX() - reducedRadius,
            area.minY() - reducedRadius,
            area.maxX() + reducedRadius,
            area.maxY() + reducedRadius);
    List<Shape> rings = new ArrayList<>();
    for (long observer : observers.entities()) {
      if (locateQuietly(observer) && reach.contains(pose.x(), pose.z())) {
        Point at = new Point(pose.x(), pose.z(), pose.y());
        rings.add(new Ring("full detail", at, fullRadius));
        rings.add(new Ring("reduced detail", at, reducedRadius));
      }
    }
    return rings;
  }

  /** Of observers who stand together one sweeps for all, so that a full town costs little more. */
  private void sweep(int observer, double radius, Bodies.Visitor visitor) {
    double spread = observers.clusterRadius(observer);
    if (spread >= 0 && !sweepAround(observer, radius, spread, visitor)) {
      for (int other = 0; other < observer; other++) {
        if (observers.shareCluster(other, observer)) {
          sweepAround(other, radius, 0, visitor);
        }
      }
    }
  }

  /** Returns false if the port threw. */
  private boolean sweepAround(int observer, double radius, double spread, Bodies.Visitor visitor) {
    shared = spread > 0;
    sweepRadius = radius + spread;
    centre.set(observers.x(observer), observers.y(observer), observers.z(observer), 0, 0);
    try {
      bodies.near(centre.x(), centre.y(), centre.z(), observers.sphereRadius(sweepRadius), visitor);
      return true;
    } catch (Throwable thrown) {
      faults.hold(thrown);
      return false;
    }
  }

  private boolean locateQuietly(long observer) {
    try {
      return bodies.locate(observer, pose);
    } catch (RuntimeException reportedByEveryTick) {
      return false;
    }
  }

  private boolean lift(long entity, double x, double y, double z) {
    double distance = observers.distance(x - centre.x(), y - centre.y(), z - centre.z());
    if (distance <= sweepRadius) {
      Detail detail = distance <= fullRadius ? Detail.FULL : Detail.REDUCED;
      if (shared && detail != Detail.FULL) {
        detail = tierAt(x, y, z, Detail.BACKGROUND);
      }
      if (detail == Detail.FULL && isLimited()) {
        // The ranking decides, and not the order in which the host shows bodies.
        detail = Detail.REDUCED;
      }
      requireNonNull(promotions).lift(entity, detail);
    }
    return true;
  }

  /**
   * An agent that is FULL counts as nearer by the margin, so that two don't keep changing places.
   */
  private boolean rank(long entity, double x, double y, double z) {
    if (observers.distance(x - centre.x(), y - centre.y(), z - centre.z()) <= sweepRadius) {
      double margin = requireNonNull(promotions).isFull(entity) ? MARGIN : 1;
      double distance = observers.nearest(x, y, z, 0) / margin;
      if (distance <= fullRadius) {
        ranking.add(entity, distance);
      }
    }
    return true;
  }

  private boolean isLimited() {
    return fullLimit != Integer.MAX_VALUE;
  }

  private Detail tierAt(double x, double y, double z, Detail current) {
    double full = current == Detail.FULL ? fullRadius * MARGIN : fullRadius;
    double nearest = observers.nearest(x, y, z, full);
    if (nearest <= full) {
      return Detail.FULL;
    }
    double reduced = current == Detail.BACKGROUND ? reducedRadius : reducedRadius * MARGIN;
    return nearest <= reduced ? Detail.REDUCED : Detail.BACKGROUND;
  }

  private static boolean comesRound(long from, long to, long period) {
    return from / period != to / period;
  }
}
