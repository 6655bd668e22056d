package dev.bestir.recast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.Poly;
import org.recast4j.detour.QueryFilter;

/**
 * Says without a search whether one polygon leads to another. An island is a set of polygons that
 * are joined by their edges. Each off-mesh link is an island too, since it may lead only one way.
 */
final class MeshIslands {
  private static final int NONE = -1;

  private final NavMesh mesh;
  private final QueryFilter filter;
  private final LongIntHashMap islands = new LongIntHashMap();

  /** For each island, the polygons of other islands that it leads to. */
  private final List<long[]> exits = new ArrayList<>();

  /** For each island that has been asked about, all that can be reached from it. */
  private final IntObjectHashMap<BitSet> reached = new IntObjectHashMap<>();

  MeshIslands(NavMesh mesh, QueryFilter filter) {
    this.mesh = mesh;
    this.filter = filter;
    for (int i = 0; i < mesh.getMaxTiles(); i++) {
      MeshTile tile = mesh.getTile(i);
      for (int j = 0; tile.data != null && j < tile.data.header.polyCount; j++) {
        long polygon = mesh.getPolyRefBase(tile) | j;
        if (!islands.containsKey(polygon) && filter.passFilter(polygon, tile, tile.data.polys[j])) {
          flood(polygon);
        }
      }
    }
  }

  boolean leads(long from, long to) {
    int start = islands.getIfAbsent(from, NONE);
    int end = islands.getIfAbsent(to, NONE);
    if (start == NONE || end == NONE) {
      throw new IllegalStateException("The navmesh has changed: call NavMeshHost.meshChanged()");
    }
    if (start != end && !reached.containsKey(start)) {
      reached.put(start, reachedFrom(start));
    }
    return start == end || reached.get(start).get(end);
  }

  private void flood(long seed) {
    int island = exits.size();
    LongArrayList leaving = new LongArrayList();
    LongArrayList open = LongArrayList.newListWith(seed);
    islands.put(seed, island);
    while (open.notEmpty()) {
      var here = mesh.getTileAndPolyByRef(open.removeAtIndex(open.size() - 1)).result;
      MeshTile tile = here.first;
      int link = tile.polyLinks[here.second.index];
      for (; link != NavMesh.DT_NULL_LINK; link = tile.links.get(link).next) {
        long next = tile.links.get(link).ref;
        var there = mesh.getTileAndPolyByRef(next).result;
        if (there == null || !filter.passFilter(next, there.first, there.second)) {
          continue;
        }
        if (isGround(here.second) && isGround(there.second) && !islands.containsKey(next)) {
          islands.put(next, island);
          open.add(next);
        } else if (islands.getIfAbsent(next, NONE) != island) {
          leaving.add(next);
        }
      }
    }
    exits.add(leaving.toArray());
  }

  private BitSet reachedFrom(int start) {
    BitSet found = new BitSet();
    IntArrayList open = IntArrayList.newListWith(start);
    while (open.notEmpty()) {
      int island = open.removeAtIndex(open.size() - 1);
      if (!found.get(island)) {
        found.set(island);
        Arrays.stream(exits.get(island)).forEach(exit -> open.add(islands.get(exit)));
      }
    }
    return found;
  }

  static boolean isGround(Poly polygon) {
    return polygon.getType() == Poly.DT_POLYTYPE_GROUND;
  }
}
