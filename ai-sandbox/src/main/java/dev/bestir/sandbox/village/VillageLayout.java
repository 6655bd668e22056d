package dev.bestir.sandbox.village;

import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.StockPolicy;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.List;

/**
 * The square of land on which one village stands, with north at z = 0: two rows of houses around a
 * well, fields to the east, woods to the west, and game to the north.
 */
record VillageLayout(int village, int west, int north) {
  static final int SIDE = 128;
  static final int HOUSES = 12;
  static final int BEDS_PER_HOUSE = 5;

  private static final int[][] BEDS = {{1, 1}, {5, 1}, {1, 5}, {5, 5}, {1, 3}};
  private static final List<Job> CROPS = List.of(Job.HARVEST, Job.TEND, Job.SOW, Job.TEND);

  /** Returns a village's square, when the villages are laid out in rows of {@code across}. */
  static VillageLayout of(int village, int across) {
    return new VillageLayout(village, village % across * SIDE, village / across * SIDE);
  }

  double x(int cell) {
    return west + cell + 0.5;
  }

  double z(int cell) {
    return north + cell + 0.5;
  }

  void buildTerrain(FlatTerrain terrain) {
    for (int house = 0; house < HOUSES; house++) {
      int x = west + houseX(house);
      int z = north + houseZ(house);
      int front = house % 2 == 0 ? z + 6 : z;
      terrain.fill(x, z, x + 6, z + 6, Terrain.SOLID);
      terrain.fill(x + 1, z + 1, x + 5, z + 5, Terrain.OPEN);
      terrain.fill(x + 3, front, x + 4, front, Terrain.OPEN);
    }
    terrain.fill(west + 26, north + 88, west + 34, north + 94, Terrain.BARRIER);
  }

  void addSites(GridTown town) {
    town.addVillage();
    for (int house = 0; house < HOUSES; house++) {
      int x = houseX(house);
      int z = houseZ(house);
      town.setStock(
          site(town, Sites.Kind.HEARTH, "hearth " + (house + 1), x + 3, z + 3),
          Good.WOOD,
          4 + house % 5);
      for (int[] bed : BEDS) {
        site(town, Sites.Kind.BED, "bed in house " + (house + 1), x + bed[0], z + bed[1]);
      }
    }
    town.setStock(site(town, Sites.Kind.HEARTH, "brazier", 64, 50), Good.WOOD, 8);
    store(
        town,
        "granary",
        86,
        60,
        Good.GRAIN,
        StockPolicy.upTo(400).withKeep(40).withRationBelow(80),
        250);
    store(town, "bakery", 70, 56, Good.BREAD, StockPolicy.upTo(300).withRationBelow(20), 200);
    store(town, "larder", 58, 56, Good.MEAT, StockPolicy.upTo(120).withRationBelow(8), 60);
    store(town, "woodshed", 77, 64, Good.WOOD, StockPolicy.upTo(200), 120);
    for (int i = 0; i < 7; i++) {
      site(town, Sites.Kind.OVEN, "oven " + (i + 1), 72 + 2 * i, 52);
    }
    for (int i = 0; i < 28; i++) {
      site(
          town,
          Sites.Kind.SEAT,
          "bench",
          55 + 3 * (i % 7),
          i < 14 ? 62 + i / 7 * 2 : 61 + i / 7 * 2);
    }
    addOutlyingSites(town);
    site(town, Sites.Kind.SQUARE, "well", 64, 58);
    site(town, Sites.Kind.SQUARE, "green", 46, 62);
    site(town, Sites.Kind.SQUARE, "market cross", 80, 68);
    site(town, Sites.Kind.TAVERN, "tavern", 50, 53);
    site(town, Sites.Kind.SHRINE, "shrine", 36, 68);
    site(town, Sites.Kind.YARD, "yard", 36, 54);
  }

  private void addOutlyingSites(GridTown town) {
    for (int i = 0; i < 56; i++) {
      long field =
          site(town, Sites.Kind.FIELD, "field " + (i + 1), 96 + 3 * (i % 7), 48 + 3 * (i / 7));
      town.setCrop(field, CROPS.get(i % CROPS.size()));
    }
    for (int i = 0; i < 10; i++) {
      site(town, Sites.Kind.GROVE, "grove " + (i + 1), 24 - 5 * (i % 2), 46 + 3 * i);
      site(town, Sites.Kind.ORCHARD, "apple tree " + (i + 1), 50 + 3 * i, 88 + 3 * (i % 2));
    }
    site(town, Sites.Kind.HUNTING_GROUND, "heath", 44, 14);
    site(town, Sites.Kind.HUNTING_GROUND, "downs", 84, 14);
    site(town, Sites.Kind.POST, "west post", 30, 60);
    site(town, Sites.Kind.POST, "north post", 64, 34);
    site(town, Sites.Kind.POST, "east post", 93, 74);
    site(town, Sites.Kind.POST, "south post", 68, 85);
    site(town, Sites.Kind.POND, "pond", 37, 89);
    site(town, Sites.Kind.LOOKOUT, "hill", 64, 28);
  }

  private void store(
      GridTown town, String name, int x, int z, Good good, StockPolicy policy, int stock) {
    long store = site(town, Sites.Kind.STORE, name, x, z);
    town.setPolicy(store, good, policy);
    town.setStock(store, good, stock);
  }

  private long site(GridTown town, Sites.Kind kind, String name, int x, int z) {
    return town.addSite(village, kind, name, x(x), 0, z(z));
  }

  private static int houseX(int house) {
    return 35 + 10 * (house / 2);
  }

  private static int houseZ(int house) {
    return house % 2 == 0 ? 40 : 74;
  }
}
