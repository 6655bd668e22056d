package dev.bestir.sandbox.meadow;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.run.ArchetypeKind;
import dev.bestir.sandbox.run.Wildlife;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Router;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Shares a population out among the archetypes, in packs, and gives each pack a den. */
final class CreatureSpawner {
  private static final double HUNTERS_SHARE = 0.03;

  private static final double DEN_RADIUS = 3;

  private record Pack(String archetype, int size) {}

  private CreatureSpawner() {}

  static void spawn(GridWorld world, Engine engine, int agents, SplittableRandom random) {
    List<String> creatures = ArchetypeKind.CREATURE.in(engine);
    List<String> archetypes = Wildlife.in(engine);
    if (archetypes.isEmpty()) {
      throw new UnusableInputException(
          "--profiles: no archetype there can be played outside a village");
    }
    List<Pack> packs = packs(engine, archetypes, agents);
    long[] dens = MeadowTerrain.openCells(world, packs.size(), random);
    Router router = world.routeMap().router(Abilities.WALKER);
    for (int number = 0; number < dens.length; number++) {
      double denX = Cells.x(dens[number]) + 0.5;
      double denZ = Cells.z(dens[number]) + 0.5;
      for (int member = 0; member < packs.get(number).size(); member++) {
        double x = Math.floor(denX + DEN_RADIUS * (2 * random.nextDouble() - 1)) + 0.5;
        double z = Math.floor(denZ + DEN_RADIUS * (2 * random.nextDouble() - 1)) + 0.5;
        boolean clear = router.canWalkStraight(denX, 0, denZ, x, 0, z);
        Agent agent =
            world.spawnAgent(packs.get(number).archetype(), clear ? x : denX, 0, clear ? z : denZ);
        if (creatures.contains(packs.get(number).archetype())) {
          agent.join(Creatures.PACK, number);
        }
      }
    }
  }

  /** Each pack goes to the archetype that is furthest below its share, so the kinds are mingled. */
  private static List<Pack> packs(Engine engine, List<String> archetypes, int agents) {
    Set<String> hunters =
        archetypes.stream()
            .filter(archetype -> Wildlife.hunts(engine, archetype))
            .collect(Collectors.toSet());
    int largest = Math.max(1, agents / archetypes.size());
    PriorityQueue<Share> shares =
        new PriorityQueue<>(
            Comparator.comparingDouble(Share::filled).thenComparing(Share::archetype));
    for (String archetype : archetypes) {
      double share =
          hunters.contains(archetype)
              ? HUNTERS_SHARE / hunters.size()
              : (1 - HUNTERS_SHARE) / (archetypes.size() - hunters.size());
      shares.add(new Share(archetype, Wildlife.packSize(engine, archetype), share, 0));
    }
    List<Pack> packs = new ArrayList<>();
    for (int left = agents; left > 0; ) {
      Share next = shares.remove();
      int size = Math.min(left, Math.min(largest, next.packSize()));
      packs.add(new Pack(next.archetype(), size));
      shares.add(
          new Share(
              next.archetype(),
              next.packSize(),
              next.share(),
              next.filled() + size / next.share()));
      left -= size;
    }
    return packs;
  }

  /** How far an archetype has got: {@code filled} is the population at which it has its share. */
  private record Share(String archetype, int packSize, double share, double filled) {}
}
