package dev.bestir.world.route;

import static dev.bestir.world.route.Locomotion.CLIMB;
import static dev.bestir.world.route.Locomotion.FLY;
import static dev.bestir.world.route.Locomotion.SWIM;
import static dev.bestir.world.route.Locomotion.WALK;

import java.util.SplittableRandom;

/** A seeded shaped terrain, with portals and a body. */
final class RandomBlocks {
  private static final Voxel[] BLOCKS = {
    Voxel.SOLID,
    Voxel.SOLID,
    Voxel.AIR,
    Voxel.AIR,
    Voxel.WATER,
    Voxel.WATER,
    Voxel.LAVA,
    Voxel.UNLOADED,
    BlockWorld.SLAB,
    BlockWorld.SLAB,
    BlockWorld.CARPET,
    BlockWorld.PATH,
    BlockWorld.STAIR,
    BlockWorld.STAIR,
    BlockWorld.FENCE,
    BlockWorld.LADDER,
    BlockWorld.DOOR,
    BlockWorld.MUD,
    BlockWorld.FIRE,
    BlockWorld.GLASS,
    BlockWorld.SHELF
  };
  private static final double[][] SIZES = {
    {0.6, 1.8}, {0.6, 1.8}, {0.9, 1.4}, {1.4, 1.6}, {0.3, 0.3}, {0.5, 0.7}, {1, 2}
  };
  private static final Locomotion[][] WAYS = {
    {WALK},
    {WALK},
    {WALK},
    {WALK, CLIMB},
    {WALK, SWIM},
    {WALK, SWIM, CLIMB},
    {SWIM},
    {FLY},
    {WALK, FLY}
  };

  final SplittableRandom random;
  final BlockWorld terrain;
  final Abilities body;
  final RouteMap map;
  final Router router;

  RandomBlocks(int seed, int side) {
    random = new SplittableRandom(seed);
    terrain = new BlockWorld(side, 5, side);
    body = anyBody();
    if (body.locomotion().contains(SWIM)) {
      terrain.fill(0, -3, 0, side - 3, -1, side / 2, Voxel.WATER);
    }
    for (int i = side * side / (2 + random.nextInt(4)); i > 0; i--) {
      edit();
    }
    map = new RouteMap(terrain);
    router = map.router(body);
    for (int id = random.nextInt(3); id > 0; id--) {
      addPortal(id);
    }
  }

  void edit() {
    int x = random.nextInt(terrain.sizeX - 1);
    int y = random.nextInt(-2, 2);
    int z = random.nextInt(terrain.sizeZ - 1);
    Voxel block = BLOCKS[random.nextInt(BLOCKS.length)];
    terrain.fill(
        x, y, z, x + random.nextInt(2), y + random.nextInt(3), z + random.nextInt(2), block);
  }

  /** Returns a cell in which the body can be, unless a few tries find none. */
  long somewhere() {
    for (int tries = 0; ; tries++) {
      int x = random.nextInt(terrain.sizeX);
      int y = random.nextInt(-3, 5);
      int z = random.nextInt(terrain.sizeZ);
      if (tries == 30 || router.canStand(x, y, z)) {
        return Cells.of(x, y, z);
      }
    }
  }

  /** Returns a router on a new map, which has seen no search and hears of no change. */
  Router coldRouter() {
    RouteMap cold = new RouteMap((ShapedTerrain) (x, y, z) -> terrain.voxel(x, y, z));
    map.portals().forEach(cold::addPortal);
    return cold.router(body);
  }

  /** It is no short cut, which would void the bound on a route's cost. */
  private void addPortal(int id) {
    long from = somewhere();
    long to = somewhere();
    if (from != to) {
      Portal.Kind kind = random.nextBoolean() ? Portal.Kind.LIFT : Portal.Kind.DOOR;
      Portal portal = Portal.of(id, kind, from, to, 2 * terrain.sizeX + 8);
      map.addPortal(random.nextBoolean() ? portal.twoWay() : portal);
    }
  }

  private Abilities anyBody() {
    double[] size = SIZES[random.nextInt(SIZES.length)];
    Abilities any =
        Abilities.WALKER
            .withHitbox(Hitbox.of(size[0], size[1]))
            .withStepHeight(random.nextBoolean() ? 0.6 : 1)
            .withSafeDrop(random.nextInt(4))
            .withLocomotion(WAYS[random.nextInt(WAYS.length)]);
    any = random.nextBoolean() ? any : any.withJump(random.nextInt(3), random.nextInt(3));
    any = random.nextInt(4) > 0 ? any : any.withPortals(Portal.Kind.LIFT);
    return switch (random.nextInt(8)) {
      case 0 -> any.withCost("water", Double.POSITIVE_INFINITY);
      case 1 -> any.withCost("lava", 5);
      case 2 -> any.withCost("mud", Double.POSITIVE_INFINITY).withCost("fire", 2);
      default -> any;
    };
  }
}
