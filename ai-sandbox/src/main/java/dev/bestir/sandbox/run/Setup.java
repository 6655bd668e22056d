package dev.bestir.sandbox.run;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.Domains;
import dev.bestir.tree.Detail;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked of a scenario. Where a part is absent, the scenario has a default.
 *
 * @param detail the tier of every agent, or null for tiers by distance
 * @param profiles the archetypes to populate it from, instead of its own
 * @param map the terrain, instead of a generated one
 * @param town the town file, for a village that is data
 */
public record Setup(
    long seed,
    OptionalInt agents,
    OptionalInt players,
    @Nullable Detail detail,
    @Nullable Profiles profiles,
    @Nullable FlatTerrain map,
    @Nullable TownFile town) {

  /** A town file, and whether its towns are to be played as unloaded. */
  public record TownFile(Profiles data, boolean unloaded) {}

  /** Makes a setup with no town file. */
  public Setup(
      long seed,
      OptionalInt agents,
      OptionalInt players,
      @Nullable Detail detail,
      @Nullable Profiles profiles,
      @Nullable FlatTerrain map) {
    this(seed, agents, players, detail, profiles, map, null);
  }

  /** Returns this setup with a town file. */
  public Setup withTown(Profiles data, boolean unloaded) {
    return new Setup(seed, agents, players, detail, profiles, map, new TownFile(data, unloaded));
  }

  /** Returns a setup with these numbers, and the scenario's defaults for the rest. */
  public static Setup of(long seed, int agents, int players, @Nullable Detail detail) {
    return new Setup(seed, OptionalInt.of(agents), OptionalInt.of(players), detail, null, null);
  }

  /**
   * Returns a builder with every domain, the seed, the world as host, the tiers and the profiles.
   */
  public EngineBuilder builder(GridWorld world, Profiles scenariosOwn) {
    return Domains.builder()
        .seed(seed)
        .host(world)
        .detail(detail == null ? world.detail() : DetailPolicy.always(detail))
        .profiles(profiles == null ? scenariosOwn : profiles);
  }
}
