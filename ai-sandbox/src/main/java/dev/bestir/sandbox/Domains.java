package dev.bestir.sandbox;

import dev.bestir.combat.MobDomain;
import dev.bestir.creatures.Creatures;
import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.movement.MovementDomain;
import java.util.List;

/** The domains that ship with the command. A new one is added here, and nowhere else. */
public final class Domains {
  private static final List<Domain> ALL =
      List.of(
          new WorldDomain(),
          new MovementDomain(),
          new MobDomain(),
          new Creatures(),
          new Townsfolk(),
          new TownDomain());

  private Domains() {}

  /** Returns a builder that has every domain, and no profiles. */
  public static EngineBuilder builder() {
    EngineBuilder builder = Engine.builder();
    ALL.forEach(builder::domain);
    return builder;
  }
}
