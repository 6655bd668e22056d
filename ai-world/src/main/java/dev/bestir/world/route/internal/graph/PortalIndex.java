package dev.bestir.world.route.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.internal.move.MoveCosts;
import dev.bestir.world.route.internal.move.PortalEdge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;

/** The portals that one kind of body can use, by tile, in an order that only their ids decide. */
public final class PortalIndex {
  public final List<PortalEdge> shortcuts = new ArrayList<>();
  private final LongObjectHashMap<List<PortalEdge>> leaving = new LongObjectHashMap<>();
  private final LongObjectHashMap<List<PortalEdge>> entering = new LongObjectHashMap<>();

  boolean isEmpty() {
    return leaving.isEmpty();
  }

  List<PortalEdge> leaving(NavTile tile) {
    return Objects.requireNonNullElse(leaving.get(tile.key()), List.of());
  }

  List<PortalEdge> entering(NavTile tile) {
    return Objects.requireNonNullElse(entering.get(tile.key()), List.of());
  }

  /** Returns the id of the cheapest portal from one cell to another. */
  public int cheapest(NavTile tile, long from, long to) {
    PortalEdge best = null;
    List<PortalEdge> all = leaving(tile);
    for (int i = 0; i < all.size(); i++) {
      PortalEdge next = all.get(i);
      if (next.from() == from && next.to() == to && (best == null || next.cost() < best.cost())) {
        best = next;
      }
    }
    return requireNonNull(best).portal();
  }

  void add(Portal portal) {
    int cost = MoveCosts.of(portal.cost());
    add(new PortalEdge(portal.id(), portal.from(), portal.to(), cost));
    if (portal.isTwoWay()) {
      add(new PortalEdge(portal.id(), portal.to(), portal.from(), cost));
    }
  }

  private void add(PortalEdge edge) {
    List<PortalEdge> fromTile = leaving.getIfAbsentPut(keyOf(edge.from()), ArrayList::new);
    fromTile.add(edge);
    fromTile.sort(Comparator.comparingInt(PortalEdge::portal));
    entering.getIfAbsentPut(keyOf(edge.to()), ArrayList::new).add(edge);
    if (edge.isShortcut()) {
      shortcuts.add(edge);
    }
  }

  void remove(Portal portal) {
    Predicate<PortalEdge> isIt = edge -> edge.portal() == portal.id();
    shortcuts.removeIf(isIt);
    for (LongObjectHashMap<List<PortalEdge>> byTile : List.of(leaving, entering)) {
      for (long key : new long[] {keyOf(portal.from()), keyOf(portal.to())}) {
        List<PortalEdge> list = byTile.get(key);
        if (list != null && list.removeIf(isIt) && list.isEmpty()) {
          byTile.remove(key);
        }
      }
    }
  }

  private static long keyOf(long cell) {
    return NavTile.key(Cells.x(cell), Cells.y(cell), Cells.z(cell));
  }
}
