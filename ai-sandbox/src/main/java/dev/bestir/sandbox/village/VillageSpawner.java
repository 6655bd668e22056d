package dev.bestir.sandbox.village;

import dev.bestir.engine.Engine;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.run.ArchetypeKind;
import dev.bestir.sandbox.run.Wildlife;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.Places;
import dev.bestir.world.grid.GridWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Spawns a village's people, and the wildlife around it. */
final class VillageSpawner {
  static final int VILLAGERS = VillageLayout.HOUSES * VillageLayout.BEDS_PER_HOUSE;

  private static final Map<String, Integer> SHARES =
      Map.of("farmer", 22, "woodcutter", 8, "baker", 6, "hunter", 5, "guard", 5, "idler", 14);
  private static final int SHARE_OF_ANY_OTHER = 10;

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
  private final Engine engine;
  private final List<String> trades;
  private final List<String> grazers;
  private final List<String> predators;

  VillageSpawner(GridWorld world, GridTown town, Engine engine) {
    this.world = world;
    this.town = town;
    this.engine = engine;
    trades =
        ArchetypeKind.VILLAGER.in(engine).stream()
            .sorted(Comparator.comparing(trade -> !trade.equals("farmer")))
            .toList();
    if (trades.isEmpty()) {
      throw new UnusableInputException("--profiles: no archetype there is a villager");
    }
    List<String> creatures = ArchetypeKind.CREATURE.in(engine);
    predators = creatures.stream().filter(creature -> Wildlife.hunts(engine, creature)).toList();
    grazers = creatures.stream().filter(creature -> !predators.contains(creature)).toList();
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
    List<String> placed = new ArrayList<>();
    for (int i = 0; i < PASTURES.length && !grazers.isEmpty(); i++) {
      placed.add(grazers.get(i % grazers.size()));
      Wildlife.spawnPack(world, engine, placed.get(i), firstPack + i, pasture(layout, i));
    }
    long den = Places.of(layout.x(112), 0, layout.z(104));
    if (!predators.isEmpty()) {
      String predator = predators.get(layout.village() % predators.size());
      placed.add(predator);
      Wildlife.spawnPack(world, engine, predator, firstPack + PASTURES.length, den);
    }
    Wildlife.spawnGuests(
        world,
        engine,
        placed,
        layout.village(),
        Places.of(layout.x(64), 0, layout.z(112)),
        Places.of(layout.x(14), 0, layout.z(108)));
  }

  private static long pasture(VillageLayout layout, int number) {
    return Places.of(layout.x(PASTURES[number][0]), 0, layout.z(PASTURES[number][1]));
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
}
