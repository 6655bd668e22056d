package dev.bestir.sandbox.run;

import dev.bestir.engine.Engine;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Router;

/**
 * Walks a flat world's observers about, and has them make a noise now and then. A player's only
 * state is its body, so a saved world holds all of it.
 */
public final class Players {
  private static final double CELLS_PER_SECOND = 3;
  private static final long TURN_MILLIS = 15_000;
  private static final long NOISE_MILLIS = 45_000;
  private static final double NOISE_RADIUS = 12;

  private final GridWorld world;
  private final Router router;
  private final long[] players;
  private final long seed;
  private final Pose pose = new Pose();

  /** Takes charge of the observers that the world has now, and prepares the walkers' router. */
  public Players(GridWorld world, long seed) {
    this.world = world;
    this.router = world.routeMap().router(Abilities.WALKER);
    this.players = world.observers();
    this.seed = seed;
    router.prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
  }

  /** Moves every player. Call it just before the engine's tick. */
  public void walk(Engine engine, long nanos) {
    long from = engine.now();
    long to = from + nanos / 1_000_000;
    double stride = CELLS_PER_SECOND * (double) nanos / 1e9;
    for (long player : players) {
      if (!world.locate(player, pose)) {
        continue;
      }
      long phase = mix(seed + player) >>> 40;
      double x = pose.x() + pose.facingX() * stride;
      double z = pose.z() + pose.facingZ() * stride;
      // A little further than the stride, since the world rounds a position.
      boolean clear =
          router.canWalkStraight(
              pose.x(), 0, pose.z(), x + pose.facingX() / 4, 0, z + pose.facingZ() / 4);
      if (clear && router.canStand((int) (x + 0.001), 0, (int) (z + 0.001))) {
        world.move(player, x, 0, z);
      } else {
        clear = false;
      }
      if (!clear || from == 0 || (from + phase) / TURN_MILLIS != (to + phase) / TURN_MILLIS) {
        long dice = mix(mix(phase) + to);
        world.face(player, (int) dice, (int) (dice >> 32));
      }
      if ((from + phase) / NOISE_MILLIS != (to + phase) / NOISE_MILLIS) {
        Noticing.noise(engine.context(), Places.of(pose.x(), 0, pose.z()), NOISE_RADIUS);
      }
    }
  }

  private static long mix(long value) {
    long mixed = (value ^ (value >>> 31) ^ 0x5851f42d4c957f2dL) * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0x9e3779b97f4a7c15L;
    return mixed ^ (mixed >>> 32);
  }
}
