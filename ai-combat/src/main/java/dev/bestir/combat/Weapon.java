package dev.bestir.combat;

import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.world.Combat;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * An instant attack that a domain makes from profile fields of its own, for an archetype that has
 * no {@code combat.abilities}. Immutable.
 */
public sealed interface Weapon permits AbilitySpec {
  /**
   * Returns a weapon. Of those that are ready and in range, the one with the least cost is used.
   *
   * @param name gives what is passed to {@link Combat#attack}
   */
  static Weapon of(
      Function<Context, String> name,
      ToDoubleFunction<Context> range,
      double cost,
      Cooldown cooldown,
      long cooldownMillis) {
    return AbilitySpec.plain(name, range, cost, cooldown, cooldownMillis);
  }
}
