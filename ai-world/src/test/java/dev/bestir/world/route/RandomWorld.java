package dev.bestir.world.route;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** A seeded world, flat or not, that straddles the origin and so the corner of four tiles. */
final class RandomWorld implements Terrain {
  private static final int LEVELS = 9;

  final Random random;
  final RouteMap map;
  final Abilities body;
  final Router router;
  private final boolean flat;
  private final int size;
  private final int shift;
  private final VoxelTerrain cells;
  private int portals;

  RandomWorld(long seed, boolean flat) {
    this.flat = flat;
    random = new Random(new SplittableRandom(seed).nextLong());
    size = flat ? 20 + random.nextInt(60) : 14 + random.nextInt(26);
    shift = random.nextInt(size);
    cells = new VoxelTerrain(size, flat ? 1 : LEVELS, size);
    int height = 1 + random.nextInt(2);
    boolean jumps = random.nextBoolean();
    body =
        Abilities.WALKER
            .withSize(random.nextInt(4) == 0 ? 2 + random.nextInt(2) : 1, height)
            .withStepHeight(random.nextInt(height + 1))
            .withSafeDrop(random.nextInt(4))
            .withJump(jumps ? random.nextInt(3) : 0, jumps ? random.nextInt(4) : 0)
            .withPortals(Portal.Kind.LADDER, Portal.Kind.TELEPORT);
    map = new RouteMap(this);
    router = map.router(body);
    boolean costs = random.nextBoolean();
    for (int i = random.nextInt(size * size / 8); i > 0; i--) {
      paint(costs);
    }
    for (int i = random.nextInt(8) - 3; i > 0; i--) {
      addPortal();
    }
  }

  @Override
  public int cell(int x, int y, int z) {
    return cells.cell(x + shift, flat ? 0 : y, z + shift);
  }

  @Override
  public boolean isFlat() {
    return flat;
  }

  void edit() {
    switch (random.nextInt(12)) {
      case 0 -> addPortal();
      case 1 -> map.removePortal(random.nextInt(portals + 1));
      default -> paint(true);
    }
  }

  /** Returns a cell, most often one where the body stands. */
  long somewhere() {
    while (true) {
      int x = random.nextInt(size) - shift;
      int y = flat ? 0 : random.nextInt(LEVELS);
      int z = random.nextInt(size) - shift;
      if (router.canStand(x, y, z) || random.nextInt(200) == 0) {
        return Cells.of(x, y, z);
      }
    }
  }

  /** Returns a router for the same world that has read none of it, with portals added backward. */
  Router coldRouter() {
    RouteMap cold = new RouteMap(this);
    List<Portal> all = new ArrayList<>(map.portals());
    Collections.reverse(all);
    all.forEach(cold::addPortal);
    return cold.router(body);
  }

  private void addPortal() {
    long from = somewhere();
    long to = somewhere();
    Portal.Kind kind = Portal.Kind.values()[random.nextInt(4)];
    if (from != to) {
      Portal portal = Portal.of(portals++, kind, from, to, 1 + random.nextInt(40));
      map.addPortal(random.nextBoolean() ? portal.twoWay() : portal);
    }
  }

  private void paint(boolean costs) {
    int x = random.nextInt(size);
    int y = flat || random.nextInt(3) > 0 ? 0 : random.nextInt(5);
    int z = random.nextInt(size);
    int longest = random.nextInt(12) == 0 ? size / 2 : flat ? 2 : 5;
    int maxX = Math.min(size - 1, x + random.nextInt(random.nextBoolean() ? longest : 2));
    int maxY = flat ? 0 : y + random.nextInt(3);
    int maxZ = Math.min(size - 1, z + random.nextInt(maxX - x > 4 ? 2 : longest));
    int cell =
        switch (random.nextInt(12)) {
          case 0 -> random.nextBoolean() ? BARRIER : UNLOADED;
          case 1, 2 -> OPEN;
          case 3, 4 -> costs ? 2 + random.nextInt(MAX_COST - 1) : OPEN;
          default -> SOLID;
        };
    cells.fill(x, y, z, maxX, maxY, maxZ, cell);
    map.changed(x - shift, y, z - shift, maxX - shift, maxY, maxZ - shift);
  }
}
