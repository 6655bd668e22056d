package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.minestom.MinestomOptions;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.DistanceDetail;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walks to random reachable places, on ground strewn with blocks of awkward shapes. */
class RubbleTest {
  private static final List<String> COMPASS = List.of("east", "south", "west", "north");
  private static final int SEEDS = Integer.getInteger("seeds", 4);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chicken  | speed: 2
          cow      | speed: 3
          zombie   | speed: 5, step_height: 0.6, jump_height: 1
          horse    | speed: 6, jump_height: 1, jump_length: 2
          villager | speed: 3, moves: [walk, swim, climb]
          parrot   | speed: 5, moves: [fly]
          """)
  void everyWalkToAReachablePlaceArrives(String type, String body) {
    List<String> failures = new ArrayList<>();
    int walks = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(7919L * seed + type.hashCode());
      MinestomOptions options =
          seed % 4 == 3
              ? MinestomOptions.DEFAULT.withTiers(bodies -> new DistanceDetail(bodies, 8, 16))
              : MinestomOptions.DEFAULT.withoutTiers();
      try (TestZone zone = TestZone.field(body, options)) {
        strew(zone, random);
        EntityCreature mob = zone.spawn(EntityType.fromKey(type), "test", new Pos(12, 0, 12));
        Context agent = zone.ai.engine().context().other(mob.getEntityId());
        for (int i = 0; i < 30; i++) {
          long spot =
              Spots.beside(
                  agent,
                  Places.of(24, random.nextInt(3), 24),
                  random.nextDouble(-10, 10),
                  random.nextDouble(-10, 10));
          if (Spots.isReachable(agent, spot)) {
            Pos from = mob.getPosition();
            Pos to = new Pos(Places.x(spot), Places.y(spot), Places.z(spot));
            Reason end = zone.walk(mob, to, () -> {});
            walks++;
            if (!end.equals(Reason.DONE)) {
              failures.add(
                  "seed %d, from %s to %s: %s at %s"
                      .formatted(seed, from, to, end, mob.getPosition()));
            }
            zone.run(0.5);
          }
        }
      }
    }
    assertThat(failures).isEmpty();
    assertThat(walks).isGreaterThan(8 * SEEDS);
  }

  private static void strew(TestZone zone, Random random) {
    for (int i = 0; i < 150; i++) {
      int x = random.nextInt(14, 34);
      int z = random.nextInt(14, 34);
      int y = 0;
      while (!zone.world.getBlock(x, y, z).isAir()) {
        y++;
      }
      // Minestom's own gravity sinks a body into a fence that has a tall block on it.
      if (zone.world.getBlock(x, y - 1, z).compare(Block.OAK_FENCE)) {
        continue;
      }
      String facing = COMPASS.get(random.nextInt(4));
      switch (random.nextInt(16)) {
        case 0 -> zone.fill(new Pos(x, -3, z), new Pos(x + 1, -1, z + 1), Block.WATER);
        case 1 -> zone.world.setBlock(x, -1, z, Block.AIR);
        case 2 -> zone.world.setBlock(x, y + 2, z, Block.STONE);
        case 3 -> zone.fill(new Pos(x, y, z), new Pos(x + 1, y, z + 1), Block.STONE);
        case 4 -> {
          zone.fill(new Pos(x, y, z), new Pos(x + 1, y + 2, z + 1), Block.STONE);
          zone.fill(
              new Pos(x - 1, y, z),
              new Pos(x - 1, y + 2, z),
              Block.LADDER.withProperty("facing", "west"));
        }
        case 5, 6 -> zone.world.setBlock(x, y, z, Block.OAK_STAIRS.withProperty("facing", facing));
        case 7 -> zone.world.setBlock(x, y, z, Block.OAK_FENCE.withProperty(facing, "true"));
        case 8 -> zone.world.setBlock(x, y, z, Block.GLASS_PANE.withProperty(facing, "true"));
        case 9 ->
            zone.world.setBlock(
                x,
                y,
                z,
                Block.OAK_TRAPDOOR.withProperties(
                    Map.of("facing", facing, "open", "" + random.nextBoolean())));
        case 10 ->
            zone.world.setBlock(
                x, y, z, Block.SNOW.withProperty("layers", "" + random.nextInt(1, 9)));
        case 11 -> zone.world.setBlock(x, y, z, Block.RED_CARPET);
        case 12 -> zone.world.setBlock(x, y, z, Block.CHEST);
        case 13 -> zone.world.setBlock(x, y, z, Block.STONE_SLAB.withProperty("type", "top"));
        default -> zone.world.setBlock(x, y, z, Block.STONE_SLAB);
      }
    }
  }
}
