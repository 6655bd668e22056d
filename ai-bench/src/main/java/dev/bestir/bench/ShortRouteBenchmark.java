package dev.bestir.bench;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What a crowd asks of a world of 8,192 by 8,192 cells, a tenth of them rocks, split by a river:
 * trips of up to 20 cells each way, scattered so that they miss the processor's caches, or all in
 * one town.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class ShortRouteBenchmark {
  private static final int SIDE = 8192;
  private static final int RIVER = SIDE / 2;
  private static final int TRIPS = 1 << 18;
  private static final int REACH = 20;

  /** The side of the square that the trips start in. */
  @Param({"256", "8192"})
  public int spread;

  private final FlatTerrain terrain = new FlatTerrain(SIDE, SIDE);
  private final RouteSearch search = new RouteSearch();
  private final long[] ends = new long[2 * TRIPS];
  private RouteMap map;
  private Router router;
  private int next;
  private long from;
  private long to;

  @Setup
  public void build() {
    SplittableRandom random = new SplittableRandom(1);
    for (int rock = 0; rock < SIDE * SIDE / 40; rock++) {
      int x = random.nextInt(SIDE - 2);
      int z = random.nextInt(SIDE - 2);
      terrain.fill(x, z, x + random.nextInt(3), z + random.nextInt(3), Terrain.SOLID);
    }
    terrain.fill(RIVER - 9, 0, RIVER + 9, 9, Terrain.OPEN);
    terrain.fill(RIVER, 0, RIVER, SIDE - 1, Terrain.BARRIER);
    map = new RouteMap(terrain);
    router = map.router(Abilities.WALKER);
    router.prepare(Cells.of(0, 0, 0), Cells.of(SIDE - 1, 0, SIDE - 1));
    for (int i = 0; i < ends.length; ) {
      int x = random.nextInt(spread);
      int z = random.nextInt(spread);
      int toX = x + random.nextInt(-REACH, REACH + 1);
      int toZ = z + random.nextInt(-REACH, REACH + 1);
      if (router.canStand(x, 0, z) && router.canStand(toX, 0, toZ)) {
        ends[i++] = Cells.of(x, 0, z);
        ends[i++] = Cells.of(toX, 0, toZ);
      }
    }
  }

  @Benchmark
  public int route() {
    nextTrip();
    return findRoute();
  }

  @Benchmark
  public boolean sight() {
    nextTrip();
    return map.canSee(
        Cells.x(from) + 0.5, 0, Cells.z(from) + 0.5, Cells.x(to) + 0.5, 0, Cells.z(to) + 0.5);
  }

  @Benchmark
  public boolean straightWalk() {
    nextTrip();
    return router.canWalkStraight(
        Cells.x(from) + 0.5, 0, Cells.z(from) + 0.5, Cells.x(to) + 0.5, 0, Cells.z(to) + 0.5);
  }

  /** A door shuts and opens where the trip starts, and then the trip is routed. */
  @Benchmark
  public int editAndRoute() {
    nextTrip();
    swingDoor();
    return findRoute();
  }

  /** The worst question after a change: whether the two halves of the world are joined. */
  @Benchmark
  public boolean editAndAskAcross() {
    nextTrip();
    swingDoor();
    return router.connected(Cells.of(RIVER - 1, 0, 0), Cells.of(RIVER + 1, 0, 0));
  }

  private void swingDoor() {
    terrain.set(Cells.x(from), Cells.z(from), Terrain.SOLID);
    terrain.set(Cells.x(from), Cells.z(from), Terrain.OPEN);
  }

  private int findRoute() {
    search.begin(router, from, to, 10_000);
    search.finish();
    return search.waypoints();
  }

  private void nextTrip() {
    from = ends[next];
    to = ends[next + 1];
    next = (next + 2) & (ends.length - 1);
  }

  /** Reads the whole terrain into a new map. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  public Router readWorld() {
    Router fresh = new RouteMap(terrain).router(Abilities.WALKER);
    fresh.prepare(Cells.of(0, 0, 0), Cells.of(SIDE - 1, 0, SIDE - 1));
    return fresh;
  }

  /** As {@link #editAndAskAcross}, after 30,000 doors have swung. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  public boolean editMuchAndAskAcross() {
    for (int door = 1; door < 30_000; door++) {
      nextTrip();
      swingDoor();
    }
    return editAndAskAcross();
  }
}
