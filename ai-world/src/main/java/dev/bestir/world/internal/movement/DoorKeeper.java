package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static java.util.Objects.requireNonNull;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.tree.Table;
import dev.bestir.world.Bodies;
import dev.bestir.world.Doors;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.route.Portal;
import org.jspecify.annotations.Nullable;

/**
 * Tells the host of the doors on a body's way. An agent keeps a row for each door that it has
 * announced, until its body has left that door behind.
 */
public final class DoorKeeper {
  public static final Service<DoorKeeper> SERVICE = Service.of(DoorKeeper.class);

  private static final Cell.OfLong DOOR = Cell.ofPlace("door");

  /** The widest body may be in a row of eight doors, and about to enter another. */
  public static final Table TABLE = Table.of("doors_entered", 16, DOOR).perAgent();

  /** How far a box must be from a door's cell to have left it behind. */
  private static final double CLEARANCE = 0.25;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final @Nullable Doors doors;
  private final Pose standing = new Pose();

  public DoorKeeper(Bodies bodies, WorldGeometry geometry, @Nullable Doors doors) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.doors = doors;
  }

  /** Returns the door keeper of the context's engine. */
  public static DoorKeeper of(Context context) {
    return context.service(SERVICE);
  }

  /** Whether the host hears of this body's doors. */
  boolean serves(@Nullable Footing footing) {
    return doors != null
        && footing != null
        && footing.abilities.portals().contains(Portal.Kind.DOOR);
  }

  /** Whether a stride of up to a cell brings the box into a door's cell. */
  boolean isDoorAhead(Footing footing, Pose at, double toX, double toZ) {
    return !scan(null, footing, at, toX, toZ, false);
  }

  /**
   * Announces the doors that a stride of up to a cell enters, and returns whether they are open.
   *
   * @param stalled whether to look at the cells that the box is already in, as a door may have been
   *     shut on it
   */
  boolean open(Context agent, Footing footing, Pose at, double toX, double toZ, boolean stalled) {
    releasePassed(agent, footing, at, toX, toZ);
    return scan(agent, footing, at, toX, toZ, stalled);
  }

  /** Reports the doors that a body has left behind since its last stride, or by other means. */
  public void review(Context agent) {
    Footing footing = geometry.footing(agent);
    if (footing == null || !bodies.locate(agent.entity(), standing)) {
      releaseAll(agent);
    } else {
      releasePassed(agent, footing, standing, standing.x(), standing.z());
    }
  }

  public void releaseAll(Context agent) {
    for (int row = TABLE.size(agent) - 1; row >= 0; row--) {
      release(agent, row);
    }
  }

  /** Without an agent it announces nothing, and returns false for any door. */
  private boolean scan(
      @Nullable Context agent, Footing footing, Pose at, double toX, double toZ, boolean all) {
    double half = Math.max(0, footing.halfWidth() - 0.001);
    int level = footing.flat ? 0 : floor(at.y() + 0.5);
    boolean open = true;
    for (int z = floor(Math.min(at.z(), toZ) - half);
        z <= floor(Math.max(at.z(), toZ) + half);
        z++) {
      for (int x = floor(Math.min(at.x(), toX) - half);
          x <= floor(Math.max(at.x(), toX) + half);
          x++) {
        boolean inIt = isNear(x, at.x(), at.x(), half) && isNear(z, at.z(), at.z(), half);
        if (all || !inIt) {
          open &= isPassable(agent, footing, x, level, z, all);
        }
      }
    }
    return open;
  }

  private boolean isPassable(
      @Nullable Context agent, Footing footing, int x, int feet, int z, boolean again) {
    Doors port = requireNonNull(doors);
    // A doorway may be a step up.
    int y = port.isDoor(x, feet, z) ? feet : feet + 1;
    if (y > feet && (footing.flat || !port.isDoor(x, y, z))) {
      return true;
    }
    if (agent == null) {
      return false;
    }
    int row = rowOf(agent, x, z);
    if (row >= 0 && again && footing.voxel(x, y, z).isClosedDoor()) {
      release(agent, row);
      row = -1;
    }
    if (row < 0 && TABLE.size(agent) < TABLE.capacity()) {
      TABLE.set(agent, TABLE.add(agent), DOOR, Places.of(x, y, z));
      port.doorAhead(agent.entity(), x, y, z);
    }
    return !footing.voxel(x, y, z).isClosedDoor();
  }

  private void releasePassed(Context agent, Footing footing, Pose at, double toX, double toZ) {
    double reach = footing.halfWidth() + CLEARANCE;
    for (int row = TABLE.size(agent) - 1; row >= 0; row--) {
      long door = TABLE.get(agent, row, DOOR);
      if (!isNear(floor(Places.x(door)), at.x(), toX, reach)
          || !isNear(floor(Places.z(door)), at.z(), toZ, reach)
          || (!footing.flat && Math.abs(Places.y(door) - at.y()) > 3)) {
        release(agent, row);
      }
    }
  }

  private void release(Context agent, int row) {
    long door = TABLE.get(agent, row, DOOR);
    TABLE.remove(agent, row);
    if (TABLE.size(agent) == 0) {
      TABLE.clear(agent);
    }
    if (doors != null) {
      doors.doorPassed(
          agent.entity(), floor(Places.x(door)), floor(Places.y(door)), floor(Places.z(door)));
    }
  }

  /** The two halves of a door are one door. */
  private static int rowOf(Context agent, int x, int z) {
    int row = TABLE.size(agent) - 1;
    while (row >= 0
        && (Places.x(TABLE.get(agent, row, DOOR)) != x
            || Places.z(TABLE.get(agent, row, DOOR)) != z)) {
      row--;
    }
    return row;
  }

  /** Whether a cell is within reach of a stretch, along one axis. */
  private static boolean isNear(int cell, double from, double to, double reach) {
    return cell >= floor(Math.min(from, to) - reach) && cell <= floor(Math.max(from, to) + reach);
  }
}
