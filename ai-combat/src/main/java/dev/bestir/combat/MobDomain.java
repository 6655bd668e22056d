package dev.bestir.combat;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.combat.internal.state.FightState;
import dev.bestir.domain.Backoff;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.world.movement.SpawnDomain;
import java.util.List;

/**
 * The domain of monsters whose profiles say all that they do. Its one goal, {@code Fight}, attacks
 * any enemy in sight with the profile's {@code combat.abilities}, brings the pack, and walks back
 * when the fight is over.
 */
public final class MobDomain implements Domain {
  /** The phase of the fight, from 1. Sensed. */
  public static final IntKey PHASE = Key.ofInt("fight_phase").between(1, 100);

  private static final List<Weapon> UNARMED =
      List.of(Weapon.of(agent -> "melee", agent -> 1.5, 0, Cooldown.of("mobs:melee"), 1_000));
  private static final Fighter FIGHTER = Fighter.of(agent -> UNARMED).withMobRules();

  /** Makes the domain. All instances are alike. */
  public MobDomain() {}

  /** Returns "mobs". */
  @Override
  public String name() {
    return "mobs";
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new CombatDomain());
    words.uses(new SpawnDomain());
    Fighter.declareSense(words, "foes", MobDomain::sense)
        .writes(PHASE)
        .triggers(
            (agent, triggers) -> FIGHTER.triggers(agent, Fighter.Alertness.WATCHFUL, triggers));
    words
        .goal("Fight")
        .availableWhen(CombatDomain.ON_TRAIL.isTrue())
        .priority(90)
        .posture(CombatDomain.FIGHTING)
        .backoff(Backoff.of(ofMillis(250), ofSeconds(1)))
        .runs(FIGHTER.fight());
  }

  private static void sense(Context agent) {
    FIGHTER.sense(agent, Fighter.Alertness.WATCHFUL, false);
    agent.set(PHASE, FightState.phase(agent));
  }
}
