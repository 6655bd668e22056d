package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bestir.engine.Listener;
import dev.bestir.sandbox.maps.MapFile;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jol.info.GraphStats;

class MeadowTest {
  private static final long TICK = 50_000_000;

  @ParameterizedTest
  @EnumSource(names = {"FULL", "BACKGROUND"})
  void onARealMapCreaturesLiveAndNoneStandsInAWall(Detail detail) {
    FlatTerrain map = MapFile.read(OutsideData.at("maps/lak303d.map"));
    Scenario meadow =
        Meadow.small(new Setup(1, OptionalInt.of(150), OptionalInt.empty(), detail, null, map));
    Set<String> completed = new HashSet<>();
    meadow
        .engine()
        .addListener(
            new Listener() {
              @Override
              public void stepEnded(
                  long entity, String archetype, String action, Ending ending, Reason reason) {
                completed.add(ending == Ending.SUCCEEDED ? action : "");
              }
            });
    List<String> inWalls = new ArrayList<>();
    for (int tick = 0; tick < 24_000; tick++) {
      meadow.step(TICK);
      meadow
          .world()
          .bodiesIn(
              0,
              0,
              map.sizeX(),
              map.sizeZ(),
              (entity, x, y, z) ->
                  map.cell((int) x, 0, (int) z) >= Terrain.OPEN || !inWalls.add(x + " " + z));
    }

    assertThat(inWalls).isEmpty();
    assertThat(completed).contains("eatVegetation", "sleep", "attack", "flee");
    assertThat(meadow.engine().stats().faults()).isZero();
    assertThat(meadow.engine().stats().agents()).isEqualTo(150);
  }

  @Test
  void aTickAllocatesOnlyForRespawns() {
    Scenario zone = Meadow.zone(Setup.of(1, 2_000, 2, null));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (int tick = 0; tick < 6_000; tick++) {
      zone.step(TICK);
    }
    int allocating = 0;
    long deaths = deaths(zone);
    for (int tick = 0; tick < 3_000; tick++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      zone.step(TICK);
      allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }

    // A few more for scratch memory that is still growing, and for the compiler's own doings.
    assertThat(allocating).isLessThan((int) (deaths(zone) - deaths) + 30).isLessThan(150);
  }

  @Test
  void aCreatureHasAtMost600BytesOfAiState() {
    assertThat((aiBytes(12_000) - aiBytes(2_000)) / 10_000).isBetween(300L, 600L);
  }

  /** Measures the engine with all that it reaches, less a copy of the world that has no engine. */
  private static long aiBytes(int agents) {
    Scenario zone = Meadow.zone(Setup.of(1, agents, agents / 1000, null));
    for (int tick = 0; tick < 300; tick++) {
      zone.step(4 * TICK);
    }
    System.setProperty("jol.magicFieldOffset", "true");
    GridWorld world = GridWorld.restore(zone.world().save());
    world
        .routeMap()
        .router(Abilities.WALKER)
        .prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
    return GraphStats.parseInstance(zone.engine()).totalSize()
        - GraphStats.parseInstance(world).totalSize();
  }

  private static long deaths(Scenario scenario) {
    return scenario.engine().archetypes().stream().mapToLong(scenario::deaths).sum();
  }
}
