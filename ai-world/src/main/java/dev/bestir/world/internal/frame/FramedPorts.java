package dev.bestir.world.internal.frame;

import dev.bestir.tree.Reason;
import dev.bestir.world.Biomes;
import dev.bestir.world.Doors;
import dev.bestir.world.Ground;
import dev.bestir.world.Navigator;
import dev.bestir.world.Pose;
import dev.bestir.world.Reach;
import dev.bestir.world.Sight;
import dev.bestir.world.SpotPicker;
import dev.bestir.world.WorldFrame;
import dev.bestir.world.route.RouteMap;
import org.jspecify.annotations.Nullable;

/** The host's ports other than its bodies, in an engine's cells. */
public final class FramedPorts {
  private FramedPorts() {}

  public static Biomes biomes(Biomes host, WorldFrame frame) {
    return (x, y, z) -> host.biomeAt(frame.hostX(x), frame.hostY(y), frame.hostZ(z));
  }

  public static Sight sight(Sight host, WorldFrame frame) {
    return (fromX, fromY, fromZ, toX, toY, toZ) ->
        host.canSee(
            frame.hostX(fromX),
            frame.hostY(fromY),
            frame.hostZ(fromZ),
            frame.hostX(toX),
            frame.hostY(toY),
            frame.hostZ(toZ));
  }

  public static Reach reach(Reach host, WorldFrame frame) {
    return sight(host::canTouch, frame)::canSee;
  }

  public static Navigator navigator(Navigator host, WorldFrame frame) {
    return new Navigator() {
      @Override
      public void startWalk(long entity, double x, double y, double z, double range, double speed) {
        host.startWalk(
            entity,
            frame.hostX(x),
            frame.hostY(y),
            frame.hostZ(z),
            range * frame.scale(),
            speed * frame.scale());
      }

      @Override
      public @Nullable Reason walkOutcome(long entity) {
        return host.walkOutcome(entity);
      }

      @Override
      public void cancelWalk(long entity) {
        host.cancelWalk(entity);
      }

      @Override
      public void advanceWalks(long elapsedMillis) {
        host.advanceWalks(elapsedMillis);
      }
    };
  }

  public static SpotPicker spotPicker(SpotPicker host, WorldFrame frame) {
    return new SpotPicker() {
      @Override
      public boolean nearestSpot(
          long entity, double x, double y, double z, double radius, Pose into) {
        boolean found =
            host.nearestSpot(
                entity,
                frame.hostX(x),
                frame.hostY(y),
                frame.hostZ(z),
                radius * frame.scale(),
                into);
        if (found) {
          FramedBodies.toCells(frame, into);
        }
        return found;
      }

      @Override
      public boolean isReachable(long entity, double x, double y, double z) {
        return host.isReachable(entity, frame.hostX(x), frame.hostY(y), frame.hostZ(z));
      }

      @Override
      public boolean canGoStraight(
          long entity,
          double fromX,
          double fromY,
          double fromZ,
          double toX,
          double toY,
          double toZ) {
        return host.canGoStraight(
            entity,
            frame.hostX(fromX),
            frame.hostY(fromY),
            frame.hostZ(fromZ),
            frame.hostX(toX),
            frame.hostY(toY),
            frame.hostZ(toZ));
      }
    };
  }

  public static Ground ground(Ground host, WorldFrame frame) {
    OriginCell origin = OriginCell.of(frame);
    RouteMap map = host.routeMap().seenFrom(origin.x, origin.y, origin.z);
    return () -> map;
  }

  public static Doors doors(Doors host, WorldFrame frame) {
    OriginCell origin = OriginCell.of(frame);
    return new Doors() {
      @Override
      public boolean isDoor(int x, int y, int z) {
        return host.isDoor(origin.x + x, origin.y + y, origin.z + z);
      }

      @Override
      public void doorAhead(long entity, int x, int y, int z) {
        host.doorAhead(entity, origin.x + x, origin.y + y, origin.z + z);
      }

      @Override
      public void doorPassed(long entity, int x, int y, int z) {
        host.doorPassed(entity, origin.x + x, origin.y + y, origin.z + z);
      }
    };
  }

  /** The origin among the cells of the host's terrain, which are counted from the host's zero. */
  private record OriginCell(int x, int y, int z) {
    static OriginCell of(WorldFrame frame) {
      return new OriginCell(
          whole("x", frame.hostX(0), frame.scale()),
          whole("y", frame.hostY(0), frame.scale()),
          whole("z", frame.hostZ(0), frame.scale()));
    }

    private static int whole(String axis, double origin, double scale) {
      double cells = origin / scale;
      if (Math.abs(cells - Math.rint(cells)) > 1e-6) {
        throw new IllegalArgumentException(
            "With Ground or Doors, a WorldFrame's origin must be on the corner of a cell, but its %s of %s is no multiple of the scale, %s"
                .formatted(axis, origin, scale));
      }
      return (int) Math.rint(cells);
    }
  }
}
