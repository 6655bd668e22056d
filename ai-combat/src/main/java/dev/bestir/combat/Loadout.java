package dev.bestir.combat;

import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.world.Combat;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import java.util.function.Function;
import java.util.List;
import java.util.stream.Stream;
import java.util.function.ToDoubleFunction;

/**
 * Plain attacks that a domain makes from profile fields of its own, for an archetype that has no
 * {@code combat.abilities}. The first that is ready is preferred. Immutable.
 */
public final class Loadout {
  /** No attacks. */
  public static final Loadout NONE = new Loadout(List.of());

  final List<AbilitySpec> abilities;

  private Loadout(List<AbilitySpec> abilities) {
    this.abilities = abilities;
  }

  /**
   * Returns these attacks and one more.
   *
   * @param name gives what is passed to {@link Combat#attack}
   */
  public Loadout with(
      Function<Context, String> name,
      ToDoubleFunction<Context> range,
      Cooldown cooldown,
      long cooldownMillis) {
    AbilitySpec attack = AbilitySpec.plain(name, range, cooldown, cooldownMillis);
    return new Loadout(List.copyOf(Stream.concat(abilities.stream(), Stream.of(attack)).toList()));
  }
}
