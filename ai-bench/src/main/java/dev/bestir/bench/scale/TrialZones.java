package dev.bestir.bench.scale;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Detail;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What several trials do with a zone. */
final class TrialZones {
  static final long SEED = 1;

  /** Long enough for a BACKGROUND creature to have found pasture and eaten. */
  static final int LEAD_IN_SECONDS = 30;

  private static final int AGENTS_A_PLAYER = 1_000;

  private TrialZones() {}

  static int players(int agents) {
    return Math.max(1, agents / AGENTS_A_PLAYER);
  }

  static Setup setup(int agents, @Nullable Detail detail) {
    return Setup.of(SEED, agents, players(agents), detail);
  }

  static long[] entities(Engine engine) {
    LongStream.Builder all = LongStream.builder();
    engine.forEachAgent(all);
    return all.build().toArray();
  }

  static Agent agent(Engine engine, long entity) {
    return requireNonNull(engine.agent(entity));
  }

  /** Has the route map read all of the terrain, as a scenario does when it starts. */
  static GridWorld prepared(GridWorld world) {
    long far = Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1);
    world.routeMap().router(Abilities.WALKER).prepare(Cells.of(0, 0, 0), far);
    return world;
  }

  /** Puts a body on open ground, in a square at the centre of the world. */
  static void teleport(GridWorld world, long entity, int side, SplittableRandom random) {
    int width = Math.min(side, world.sizeX());
    int corner = (world.sizeX() - width) / 2;
    int x;
    int z;
    do {
      x = corner + random.nextInt(width);
      z = corner + random.nextInt(width);
    } while (!world.routeMap().router(Abilities.WALKER).canStand(x, 0, z));
    world.move(entity, x + 0.5, 0, z + 0.5);
  }

  /** Collects the garbage, and returns the bytes that are left. */
  static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
