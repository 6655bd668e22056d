package dev.bestir.world.route;

import dev.bestir.world.route.internal.cell.LineOfSight;
import dev.bestir.world.route.internal.graph.NavGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A terrain and its portals, ready for routes and sight. One caller at a time, for the map and all
 * of its routers and searches.
 *
 * <p>What it learns of the terrain is kept by tiles of 32 by 32 cells, read when first needed and
 * again after a change. No answer and no count of steps depends on what has been read so far.
 */
public final class RouteMap {
  private final Terrain terrain;
  private final LineOfSight sight;
  private final Map<Integer, Portal> portals = new TreeMap<>();
  private final List<Router> routers = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private long version;

  /** Makes a map of a terrain, and watches it for changes. */
  public RouteMap(Terrain terrain) {
    this.terrain = terrain;
    sight = new LineOfSight(terrain);
    terrain.watch(this::changed);
  }

  /** Returns the terrain. */
  public Terrain terrain() {
    return terrain;
  }

  /** Returns the router for a kind of body: the same one for equal abilities. Keep it. */
  public Router router(Abilities abilities) {
    NavGraph graph = null;
    for (Router router : routers) {
      if (router.abilities().equals(abilities)) {
        return router;
      }
      if (router.graph.canBeSharedWith(abilities)) {
        graph = router.graph;
      }
    }
    boolean first = graph == null;
    if (graph == null) {
      graph = new NavGraph(terrain, sight, abilities);
      portals.values().forEach(graph::add);
    }
    Router router = new Router(abilities, graph, first);
    routers.add(router);
    return router;
  }

  /**
   * Whether nothing solid or unloaded lies between two points. The cells that hold the points don't
   * count, so a wall can be seen. No ray slips between blocks that touch at an edge.
   */
  public boolean canSee(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return sight.isClear(fromX, fromY, fromZ, toX, toY, toZ);
  }

  /**
   * Reports that cells in a box, both corners included, have changed, loaded or unloaded. A terrain
   * that tells its watchers needs no such call.
   *
   * @throws IllegalArgumentException if a minimum is above its maximum
   */
  public void changed(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    if (minX > maxX || minY > maxY || minZ > maxZ) {
      throw new IllegalArgumentException("A changed box needs its lowest corner first");
    }
    version++;
    for (int i = 0; i < routers.size(); i++) {
      if (routers.get(i).ownsGraph) {
        routers.get(i).graph.changed(minX, minY, minZ, maxX, maxY, maxZ);
      }
    }
    tellListeners();
  }

  /** Has the code run after each later change to terrain or portals, once searches know of it. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /**
   * Counts the changes to terrain and portals since this map was made. Compare it to learn whether
   * anything changed; it is not part of a save.
   */
  public long version() {
    return version;
  }

  /**
   * Adds a portal.
   *
   * @throws IllegalArgumentException if its id is taken, or the terrain is flat and its y is not 0
   */
  public void addPortal(Portal portal) {
    if (terrain.isFlat() && (Cells.y(portal.from()) != 0 || Cells.y(portal.to()) != 0)) {
      throw new IllegalArgumentException("Portal " + portal.id() + " leaves a flat world's y = 0");
    }
    if (portals.putIfAbsent(portal.id(), portal) != null) {
      throw new IllegalArgumentException("There is already a portal " + portal.id());
    }
    version++;
    forEachGraph(graph -> graph.add(portal));
    tellListeners();
  }

  /** Removes a portal, and returns whether there was one with that id. */
  public boolean removePortal(int id) {
    Portal portal = portals.remove(id);
    if (portal != null) {
      version++;
      forEachGraph(graph -> graph.remove(portal));
      tellListeners();
    }
    return portal != null;
  }

  /**
   * Returns a copy of the portals, by id. Adding them to a new map, in any order, restores them.
   */
  public List<Portal> portals() {
    return List.copyOf(portals.values());
  }

  /** Frees what has been read of the terrain, as after much has unloaded. No answer changes. */
  public void trim() {
    forEachGraph(NavGraph::trim);
  }

  private void tellListeners() {
    for (int i = 0; i < listeners.size(); i++) {
      listeners.get(i).run();
    }
  }

  private void forEachGraph(Consumer<NavGraph> action) {
    routers.stream().filter(router -> router.ownsGraph).forEach(r -> action.accept(r.graph));
  }
}
