package dev.bestir.bench;

import dev.bestir.sandbox.maps.MapFile;
import dev.bestir.sandbox.maps.ScenarioFile;
import dev.bestir.sandbox.maps.ScenarioTrip;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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

/** All the trips of a Moving AI map, by Bestir and by gdx-ai, which must agree on every cost. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class RouteBenchmark {
  /** What is done to the map. */
  public enum Work {
    /** Nothing. */
    UNIFORM,
    /** Each open cell gets a random cost from 1 to 4, which leaves no even ground to skip. */
    COSTS,
    /** One cell in the open is walled in, and every trip has it for a goal. */
    UNREACHABLE
  }

  @Param({"den312d", "lak303d", "brc202d"})
  public String map;

  @Param public Work work;

  private final RouteSearch search = new RouteSearch();
  private Router router;
  private GdxGrid peer;
  private long[] starts;
  private long[] goals;

  @Setup
  public void read() {
    Path folder = Path.of(System.getProperty("bestir.data", "../shared"), "maps");
    FlatTerrain terrain = MapFile.read(folder.resolve(map + ".map"));
    List<ScenarioTrip> trips = ScenarioFile.read(folder.resolve(map + ".map.scen"), terrain);
    starts = trips.stream().mapToLong(ScenarioTrip::start).toArray();
    goals = trips.stream().mapToLong(ScenarioTrip::goal).toArray();
    if (work == Work.COSTS) {
      scatterCosts(terrain);
    } else if (work == Work.UNREACHABLE) {
      Arrays.fill(goals, wallIn(terrain));
    }
    router = new RouteMap(terrain).router(Abilities.WALKER);
    peer = new GdxGrid(terrain);
    for (int i = 0; i < starts.length; i++) {
      double ours = cost(i);
      double theirs = peer.cost(starts[i], goals[i]);
      boolean unreachable = search.status() == RouteStatus.UNREACHABLE;
      if (Math.abs(ours - theirs) > 1e-4 * ours || unreachable != (work == Work.UNREACHABLE)) {
        throw new IllegalStateException("Trip " + i + " costs " + ours + " and " + theirs);
      }
    }
  }

  @Benchmark
  public double bestir() {
    double total = 0;
    for (int i = 0; i < starts.length; i++) {
      total += cost(i);
    }
    return total;
  }

  @Benchmark
  public double gdx() {
    double total = 0;
    for (int i = 0; i < starts.length; i++) {
      total += peer.cost(starts[i], goals[i]);
    }
    return total;
  }

  private double cost(int trip) {
    search.begin(router, starts[trip], goals[trip], Integer.MAX_VALUE);
    search.finish();
    return search.cost();
  }

  private static void scatterCosts(FlatTerrain terrain) {
    SplittableRandom random = new SplittableRandom(1);
    for (int z = 0; z < terrain.sizeZ(); z++) {
      for (int x = 0; x < terrain.sizeX(); x++) {
        if (terrain.cell(x, 0, z) == Terrain.OPEN) {
          terrain.set(x, z, random.nextInt(1, 5));
        }
      }
    }
  }

  /** Walls in the first goal that has open ground, and no start, for two cells around. */
  private long wallIn(FlatTerrain terrain) {
    Router wide = new RouteMap(terrain).router(Abilities.WALKER.withSize(5, 2));
    for (long goal : goals) {
      int x = Cells.x(goal);
      int z = Cells.z(goal);
      if (wide.canStand(x, 0, z)
          && Arrays.stream(starts).allMatch(s -> Math.hypot(Cells.x(s) - x, Cells.z(s) - z) > 2)) {
        terrain.fill(x - 1, z - 1, x + 1, z + 1, Terrain.SOLID);
        terrain.set(x, z, Terrain.OPEN);
        return goal;
      }
    }
    throw new IllegalStateException("No goal on " + map + " has room for a wall");
  }
}
