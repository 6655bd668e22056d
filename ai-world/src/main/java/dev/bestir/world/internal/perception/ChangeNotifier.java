package dev.bestir.world.internal.perception;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.internal.body.PortFaults;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.frame.RangeGuard;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes what the host reports, and changes to the terrain, to the agents that they concern. */
public final class ChangeNotifier {
  public static final Service<ChangeNotifier> SERVICE = Service.of(ChangeNotifier.class);

  /** Whether the host said in this tick that it reports to this engine. */
  private static final Cell.OfBool HOST_REPORTS = Cell.ofBool("host_reports").perZone();

  /** Whether the terrain at its body has changed since it last sensed that. */
  public static final Cell.OfBool TERRAIN_CHANGED = Cell.ofBool("ground_changed").perAgent();

  /** How far a body reaches from its position, with room for a tall one. */
  private static final double BODY_MARGIN = 4;

  private final Context zone;
  private final RangeGuard bodies;
  private final @Nullable EnemyWatch enemies;
  private final PortFaults faults;
  private final Consumer<Context> onDisplaced;
  private final Bodies.Visitor onChangedTerrain = this::noteTerrain;

  /** The map holds this weakly, so that it doesn't keep a dropped engine. */
  private final Terrain.Watcher watcher = this::terrainChanged;

  /** {@code onDisplaced} is given each agent whose body something else has moved. */
  public ChangeNotifier(
      Context zone,
      RangeGuard bodies,
      WorldGeometry geometry,
      @Nullable Combat combat,
      Consumer<Context> onDisplaced) {
    this.zone = zone;
    this.bodies = bodies;
    this.onDisplaced = onDisplaced;
    faults = geometry.otherBodyFaults();
    enemies = combat == null ? null : new EnemyWatch(zone, bodies, combat, geometry.isFlat());
    RouteMap map = geometry.map();
    if (map != null) {
      map.onCellsChanged(watcher);
    }
  }

  public static ChangeNotifier of(Context context) {
    return context.service(SERVICE);
  }

  public static Cell[] cells() {
    return new Cell[] {HOST_REPORTS, TERRAIN_CHANGED, EnemyWatch.ALL_CLEAR, EnemyWatch.RANGE};
  }

  public static boolean hostReports(Context context) {
    return HOST_REPORTS.get(context);
  }

  public static boolean isSameBlock(double coordinate, double other) {
    return floor(coordinate / EnemyWatch.BLOCK) == floor(other / EnemyWatch.BLOCK);
  }

  /** Asks the host whether it reports. If it has stopped, everyone polls again. */
  public void beginTick() {
    if (enemies != null) {
      enemies.beginTick();
    }
    boolean reported = HOST_REPORTS.get(zone);
    boolean reports = false;
    try {
      reports = bodies.reportsTo(zone);
    } finally {
      HOST_REPORTS.set(zone, reports);
      if (reported && !reports) {
        zone.senseAgain();
      }
    }
  }

  public void restore() {
    if (enemies != null) {
      enemies.restore();
    }
  }

  /** Returns whether the agent has no enemy near, and will be told of the first that comes. */
  public boolean watchForEnemies(Context agent) {
    return hostReports(zone) && (enemies == null || enemies.watch(agent));
  }

  /** Tells an agent that its body has moved, unless the engine itself is moving it. */
  public void displaced(long entity) {
    if (!bodies.isMoving(entity)) {
      Context agent = zone.other(entity);
      if (agent != null && agent.has(TERRAIN_CHANGED)) {
        agent.senseAgain();
        onDisplaced.accept(agent);
      }
    }
  }

  public void announce(long entity) {
    if (enemies != null) {
      try {
        enemies.announce(entity);
      } catch (Throwable thrown) {
        faults.hold(thrown);
      }
    }
  }

  public void senseAgain(long entity) {
    Context agent = zone.other(entity);
    if (agent != null) {
      agent.senseAgain();
    }
  }

  public void senseAllAgain() {
    zone.senseAgain();
  }

  private void terrainChanged(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    if (hostReports(zone)) {
      double dx = (1.0 + maxX - minX) / 2;
      double dy = (1.0 + maxY - minY) / 2;
      double dz = (1.0 + maxZ - minZ) / 2;
      double radius = Math.sqrt(dx * dx + dy * dy + dz * dz) + BODY_MARGIN;
      bodies.near(minX + dx, minY + dy, minZ + dz, radius, onChangedTerrain);
    }
  }

  private boolean noteTerrain(long entity, double x, double y, double z) {
    Context agent = zone.other(entity);
    if (agent != null && agent.has(TERRAIN_CHANGED)) {
      TERRAIN_CHANGED.set(agent, true);
      agent.senseAgain();
    }
    return true;
  }
}
