package dev.bestir.world.route;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.cell.DeferredThrows;
import dev.bestir.world.route.internal.cell.LineOfSight;
import dev.bestir.world.route.internal.cell.WeakWatcher;
import dev.bestir.world.route.internal.graph.NavGraph;
import dev.bestir.world.route.internal.shape.PlainVoxels;
import dev.bestir.world.route.internal.voxel.VoxelLinks;
import dev.bestir.world.route.internal.voxel.VoxelMoves;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A terrain and its portals, ready for routes and sight. One caller at a time, for the map and all
 * of its routers and searches.
 *
 * <p>What it learns of a plain terrain is kept by tiles of 32 by 32 cells, read when first needed
 * and again after a change. No answer and no count of steps depends on what has been read so far.
 */
public final class RouteMap {
  /** What any change takes to repair, as search steps that take about as long. */
  private static final int FLAT_CHANGE_STEPS = 32;

  private static final int VOXEL_CHANGE_STEPS = 256;
  private static final int CELLS_READ_IN_A_STEP = 4;

  /** Bodies stand on few of the levels of a tall change, such as a chunk. */
  private static final int MOST_LEVELS_COUNTED = 4;

  private final Terrain terrain;
  private final boolean flat;
  private final LineOfSight sight;
  private final LineOfSight reach;
  private final Terrain.Watcher watcher = this::changed;
  private final WeakWatcher weakWatcher = new WeakWatcher(watcher);
  private final IntObjectHashMap<Portal> portals = new IntObjectHashMap<>();
  private final Map<Abilities, Router> routers = new HashMap<>();
  private final VoxelLinks links = new VoxelLinks();
  private final CellBox change = new CellBox();

  /** Bodies that meet the terrain alike share a graph. */
  private final List<NavGraph> graphs = new ArrayList<>();

  private final List<Runnable> listeners = new ArrayList<>();

  /** Replaced and never changed, since a listener may add another. */
  private List<WeakReference<IntConsumer>> repairers = List.of();

  private List<WeakReference<Terrain.Watcher>> cellWatchers = List.of();

  /** The maps that {@link #seenFrom} has made, which are told of this one's changes. */
  private final List<ShiftedMap> shifted = new ArrayList<>(0);

  private long version;

  /**
   * Makes a map of a terrain, and watches it for changes. The terrain doesn't keep it alive.
   *
   * @throws IllegalArgumentException if a {@link ShapedTerrain} says that it is flat
   */
  public RouteMap(Terrain terrain) {
    this.terrain = terrain;
    flat = terrain.isFlat();
    if (flat && terrain instanceof ShapedTerrain) {
      throw new IllegalArgumentException("A ShapedTerrain has levels, so it can't be flat");
    }
    sight = new LineOfSight(terrain, false);
    reach = new LineOfSight(terrain, true);
    terrain.watch(weakWatcher);
  }

  /** Returns the terrain. */
  public Terrain terrain() {
    return terrain;
  }

  /**
   * Returns a map of the same terrain in which this cell is (0, 0, 0): the same one for the same
   * cell. It follows this map's changes and portals. A flat terrain stays at y = 0.
   */
  public RouteMap seenFrom(int x, int y, int z) {
    for (ShiftedMap other : shifted) {
      if (other.hasOrigin(x, y, z)) {
        return other.map;
      }
    }
    ShiftedMap made = new ShiftedMap(this, x, y, z);
    portals().forEach(made::addPortal);
    shifted.add(made);
    return made.map;
  }

  /** Returns the router for a kind of body: the same one for equal abilities. */
  public Router router(Abilities abilities) {
    Router router = routers.get(abilities);
    if (router == null) {
      router =
          new Router(
              abilities,
              flat,
              PlainVoxels.suitsTiles(terrain, abilities) ? graphFor(abilities) : null,
              new VoxelMoves(terrain, watcher, abilities, links));
      routers.put(abilities, router);
    }
    return router;
  }

  private NavGraph graphFor(Abilities abilities) {
    for (NavGraph graph : graphs) {
      if (graph.canBeSharedWith(abilities)) {
        return graph;
      }
    }
    NavGraph graph = new NavGraph(terrain, watcher, sight, abilities);
    portals().forEach(graph::add);
    graphs.add(graph);
    return graph;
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
   * As {@link #canSee}, for a blow. On a {@link ShapedTerrain} every box stops it, opaque or not.
   */
  public boolean canTouch(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return reach.isClear(fromX, fromY, fromZ, toX, toY, toZ);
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
    for (int i = 0; i < graphs.size(); i++) {
      graphs.get(i).changed(minX, minY, minZ, maxX, maxY, maxZ);
    }
    change.set(minX, flat ? 0 : minY, minZ, maxX, flat ? 0 : maxY, maxZ);
    links.paused.restartThoseAt(change);
    for (int i = 0; i < shifted.size(); i++) {
      shifted.get(i).changed(minX, minY, minZ, maxX, maxY, maxZ);
    }
    double levels = flat ? 1 : Math.min(MOST_LEVELS_COUNTED, 1.0 + maxY - minY);
    Throwable fault = null;
    List<WeakReference<Terrain.Watcher>> told = cellWatchers;
    for (int i = 0; i < told.size(); i++) {
      Terrain.Watcher cellWatcher = told.get(i).get();
      try {
        if (cellWatcher != null) {
          cellWatcher.changed(minX, flat ? 0 : minY, minZ, maxX, flat ? 0 : maxY, maxZ);
        }
      } catch (Throwable thrown) {
        fault = DeferredThrows.first(fault, thrown);
      }
    }
    tellListeners((1.0 + maxX - minX) * (1.0 + maxZ - minZ) * levels);
    DeferredThrows.rethrow(fault);
  }

  /**
   * Has the code run after each later change to terrain or portals, once searches know of it. The
   * map keeps the listener for good, and the terrain then keeps the map.
   */
  public void onChange(Runnable listener) {
    listeners.add(listener);
    weakWatcher.pin();
  }

  /**
   * Tells the listener, after each later change, about how many search steps' worth of time it
   * takes to {@link #repair} for one kind of body. That number depends on the change alone, and not
   * on what has been read. The map holds the listener weakly, so keep a reference to it.
   */
  public void onRepairNeeded(IntConsumer listener) {
    List<WeakReference<IntConsumer>> kept = new ArrayList<>(repairers);
    kept.removeIf(other -> other.refersTo(null));
    kept.add(new WeakReference<>(requireNonNull(listener)));
    repairers = kept;
  }

  /**
   * Tells the watcher of the box of each later change to the terrain, once searches know of it. The
   * map holds the watcher weakly, so keep a reference to it.
   */
  public void onCellsChanged(Terrain.Watcher cellWatcher) {
    List<WeakReference<Terrain.Watcher>> kept = new ArrayList<>(cellWatchers);
    kept.removeIf(other -> other.refersTo(null));
    kept.add(new WeakReference<>(requireNonNull(cellWatcher)));
    cellWatchers = kept;
  }

  /**
   * Does a share of the work that changes have left, so that no later question has to do it all at
   * once. No answer changes. An engine does this for its own map.
   *
   * @throws IllegalArgumentException unless the share is from 0 to 1
   */
  public void repair(double share) {
    if (!(share >= 0 && share <= 1)) {
      throw new IllegalArgumentException("A share is from 0 to 1, not " + share);
    }
    for (int i = 0; i < graphs.size(); i++) {
      graphs.get(i).repair.advance(share);
    }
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
    if (portals.containsKey(portal.id())) {
      throw new IllegalArgumentException("There is already a portal " + portal.id());
    }
    portals.put(portal.id(), portal);
    version++;
    graphs.forEach(graph -> graph.add(portal));
    links.add(portal);
    shifted.forEach(other -> other.addPortal(portal));
    tellListeners(0);
  }

  /** Removes a portal, and returns whether there was one with that id. */
  public boolean removePortal(int id) {
    Portal portal = portals.remove(id);
    if (portal != null) {
      version++;
      graphs.forEach(graph -> graph.remove(portal));
      links.remove(portal);
      shifted.forEach(other -> other.map.removePortal(id));
      tellListeners(0);
    }
    return portal != null;
  }

  /**
   * Returns a copy of the portals, by id. Adding them to a new map, in any order, restores them.
   */
  public List<Portal> portals() {
    return portals.values().stream().sorted(Comparator.comparingInt(Portal::id)).toList();
  }

  /** Returns the portal with this id, or null. */
  public @Nullable Portal portal(int id) {
    return portals.get(id);
  }

  /** Frees what has been read of the terrain, as after much has unloaded. No answer changes. */
  public void trim() {
    graphs.forEach(NavGraph::trim);
    shifted.forEach(other -> other.map.trim());
  }

  /** Tells every listener, even if one throws. */
  private void tellListeners(double cells) {
    int fixed = flat ? FLAT_CHANGE_STEPS : VOXEL_CHANGE_STEPS;
    // Nothing of a shaped terrain is cached, so there is nothing to repair.
    int steps =
        terrain instanceof ShapedTerrain
            ? 0
            : (int) Math.min(Integer.MAX_VALUE, fixed + cells / CELLS_READ_IN_A_STEP);
    List<WeakReference<IntConsumer>> told = repairers;
    Throwable fault = null;
    for (int i = 0; i < told.size(); i++) {
      IntConsumer repairer = told.get(i).get();
      try {
        if (repairer != null) {
          repairer.accept(steps);
        }
      } catch (Throwable thrown) {
        fault = DeferredThrows.first(fault, thrown);
      }
    }
    for (int i = 0; i < listeners.size(); i++) {
      try {
        listeners.get(i).run();
      } catch (Throwable thrown) {
        fault = DeferredThrows.first(fault, thrown);
      }
    }
    DeferredThrows.rethrow(fault);
  }
}
