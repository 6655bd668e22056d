package dev.bestir.sandbox.run;

import dev.bestir.domain.Domain;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.sandbox.Domains;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Detail;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked of a scenario. Where a part is absent, the scenario has a default.
 *
 * @param detail the tier of every agent, or null for tiers by distance
 * @param profiles the archetypes to populate it from, instead of its own
 * @param map the terrain, instead of a generated one
 * @param town the town file, for a village that is data
 * @param domains gives a new builder with the domains
 */
public record Setup(
    long seed,
    OptionalInt agents,
    OptionalInt players,
    @Nullable Detail detail,
    @Nullable Profiles profiles,
    @Nullable FlatTerrain map,
    @Nullable TownFile town,
    Supplier<EngineBuilder> domains) {

  /** A town file, and whether its towns are to be played as unloaded. */
  public record TownFile(Profiles data, boolean unloaded) {}

  /** Makes a setup with no town file, and only Bestir's domains. */
  public Setup(
      long seed,
      OptionalInt agents,
      OptionalInt players,
      @Nullable Detail detail,
      @Nullable Profiles profiles,
      @Nullable FlatTerrain map) {
    this(seed, agents, players, detail, profiles, map, null, Domains::builder);
  }

  /** Returns this setup with a town file. */
  public Setup withTown(Profiles data, boolean unloaded) {
    return new Setup(
        seed, agents, players, detail, profiles, map, new TownFile(data, unloaded), domains);
  }

  /** Returns this setup with one more domain. */
  public Setup withDomain(Domain domain) {
    return new Setup(
        seed, agents, players, detail, profiles, map, town, () -> domains.get().domain(domain));
  }

  /** Returns a setup with these numbers, and the scenario's defaults for the rest. */
  public static Setup of(long seed, int agents, int players, @Nullable Detail detail) {
    return new Setup(seed, OptionalInt.of(agents), OptionalInt.of(players), detail, null, null);
  }

  /**
   * Returns a builder with every domain, the seed, the world as host, the tiers, and all the files.
   */
  public EngineBuilder builder(GridWorld world, Profiles scenariosOwn) {
    EngineBuilder builder = domains.get();
    if (profiles != null) {
      // Villagers among the profiles need a town even if none is spawned. A later host replaces it.
      builder.host(new GridTown(world, Clock.HOUR));
    }
    if (town != null) {
      // First, so that its town is the first even if the profiles hold others.
      builder.profiles(town.data());
    }
    return builder
        .seed(seed)
        .host(world)
        .detail(detail == null ? world.detail() : DetailPolicy.always(detail))
        .profiles(profiles == null ? scenariosOwn : profiles);
  }

  /**
   * Builds an engine, and connects the world to it.
   *
   * @throws SetupException if the profiles are invalid
   * @throws UnusableInputException if they need a service that the scenario lacks
   */
  public static Engine connect(EngineBuilder builder, GridWorld world) {
    try {
      Engine engine = builder.build();
      world.connect(engine);
      return engine;
    } catch (SetupException faults) {
      builder.validate(); // If the profiles pass without a host, then the host is what is lacking.
      throw new UnusableInputException(
          faults.problems().stream()
                  .map(problem -> problem.message().split(": ", 2)[0])
                  .collect(Collectors.joining(". "))
              + ". The sandbox has no such service. Leave out the profiles that need it, or give the domain a default with Vocabulary.provides.");
    }
  }
}
