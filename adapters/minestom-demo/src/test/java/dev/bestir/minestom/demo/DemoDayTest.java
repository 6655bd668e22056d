package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Listener;
import dev.bestir.minestom.MinestomOptions;
import dev.bestir.tree.Reason;
import dev.bestir.world.DistanceDetail;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.metadata.water.fish.AbstractFishMeta;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The demo's 200 creatures for one Minecraft day, which is 24,000 ticks. */
class DemoDayTest {
  private static final Set<String> WALKS = Set.of("wander", "returnHome", "walkToVegetation");

  private final Map<String, Integer> arrived = new TreeMap<>();
  private final Map<String, Integer> failed = new TreeMap<>();

  /** Counts every failure, whether or not the place could have been reached. */
  private final Listener walks =
      new Listener() {
        @Override
        public void stepEnded(
            long entity, String archetype, String action, Ending ending, Reason reason) {
          if (WALKS.contains(action) && ending == Ending.SUCCEEDED) {
            arrived.merge(archetype, 1, Integer::sum);
          } else if (WALKS.contains(action) && ending == Ending.FAILED) {

            failed.merge(archetype + " " + action + ": " + reason, 1, Integer::sum);
          }
        }
      };

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noneIsEverInsideABlockAndWalksArrive(boolean tiers) {
    MinestomOptions options =
        tiers
            ? MinestomOptions.DEFAULT.withTiers(bodies -> new DistanceDetail(bodies, 20, 40))
            : MinestomOptions.DEFAULT.withoutTiers();
    try (TestZone zone =
        new TestZone(
            DemoWorld.create(HeadlessServer.PROCESS.instance()),
            DemoCreatures.engine().listener(walks),
            options)) {
      DemoCreatures.spawn(zone.world, zone.ai);
      assertThat(zone.world.getEntities()).hasSize(200);
      if (tiers) {
        HeadlessServer.addPlayer(zone.world, DemoWorld.SPAWN).setGameMode(GameMode.CREATIVE);
      }

      zone.run(1_200);

      int arrivals = arrived.values().stream().mapToInt(count -> count).sum();
      int failures = failed.values().stream().mapToInt(count -> count).sum();
      System.out.printf(
          "%d of %d walks arrived: %s. Failed: %s%n",
          arrivals, arrivals + failures, arrived, failed);
      assertThat(arrived).hasSize(8).allSatisfy((_, count) -> assertThat(count).isGreaterThan(20));
      assertThat(arrivals / (double) (arrivals + failures)).as("%s", failed).isGreaterThan(0.98);
      assertThat(zone.world.getEntities())
          .filteredOn(entity -> entity.getEntityMeta() instanceof AbstractFishMeta)
          .hasSize(36)
          .allMatch(fish -> zone.world.getBlock(fish.getPosition()).isLiquid());
    }
  }

  @Test
  void aVillagerGetsFromUpstairsToTheRoofAndTheCave() {
    try (TestZone zone =
        new TestZone(
            DemoWorld.create(HeadlessServer.PROCESS.instance()),
            DemoCreatures.engine(),
            MinestomOptions.DEFAULT.withoutTiers())) {
      EntityCreature villager = zone.spawn(EntityType.VILLAGER, "villager", DemoWorld.UPSTAIRS);

      zone.assertArrives(villager, DemoWorld.UPSTAIRS.add(0, 4, 0), () -> {});
      assertThat(zone.walk(villager, DemoWorld.CAVE, () -> {})).isEqualTo(Reason.DONE);
    }
  }
}
