package dev.bestir.sandbox.run;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.Stats;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.village.Village;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.grid.GridWorld;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens what the first release's {@code run --save} wrote, with our own domains, the world and the
 * town in it. Every later release must open them whole, so they are never written again.
 */
class ReleasedSavesTest {
  private static final long TICK_NANOS = 50_000_000;

  @ParameterizedTest
  @ValueSource(strings = {"meadow", "village"})
  void aSaveOpensWholeAndLifeGoesOn(String name) throws URISyntaxException {
    SaveFile file = SaveFile.read(Path.of(getClass().getResource(name + "-format-1.bin").toURI()));
    Saved saved = file.saved();
    Setup setup = Setup.of(file.seed(), 1, 1, null);
    GridWorld world = GridWorld.restore(saved.world());
    EngineBuilder builder = setup.builder(world, Townsfolk.profiles().and(Creatures.profiles()));
    builder.host(
        name.equals("village")
            ? GridTown.restore(world, saved.own())
            : new GridTown(world, ofSeconds(50)));

    LoadReport report = builder.build().load(saved.engine());
    assertThat(report.changes()).isEmpty();
    assertThat(report.replanned()).isEmpty();
    assertThat(report.agents())
        .isEqualTo(world.bodyCount() - world.observers().length)
        .isGreaterThan(10);

    Scenario scenario =
        name.equals("village") ? Village.restore(setup, saved) : Meadow.restore(setup, saved);
    for (int tick = 0; tick < 1_000; tick++) {
      scenario.step(TICK_NANOS);
    }
    Stats stats = scenario.engine().stats();
    assertThat(stats.faults() + stats.frozenSteps()).isZero();
    assertThat(stats.searches()).isPositive();
  }
}
