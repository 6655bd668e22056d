package dev.bestir.world.route.internal.voxel;

import dev.bestir.world.route.Portal;
import dev.bestir.world.route.internal.graph.PausedSearches;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;

/** What all voxel searches on one map share: its portals by cell, and news of its changes. */
public final class VoxelLinks {
  public final PausedSearches paused = new PausedSearches();
  private final LongObjectHashMap<List<Portal>> byEnd = new LongObjectHashMap<>();

  public void add(Portal portal) {
    for (long end : new long[] {portal.from(), portal.to()}) {
      List<Portal> portals = byEnd.getIfAbsentPut(end, ArrayList::new);
      portals.add(portal);
      portals.sort(Comparator.comparingInt(Portal::id));
    }
    paused.restartAll();
  }

  public void remove(Portal portal) {
    for (long end : new long[] {portal.from(), portal.to()}) {
      List<Portal> portals = byEnd.get(end);
      if (portals.remove(portal) && portals.isEmpty()) {
        byEnd.remove(end);
      }
    }
    paused.restartAll();
  }

  /** Returns the portals with either end in a cell, by id. */
  List<Portal> at(long cell) {
    return Objects.requireNonNullElse(byEnd.get(cell), List.of());
  }
}
