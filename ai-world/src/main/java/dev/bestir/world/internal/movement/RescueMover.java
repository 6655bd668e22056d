package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.tree.Table;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.SpotPicker;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.BodyTurner;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.PortFaults;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.route.Move;
import org.jspecify.annotations.Nullable;

/**
 * Gets bodies out of where they can't be, whatever their agents are doing. One that is inside
 * something, or off the host's mesh, is teleported to the nearest place. One that is stranded, as
 * in deep water, rises to the surface and strides to the nearest shore. Its walk waits for that.
 */
public final class RescueMover {
  public static final Service<RescueMover> SERVICE = Service.of(RescueMover.class);

  private static final Cell.OfLong WHO = Cell.ofEntity("who");
  private static final Cell.OfLong SHORE = Cell.ofPlace("shore");
  private static final Cell.OfInt SURFACE = Cell.ofInt("surface");

  /** When a body that the host's physics holds up is put on its shore instead. */
  private static final Cell.OfLong DUE = Cell.ofTime("due");

  public static final Table TABLE = Table.of("stranded", 4_096, WHO, SHORE, SURFACE, DUE).perZone();

  private static final long GRACE_MILLIS = 3_000;

  /** How near its shore a body rises out of the water. */
  private static final double BANK = 1.1;

  private static final double OFF_THE_MESH = 0.5;
  private static final double MESH_RADIUS = 8;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final @Nullable SpotPicker picker;
  private final boolean byTerrain;
  private final PortFaults faults = new PortFaults();
  private final ShoreFinder shores = new ShoreFinder();
  private final Pose at = new Pose();
  private final Pose spot = new Pose();

  /** {@code byTerrain} is false where only a host's navigator moves bodies, by rules of its own. */
  public RescueMover(
      Bodies bodies, WorldGeometry geometry, @Nullable SpotPicker picker, boolean byTerrain) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.picker = picker;
    this.byTerrain = byTerrain;
  }

  /** Returns the rescue mover of the context's engine. */
  public static RescueMover of(Context context) {
    return context.service(SERVICE);
  }

  /** Whether the agent's body is on its way to a shore. */
  public static boolean isMoving(Context agent) {
    return TABLE.find(agent, WHO, agent.entity()) >= 0;
  }

  /** Starts to get the agent's body out if it needs that, and returns whether it has a way out. */
  public boolean check(Context agent) {
    if (!bodies.locate(agent.entity(), at)) {
      return false;
    }
    Footing footing = byTerrain ? geometry.footing(agent) : null;
    if (footing == null) {
      return picker != null && !agent.isMoving() && returnToMesh(agent, picker);
    }
    return switch (footing.hazardAt(at)) {
      case NONE -> false;
      case EMBEDDED -> teleport(agent, footing, ExitFinder.nearest(footing, at));
      case STRANDED -> isMoving(agent) || headForShore(agent, footing);
    };
  }

  /** Frees a body that fits where it is, but can get to no cell from which routes start. */
  boolean unwedge(Context agent, Footing footing) {
    if (!bodies.locate(agent.entity(), at)) {
      return false;
    }
    long exit = ExitFinder.nearest(footing, at);
    return Places.distance(Poses.place(at), exit) <= 1 + 2 * footing.halfWidth()
        && footing.goalCell(exit) != Key.NONE
        && teleport(agent, footing, footing.placeIn(footing.goalCell(exit)));
  }

  /** Moves every stranded body. If the host throws for one, the others go on. */
  public void tick(Context zone) {
    for (int row = TABLE.size(zone) - 1; row >= 0; row--) {
      boolean goesOn = false;
      try {
        long entity = TABLE.get(zone, row, WHO);
        Context agent = entity == Key.NONE ? null : zone.other(entity);
        goesOn = agent != null && agent.has(BodySpec.FIELD) && stride(zone, agent, row);
      } catch (Throwable thrown) {
        faults.hold(thrown);
      }
      if (!goesOn) {
        TABLE.remove(zone, row);
      }
    }
    faults.rethrow();
  }

  private boolean returnToMesh(Context agent, SpotPicker mesh) {
    if (!mesh.nearestSpot(agent.entity(), at.x(), at.y(), at.z(), MESH_RADIUS, spot)
        || geometry.distance(at, spot.x(), spot.y(), spot.z()) <= OFF_THE_MESH) {
      return false;
    }
    teleport(agent, spot.x(), spot.y(), spot.z());
    return true;
  }

  private boolean headForShore(Context agent, Footing footing) {
    int surface = ShoreFinder.surface(footing, at);
    long shore = shores.find(footing, at, surface);
    int row = shore == Key.NONE ? -1 : TABLE.add(agent);
    if (row >= 0) {
      double way = Places.distance(Poses.place(at), shore) + surface - Poses.level(at) + 1;
      long millis = (long) (way * 1000 / BodySpec.of(agent).speed());
      TABLE.set(agent, row, WHO, agent.entity());
      TABLE.set(agent, row, SHORE, shore);
      TABLE.set(agent, row, SURFACE, surface);
      TABLE.set(agent, row, DUE, agent.now() + millis + GRACE_MILLIS);
    }
    return row >= 0;
  }

  /** Returns whether the body has further to go. */
  private boolean stride(Context zone, Context agent, int row) {
    Footing footing = geometry.footing(agent);
    if (footing == null || !bodies.locate(agent.entity(), at)) {
      return false;
    }
    long shore = TABLE.get(zone, row, SHORE);
    if (footing.hazardAt(at) == Footing.Hazard.NONE && footing.settle(at)) {
      release(agent);
      return false;
    }
    if (zone.now() >= TABLE.get(zone, row, DUE)) {
      teleport(agent, footing, shore);
      return false;
    }
    double dx = Places.x(shore) - at.x();
    double dz = Places.z(shore) - at.z();
    double across = length(dx, dz);
    double end = footing.heightOf(shore, at);
    double crossing = Math.max(Math.min(at.y(), end), TABLE.get(zone, row, SURFACE));
    double height = across <= BANK + footing.halfWidth() ? Math.max(crossing, end) : crossing;
    double reach = BodySpec.of(agent).speed() * (double) zone.elapsedMillis() / 1000;
    double dy = footing.flat ? 0 : (across < 0.01 ? end : height) - at.y();
    if (dy > 0.01 || across < 0.01) {
      Poses.setPosition(at, at.x(), at.y() + Math.max(-reach, Math.min(reach, dy)), at.z());
    } else {
      double share = Math.min(1, reach / across);
      Poses.setPosition(at, at.x() + dx * share, at.y(), at.z() + dz * share);
      BodyTurner.turn(true, at, dx, dz, zone.elapsedMillis());
    }
    bodies.move(agent.entity(), at, Move.SWIM);
    return true;
  }

  private boolean teleport(Context agent, Footing footing, long place) {
    if (place != Key.NONE) {
      teleport(agent, Places.x(place), footing.heightOf(place, at), Places.z(place));
    }
    return place != Key.NONE;
  }

  private void teleport(Context agent, double x, double y, double z) {
    Poses.setPosition(at, x, y, z);
    bodies.move(agent.entity(), at, Move.TELEPORT);
    release(agent);
  }

  /** What failed while the body was caught may work now. */
  private static void release(Context agent) {
    agent.reconsider();
    agent.stir();
  }
}
