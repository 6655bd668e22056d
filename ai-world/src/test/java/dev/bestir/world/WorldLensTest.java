package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.VoxelTerrain;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldLensTest {
  private static final PlaceKey WELL = Key.ofPlace("well");

  private static Engine engine(GridWorld world) {
    Domain strolling =
        words -> {
          words.uses(new WorldDomain());
          words.hostWrites(WELL);
          words.goal("Stroll").availableWhen(WELL.isKnown()).runs(Walk.to(WELL).tree());
        };
    Engine engine =
        Engine.builder()
            .domain(Domain.of("strolling", strolling))
            .profiles(Profiles.ofText("walker.yaml", "{identifier: walker, goals: [Stroll]}"))
            .host(world)
            .detail(world.detail())
            .build();
    world.connect(engine);
    return engine;
  }

  @Test
  void showsAWalkersRouteSightAndPlacesAndAnObserversRings() {
    FlatTerrain terrain = new FlatTerrain(40, 40);
    terrain.fill(10, 0, 10, 20, Terrain.SOLID);
    GridWorld world = new GridWorld(terrain);
    Engine engine = engine(world);
    Agent walker = world.spawnAgent("walker", 2.5, 0, 5.5);
    walker.facts().set(WELL, Places.of(20.5, 0, 5.5));
    world.setObserver(world.spawn("", 30, 0, 8), true);
    for (int tick = 0; tick < 20; tick++) {
      engine.tick(Duration.ofMillis(50));
    }
    Lens lens = engine.lens();
    Context zone = engine.context();

    assertThat(walker.explain().toString()).contains("well = (20.5, 5.5)");
    List<Lens.Shape> shapes = lens.shapes(zone.other(walker.entity()));
    assertThat(((Lens.Cone) shapes.get(0)).width()).isCloseTo(2 * Math.acos(0.77), within(1e-9));
    List<Lens.Point> route = ((Lens.Trail) shapes.get(1)).points();
    assertThat(route)
        .startsWith(lens.locate(zone, walker.entity()))
        .anyMatch(point -> point.y() > 20)
        .endsWith(new Lens.Point(20.5, 5.5, 0));
    assertThat(lens.surfaceAt(zone, 10.5, 3, 0)).isEqualTo(Lens.Surface.WALL);
    assertThat(lens.landmarks(zone, new Lens.Area(0, 0, 5, 5)))
        .contains(new Lens.Ring("full detail", new Lens.Point(30, 8, 0), 32));
    assertThat(lens.landmarks(zone, new Lens.Area(200, 0, 205, 5))).isEmpty();
  }

  @Test
  void showsVoxelsAtTheHeightAskedFor() {
    VoxelTerrain terrain = new VoxelTerrain(8, 40, 8);
    terrain.fill(0, 0, 0, 5, 29, 7, Terrain.SOLID);
    terrain.fill(1, 30, 0, 1, 31, 7, Terrain.SOLID);
    terrain.set(2, 30, 0, Terrain.SOLID);
    Engine engine = engine(new GridWorld(terrain));

    assertThat(
            IntStream.of(0, 1, 2, 7)
                .mapToObj(x -> engine.lens().surfaceAt(engine.context(), x, 0, 30)))
        .containsExactly(Lens.Surface.OPEN, Lens.Surface.WALL, Lens.Surface.OPEN, null);
  }
}
