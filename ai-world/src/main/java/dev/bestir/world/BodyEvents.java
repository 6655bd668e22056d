package dev.bestir.world;

import static dev.bestir.world.internal.perception.ChangeNotifier.isSameBlock;

import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.internal.perception.ChangeNotifier;

/**
 * Where a host reports what happens to its bodies, so that agents needn't poll for it. A host that
 * makes every one of these calls says so by {@link Bodies#reportsTo}. They are for the thread that
 * calls the engine, between ticks or from a port, once the ports show the change.
 *
 * <p>Changes to the terrain come from its route map, and need no call.
 */
public final class BodyEvents {
  static final Service<BodyEvents> SERVICE = Service.of(BodyEvents.class);

  private final ChangeNotifier notifier;
  private final WorldFrame frame;

  /** Without a frame, six divisions for each move are saved. */
  private final boolean framed;

  BodyEvents(ChangeNotifier notifier, WorldFrame frame) {
    this.framed = !frame.equals(WorldFrame.of(0, 0, 0));
    this.notifier = notifier;
    this.frame = frame;
  }

  /** Returns whether the context's engine has a {@link WorldDomain}, and so takes events. */
  public static boolean areTakenBy(Context context) {
    return context.has(SERVICE);
  }

  /**
   * Returns the events of the context's engine. Keep them for as long as the engine.
   *
   * @throws IllegalStateException if it has no {@link WorldDomain}
   */
  public static BodyEvents of(Context context) {
    return context.service(SERVICE);
  }

  /**
   * Reports that a body has moved, whoever moved it: a player, physics or {@link Bodies#move}. The
   * points are in the host's coordinates.
   */
  public void moved(
      long entity, double fromX, double fromY, double fromZ, double x, double y, double z) {
    notifier.displaced(entity);
    advanced(entity, fromX, fromY, fromZ, x, y, z);
  }

  /** Reports that a body has moved along its {@linkplain Segments segment}, and in no other way. */
  public void advanced(
      long entity, double fromX, double fromY, double fromZ, double x, double y, double z) {
    if (framed
        ? !isSameBlock(frame.cellsX(fromX), frame.cellsX(x))
            || !isSameBlock(frame.cellsZ(fromZ), frame.cellsZ(z))
            || !isSameBlock(frame.cellsY(fromY), frame.cellsY(y))
        : !isSameBlock(fromX, x) || !isSameBlock(fromZ, z) || !isSameBlock(fromY, y)) {
      notifier.announce(entity);
    }
  }

  /** Reports that a body has appeared or changed its faction, or that an agent has lost its own. */
  public void changed(long entity) {
    notifier.displaced(entity);
    notifier.announce(entity);
  }

  /** Reports that an entity's health has changed. */
  public void healthChanged(long entity) {
    notifier.senseAgain(entity);
  }

  /** Reports that hostility or biomes have changed. Every agent then takes one more turn. */
  public void worldChanged() {
    notifier.senseAllAgain();
  }
}
