package dev.bestir.sandbox.village;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.Places;
import dev.bestir.world.grid.GridWorld;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spawns a village's people, and the wildlife around it. */
final class VillageSpawner {
  static final int VILLAGERS = VillageLayout.HOUSES * VillageLayout.BEDS_PER_HOUSE;

  private static final Map<String, Integer> SHARES =
      Map.of("farmer", 22, "woodcutter", 8, "baker", 6, "hunter", 5, "guard", 5, "idler", 14);
  private static final int SHARE_OF_ANY_OTHER = 10;
  private static final int HERD = 6;
  private static final int WOLVES = 2;
  private static final int[][] PASTURES = {{40, 12}, {50, 16}, {84, 14}, {96, 112}};
  private static final double TOUGHNESS = 4;

  private static final List<String> NAMES =
      List.of(
          """
          Edda Osric Maud Wulf Hilda Bram Greta Piers Ida Cole Agnes Tam Sibyl Hob Rosa
          Giles Nell Dunstan Joan Ralf Avice Col Mabel Hugh Elva Odo Tilda Ned Beatrix Walt
          Ysolde Aldous Petra Jory Linnet Godric Una Simkin Frida Leof Cecily Watkin Orla Emmet Lettie
          Randal Dora Fulk Isolda Miles Runa Perrin Sanna Theo Vera Ulric Winna Yorick Zilla Alban"""
              .split("\\s+"));

  private final GridWorld world;
  private final GridTown town;
  private final List<String> trades;
  private final List<String> grazers;
  private final List<String> predators;

  VillageSpawner(GridWorld world, GridTown town, Engine engine) {
    this.world = world;
    this.town = town;
    trades =
        having(engine, "schedule")
            .sorted(Comparator.comparing(trade -> !trade.equals("farmer")))
            .toList();
    if (trades.isEmpty()) {
      throw new UnusableInputException("--profiles: no archetype there is a villager");
    }
    Predicate<String> hunts =
        archetype -> String.valueOf(engine.profile(archetype).get("goals")).contains("KillEnemy");
    grazers = having(engine, "wander_radius").filter(hunts.negate()).toList();
    predators = having(engine, "wander_radius").filter(hunts).toList();
  }

  void spawnVillagers(VillageLayout layout, int people) {
    int[] spawned = new int[trades.size()];
    for (int i = 0; i < people; i++) {
      int trade = scarcest(spawned);
      spawned[trade]++;
      long bed = town.site(layout.village(), Sites.Kind.BED, i);
      long place = town.place(bed);
      long villager =
          world.spawnAgent(trades.get(trade), Places.x(place), 0, Places.z(place)).entity();
      town.addPerson(villager, layout.village(), NAMES.get(i));
      town.setOwner(bed, villager);
      world.setToughness(villager, TOUGHNESS);
    }
  }

  void spawnWildlife(VillageLayout layout) {
    long firstPack = layout.village() * (PASTURES.length + 1L);
    for (int i = 0; i < PASTURES.length && !grazers.isEmpty(); i++) {
      spawnPack(
          grazers.get(i % grazers.size()),
          HERD,
          firstPack + i,
          layout.x(PASTURES[i][0]),
          layout.z(PASTURES[i][1]));
    }
    if (!predators.isEmpty()) {
      spawnPack(
          predators.get(layout.village() % predators.size()),
          WOLVES,
          firstPack + PASTURES.length,
          layout.x(112),
          layout.z(104));
    }
  }

  private void spawnPack(String archetype, int size, long pack, double x, double z) {
    for (int i = 0; i < size; i++) {
      world
          .spawnAgent(archetype, x + 2 * (i % 3), 0, z + (i < 3 ? 0 : 2))
          .join(Creatures.PACK, pack);
    }
  }

  /** Returns the trade that is furthest below its share, so that even a small village has each. */
  private int scarcest(int[] spawned) {
    return IntStream.range(0, spawned.length)
        .boxed()
        .min(
            Comparator.comparingDouble(
                trade ->
                    (double) spawned[trade]
                        / SHARES.getOrDefault(trades.get(trade), SHARE_OF_ANY_OTHER)))
        .orElseThrow();
  }

  private static Stream<String> having(Engine engine, String field) {
    return engine.archetypes().stream()
        .filter(archetype -> engine.profile(archetype).containsKey(field));
  }
}
