package dev.bestir.minestom;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Posture;
import dev.bestir.world.Bodies;
import dev.bestir.world.DistanceDetail;
import java.util.function.BiConsumer;
import java.util.function.Function;
import net.minestom.server.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** Settings for {@link MinestomAi#attach}. Start from {@link #DEFAULT}. Immutable. */
public final class MinestomOptions {
  /**
   * FULL detail within 64 blocks of a player and REDUCED within 96, damage from attacks, and
   * animations.
   */
  public static final MinestomOptions DEFAULT =
      new MinestomOptions(
          bodies -> new DistanceDetail(bodies, 64, 96), true, PostureAnimator::showVanilla);

  final @Nullable Function<Bodies, DistanceDetail> tiers;
  final boolean attackDamage;
  final BiConsumer<LivingEntity, Posture> animation;

  private MinestomOptions(
      @Nullable Function<Bodies, DistanceDetail> tiers,
      boolean attackDamage,
      BiConsumer<LivingEntity, Posture> animation) {
    this.tiers = tiers;
    this.attackDamage = attackDamage;
    this.animation = animation;
  }

  /** Returns these with another detail policy. The instance's players become its observers. */
  public MinestomOptions withTiers(Function<Bodies, DistanceDetail> policy) {
    return new MinestomOptions(requireNonNull(policy), attackDamage, animation);
  }

  /**
   * Returns these with the engine builder's own detail policy, under which all are FULL unless you
   * set one.
   */
  public MinestomOptions withoutTiers() {
    return new MinestomOptions(null, attackDamage, animation);
  }

  /** Returns these for a server that deals damage and knock-back itself, on EntityAttackEvent. */
  public MinestomOptions withoutAttackDamage() {
    return new MinestomOptions(tiers, false, animation);
  }

  /** Returns these with the code that shows a mob's new posture, in place of the built-in code. */
  public MinestomOptions withAnimation(BiConsumer<LivingEntity, Posture> show) {
    return new MinestomOptions(tiers, attackDamage, requireNonNull(show));
  }
}
