package dev.bestir.sandbox.run;

import dev.bestir.engine.Engine;
import java.util.Arrays;
import java.util.List;

/** What an archetype is to a scenario, as told by the domains that its profile uses. */
public enum ArchetypeKind {
  VILLAGER("townsfolk"),
  RESIDENT("town"),
  CREATURE("creatures"),
  MOB("bestir_combat"),
  /** Anything else, such as an archetype of a user's domain that uses none of ours. */
  OTHER("");

  private final String domain;

  ArchetypeKind(String domain) {
    this.domain = domain;
  }

  /** Returns the first kind that fits. */
  public static ArchetypeKind of(Engine engine, String archetype) {
    return Arrays.stream(values())
        .filter(kind -> uses(engine, archetype, kind.domain))
        .findFirst()
        .orElse(OTHER);
  }

  /** Returns whether the archetype uses the domain of this name. */
  public static boolean uses(Engine engine, String archetype, String domain) {
    return engine.profile(archetype).get("domains") instanceof List<?> used
        && used.contains(domain);
  }

  /** Returns the engine's archetypes of this kind, sorted. */
  public List<String> in(Engine engine) {
    return engine.archetypes().stream().filter(archetype -> of(engine, archetype) == this).toList();
  }
}
