package dev.bestir.world;

import static dev.bestir.world.internal.body.Coordinates.length;
import static java.util.Objects.requireNonNull;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.world.internal.body.PortFaults;
import dev.bestir.world.internal.detail.ObserverGrid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses tiers by the horizontal distance to the nearest observer. An agent rises on coming within
 * a radius, and falls only an eighth beyond it. One that an observer comes near is FULL within 1 s.
 * It serves one engine, and follows that engine's rule on threads.
 *
 * <p>It has no state but its observers: their order and history don't matter, so a host restores it
 * by adding them again.
 */
public final class DistanceDetail implements DetailPolicy, Lens {
  private static final double MARGIN = 1.125;
  private static final long SWEEP_MILLIS = 750;

  /** The wide ring is swept on every fourth sweep. */
  private static final long WIDE_SWEEP_MILLIS = 4 * SWEEP_MILLIS;

  private final Bodies bodies;
  private final double fullRadius;
  private final double reducedRadius;
  private final ObserverGrid observers;
  private final Pose pose = new Pose();
  private final Pose centre = new Pose();
  private final PortFaults faults = new PortFaults();
  private final Bodies.Visitor lifter = this::lift;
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

  @Override
  public Detail choose(long entity, Detail current) {
    if (!bodies.locate(entity, pose)) {
      return Detail.BACKGROUND;
    }
    return tierAt(pose.x(), pose.z(), current);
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
                  : fullRadius);
        }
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
  private void sweep(int observer, double radius) {
    double spread = observers.clusterRadius(observer);
    if (spread >= 0 && !sweepAround(observer, radius, spread)) {
      for (int other = 0; other < observer; other++) {
        if (observers.shareCluster(other, observer)) {
          sweepAround(other, radius, 0);
        }
      }
    }
  }

  /** Returns false if the port threw. */
  private boolean sweepAround(int observer, double radius, double spread) {
    shared = spread > 0;
    sweepRadius = radius + spread;
    centre.set(observers.x(observer), observers.y(observer), observers.z(observer), 0, 0);
    try {
      bodies.near(centre.x(), centre.y(), centre.z(), sweepRadius, lifter);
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
    double distance = length(x - centre.x(), z - centre.z());
    if (distance <= sweepRadius) {
      Detail detail = distance <= fullRadius ? Detail.FULL : Detail.REDUCED;
      if (shared && detail != Detail.FULL) {
        detail = tierAt(x, z, Detail.BACKGROUND);
      }
      requireNonNull(promotions).lift(entity, detail);
    }
    return true;
  }

  private Detail tierAt(double x, double z, Detail current) {
    double full = current == Detail.FULL ? fullRadius * MARGIN : fullRadius;
    double nearest = observers.nearest(x, z, full);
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
