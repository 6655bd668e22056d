package dev.bestir.world.internal.detail;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.PortFaults;
import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * A spatial hash of where the observers were at the start of the tick. Its squares are twice as
 * wide as the furthest distance that matters, so finding the nearest observer reads four short
 * lists.
 */
public final class ObserverGrid {
  /** Observers in one square of this side form a cluster, which one of them sweeps for. */
  private static final double CLUSTER_SIDE = 16;

  private static final int END = -1;

  private final LongArrayList entities = new LongArrayList();
  private final Pose pose = new Pose();
  private final double side;
  private double[] xs = {};
  private double[] ys = {};
  private double[] zs = {};
  private long[] ids = {};
  private int[] next = {};
  private int[] heads = {END};
  private int size;
  private double heightWeight;

  public ObserverGrid(double furthest) {
    // A whole number of clusters, so that each lies in one square.
    side = Math.ceil(2 * furthest / CLUSTER_SIDE) * CLUSTER_SIDE;
  }

  public void set(long entity, boolean observing) {
    int index = entities.binarySearch(entity);
    if (observing && index < 0) {
      entities.addAtIndex(-index - 1, entity);
    } else if (!observing && index >= 0) {
      entities.removeAtIndex(index);
    }
  }

  /** Sets what a cell of height counts as in a distance. At first it is nothing. */
  public void setHeightWeight(double weight) {
    heightWeight = weight;
  }

  /** Returns the horizontal distance or the weighted vertical one, whichever is greater. */
  public double distance(double dx, double dy, double dz) {
    return Math.sqrt(squared(dx, dy, dz));
  }

  /** Returns the radius of a sphere that holds all within a distance, if height counts. */
  public double sphereRadius(double distance) {
    return heightWeight == 0 ? distance : length(distance, distance / heightWeight);
  }

  public long[] entities() {
    return entities.toArray();
  }

  /** Finds the observers. One for which the port throws has no body this time. */
  public void locate(Bodies bodies, PortFaults faults) {
    int count = entities.size();
    if (count > ids.length) {
      int room = 2 * Integer.highestOneBit(count);
      xs = Arrays.copyOf(xs, room);
      ys = Arrays.copyOf(ys, room);
      zs = Arrays.copyOf(zs, room);
      next = Arrays.copyOf(next, room);
      int[] lists = new int[4 * room];
      ids = new long[room];
      heads = lists;
    }
    Arrays.fill(heads, END);
    size = 0;
    // A copy, since the port may add or remove an observer.
    for (int i = 0; i < count; i++) {
      ids[i] = entities.get(i);
    }
    for (int i = 0; i < count; i++) {
      try {
        // NaN would spoil the distances to the other observers in its list.
        if (bodies.locate(ids[i], pose) && Double.isFinite(squared(pose.x(), pose.y(), pose.z()))) {
          add(ids[i]);
        }
      } catch (Throwable thrown) {
        faults.hold(thrown);
      }
    }
  }

  private void add(long entity) {
    int list = listAt(pose.x(), pose.z());
    xs[size] = pose.x();
    ys[size] = pose.y();
    zs[size] = pose.z();
    ids[size] = entity;
    next[size] = heads[list];
    heads[list] = size++;
  }

  /** Returns how many have bodies. They are numbered from 0. */
  public int size() {
    return size;
  }

  public double x(int observer) {
    return xs[observer];
  }

  public double y(int observer) {
    return ys[observer];
  }

  public double z(int observer) {
    return zs[observer];
  }

  /** Returns a number of milliseconds that spreads the observers' sweeps over time. */
  public long phase(int observer) {
    return (ids[observer] * 0x9e3779b97f4a7c15L) >>> 44;
  }

  /** Returns the distance to the nearest, or to any that is near enough. Far ones may be missed. */
  public double nearest(double x, double y, double z, double enough) {
    double least = Double.POSITIVE_INFINITY;
    int west = floor(x / side - 0.5);
    int north = floor(z / side - 0.5);
    for (int corner = 0; corner < 4; corner++) {
      int list = listOf(west + (corner & 1), north + (corner >> 1));
      for (int i = heads[list]; i != END; i = next[i]) {
        least = Math.min(least, squared(xs[i] - x, ys[i] - y, zs[i] - z));
        if (least < enough * enough) {
          return Math.sqrt(least);
        }
      }
    }
    return Math.sqrt(least);
  }

  /**
   * Returns the distance from an observer to the furthest in its cluster, or -1 if another observer
   * sweeps for that cluster.
   */
  public double clusterRadius(int observer) {
    double x = xs[observer];
    double z = zs[observer];
    double spread = 0;
    for (int i = heads[listAt(x, z)]; i != END; i = next[i]) {
      if (shareCluster(i, observer)) {
        if (i > observer) {
          return -1;
        }
        spread = Math.max(spread, distance(xs[i] - x, ys[i] - ys[observer], zs[i] - z));
      }
    }
    return spread;
  }

  public boolean shareCluster(int one, int other) {
    return Math.floor(xs[one] / CLUSTER_SIDE) == Math.floor(xs[other] / CLUSTER_SIDE)
        && Math.floor(zs[one] / CLUSTER_SIDE) == Math.floor(zs[other] / CLUSTER_SIDE)
        && (heightWeight == 0
            || Math.floor(ys[one] * heightWeight / CLUSTER_SIDE)
                == Math.floor(ys[other] * heightWeight / CLUSTER_SIDE));
  }

  private double squared(double dx, double dy, double dz) {
    double across = dx * dx + dz * dz;
    return heightWeight == 0 ? across : Math.max(across, dy * heightWeight * dy * heightWeight);
  }

  private int listAt(double x, double z) {
    return listOf(floor(x / side), floor(z / side));
  }

  private int listOf(int squareX, int squareZ) {
    int hash = squareX * 0x9E3779B1 + squareZ * 0x85EBCA6B;
    return (hash ^ (hash >>> 15)) & (heads.length - 1);
  }
}
