package dev.bestir.world.route.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.internal.cell.CellPacking;
import java.util.ArrayList;
import java.util.List;

/**
 * 256 by 256 columns of the world, the coarse level of {@link RegionConnectivity}. The regions that
 * reach each other without leaving the sector form a <em>cluster</em>. A cluster is linked to the
 * regions just outside, and stays valid when other sectors change.
 */
final class NavSector {
  private static final int SHIFT = 8;

  private final List<Cluster> clusters = new ArrayList<>();
  private int count;

  /** Whether the sector is queued to be gathered again. */
  boolean queued;

  /** Regions with this stamp have a valid cluster. Those being gathered have a later one. */
  private long stamp = 1;

  private long lastMark = 1;

  private static final class Cluster extends UnionFindNode {
    private NavRegion sample;

    Cluster(NavRegion sample) {
      this.sample = sample;
    }

    @Override
    NavRegion sample() {
      return sample;
    }
  }

  static long key(int x, int z) {
    return CellPacking.pack(x >> SHIFT, 0, z >> SHIFT);
  }

  /** Drops the clusters, and returns whether there were any. */
  boolean expire() {
    boolean had = count > 0;
    stamp = ++lastMark;
    count = 0;
    return had;
  }

  /** Gathers the clusters that questions have needed before. {@code members} is scratch space. */
  void regather(NavTileCache tiles, List<NavRegion> members) {
    for (int i = 0; i < clusters.size(); i++) {
      NavRegion sample = clusters.get(i).sample;
      tiles.refresh(sample.tile);
      if (sample.index < sample.tile.regions.count()) {
        clusterOf(sample, tiles, members);
      }
    }
  }

  /** Returns the cluster of one of this sector's regions. {@code members} is scratch space. */
  UnionFindNode clusterOf(NavRegion region, NavTileCache tiles, List<NavRegion> members) {
    if (region.clusterStamp != stamp) {
      if (count == clusters.size()) {
        clusters.add(new Cluster(region));
      }
      Cluster cluster = clusters.get(count);
      cluster.sample = region;
      gather(cluster, tiles, members);
      count++;
      for (int i = 0; i < members.size(); i++) {
        members.get(i).cluster = cluster;
        members.get(i).clusterStamp = stamp;
      }
      members.clear();
    }
    return requireNonNull(region.cluster);
  }

  private void gather(Cluster cluster, NavTileCache tiles, List<NavRegion> members) {
    long mark = ++lastMark;
    cluster.unlink();
    cluster.sample.clusterStamp = mark;
    members.clear();
    members.add(cluster.sample);
    for (int i = 0; i < members.size(); i++) {
      NavRegion member = members.get(i);
      tiles.link(member.tile);
      for (int link = 0; link < member.twoWayLinks; link++) {
        NavRegion next = member.links[link];
        if (next.tile.sector != this) {
          cluster.link(next, true);
        } else if (next.clusterStamp != mark) {
          next.clusterStamp = mark;
          members.add(next);
        }
      }
    }
  }
}
