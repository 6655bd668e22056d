package dev.bestir.world.route.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Portal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;

/** The portals that one kind of body can use, by tile, in an order that only their ids decide. */
final class Crossings {
  final List<Crossing> shortcuts = new ArrayList<>();
  private final LongObjectHashMap<List<Crossing>> leaving = new LongObjectHashMap<>();
  private final LongObjectHashMap<List<Crossing>> entering = new LongObjectHashMap<>();

  boolean isEmpty() {
    return leaving.isEmpty();
  }

  List<Crossing> leaving(Tile tile) {
    return Objects.requireNonNullElse(leaving.get(tile.key()), List.of());
  }

  List<Crossing> entering(Tile tile) {
    return Objects.requireNonNullElse(entering.get(tile.key()), List.of());
  }

  /** Returns the id of the cheapest portal from one cell to another. */
  int cheapest(Tile tile, long from, long to) {
    Crossing best = null;
    List<Crossing> all = leaving(tile);
    for (int i = 0; i < all.size(); i++) {
      Crossing next = all.get(i);
      if (next.from() == from && next.to() == to && (best == null || next.cost() < best.cost())) {
        best = next;
      }
    }
    return requireNonNull(best).portal();
  }

  void add(Portal portal) {
    int cost = Costs.of(portal.cost());
    add(new Crossing(portal.id(), portal.from(), portal.to(), cost));
    if (portal.isTwoWay()) {
      add(new Crossing(portal.id(), portal.to(), portal.from(), cost));
    }
  }

  private void add(Crossing crossing) {
    List<Crossing> fromTile = leaving.getIfAbsentPut(keyOf(crossing.from()), ArrayList::new);
    fromTile.add(crossing);
    fromTile.sort(Comparator.comparingInt(Crossing::portal));
    entering.getIfAbsentPut(keyOf(crossing.to()), ArrayList::new).add(crossing);
    if (crossing.isShortcut()) {
      shortcuts.add(crossing);
    }
  }

  void remove(Portal portal) {
    Predicate<Crossing> isIt = crossing -> crossing.portal() == portal.id();
    shortcuts.removeIf(isIt);
    for (LongObjectHashMap<List<Crossing>> byTile : List.of(leaving, entering)) {
      for (long key : new long[] {keyOf(portal.from()), keyOf(portal.to())}) {
        List<Crossing> list = byTile.get(key);
        if (list != null && list.removeIf(isIt) && list.isEmpty()) {
          byTile.remove(key);
        }
      }
    }
  }

  private static long keyOf(long cell) {
    return Tile.key(Cells.x(cell), Cells.y(cell), Cells.z(cell));
  }
}
