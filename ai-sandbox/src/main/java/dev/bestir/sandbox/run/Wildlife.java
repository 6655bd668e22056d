package dev.bestir.sandbox.run;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.grid.GridWorld;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The archetypes that need no town, and so can be put anywhere in the open. */
public final class Wildlife {
  private static final int HUNTING_PACK = 2;
  private static final int HERD = 6;
  private static final List<String> ONLY_A_BODY = List.of("bestir", "world");

  /** Above the numbers that the scenarios give their own packs. */
  private static final long FIRST_GUEST_PACK = 1L << 32;

  private Wildlife() {}

  /** Returns those that have something to do, sorted. */
  public static List<String> in(Engine engine) {
    Set<ArchetypeKind> townspeople = EnumSet.of(ArchetypeKind.VILLAGER, ArchetypeKind.RESIDENT);
    return engine.archetypes().stream()
        .filter(archetype -> !townspeople.contains(ArchetypeKind.of(engine, archetype)))
        .filter(archetype -> !ONLY_A_BODY.equals(engine.profile(archetype).get("domains")))
        .toList();
  }

  /** Returns whether the archetype lists {@code KillEnemy}. */
  public static boolean hunts(Engine engine, String archetype) {
    return String.valueOf(engine.profile(archetype).get("goals")).contains("KillEnemy");
  }

  /** Returns how many of the archetype go about together. */
  public static int packSize(Engine engine, String archetype) {
    return hunts(engine, archetype) ? HUNTING_PACK : HERD;
  }

  /** Spawns a pack of this number, in rows of three from a place. */
  public static void spawnPack(
      GridWorld world, Engine engine, String archetype, long pack, long place) {
    long joined = ArchetypeKind.of(engine, archetype) == ArchetypeKind.CREATURE ? pack : Key.NONE;
    for (int i = 0, size = packSize(engine, archetype); i < size; i++) {
      spawn(
          world,
          archetype,
          joined,
          Places.x(place) + 2 * (i % 3),
          Places.z(place) + (i < 3 ? 0 : 2));
    }
  }

  /** Spawns a pack of each archetype that the settlement of this number has no place for. */
  public static void spawnGuests(
      GridWorld world, Engine engine, List<String> placed, int settlement, long pasture, long den) {
    List<String> all = in(engine);
    for (int i = 0; i < all.size(); i++) {
      String archetype = all.get(i);
      if (!placed.contains(archetype)) {
        long pack = FIRST_GUEST_PACK + (long) settlement * all.size() + i;
        spawnPack(world, engine, archetype, pack, hunts(engine, archetype) ? den : pasture);
      }
    }
  }

  /** Returns where an agent first found itself, or {@link Key#NONE}. */
  public static long homeOf(Engine engine, Agent agent) {
    Context context = engine.context().other(agent.entity());
    return context != null && ArchetypeKind.uses(engine, agent.archetype(), "world")
        ? context.get(WorldDomain.HOME)
        : Key.NONE;
  }

  /** Spawns another like the agent, in its pack, and returns its entity. */
  public static long respawn(GridWorld world, Agent dead, long place) {
    return spawn(
        world, dead.archetype(), dead.group(Creatures.PACK), Places.x(place), Places.z(place));
  }

  private static long spawn(GridWorld world, String archetype, long pack, double x, double z) {
    Agent agent = world.spawnAgent(archetype, x, 0, z);
    if (pack != Key.NONE) {
      agent.join(Creatures.PACK, pack);
    }
    return agent.entity();
  }
}
