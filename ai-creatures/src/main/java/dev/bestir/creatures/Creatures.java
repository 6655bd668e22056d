package dev.bestir.creatures;

import dev.bestir.combat.CombatDomain;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;

/**
 * Hunters and grazers, which eat, sleep, roam, fight and flee. They need a host with {@link
 * Bodies}, and fight only on one with {@link Combat}. Other domains may read the keys here.
 */
public final class Creatures implements Domain {
  /**
   * A pack shares pasture, and answers an attack on a member. The host makes packs by {@link
   * Agent#join}.
   */
  public static final Group PACK = CombatDomain.PACK;

  /** A drive from 0 to 100. A meal takes 50 off. */
  public static final RealKey HUNGER = Key.ofReal("hunger").between(0, 100).initially(0);

  /** A drive from 0 to 100, which falls by 0.2 in each second of sleep. */
  public static final RealKey TIREDNESS = Key.ofReal("tiredness").between(0, 100).initially(0);

  /** A drive from 0 to 100, which rises by 1 a second until a stroll spends it. */
  public static final RealKey RESTLESSNESS =
      Key.ofReal("restlessness").between(0, 100).initially(0);

  /** Whether it is night, from 21:00 to 05:00. Sensed. */
  public static final BoolKey DARK =
      Key.ofBool("dark").worded("night has fallen", "there is daylight");

  /** Whether the creature has an enemy in sight. Sensed. */
  public static final BoolKey ENEMY_VISIBLE = CombatDomain.ENEMY_VISIBLE;

  /** Whom it would fight or flee. Sensed. */
  public static final EntityKey TARGET = CombatDomain.TARGET;

  /** Where it last sensed its target, which may since have moved. Sensed. */
  public static final PlaceKey TARGET_PLACE = CombatDomain.TARGET_PLACE;

  /** The posture of {@code sleep}. */
  public static final Posture SLEEPING = Posture.of("sleeping");

  /** The posture of {@code eatVegetation}. */
  public static final Posture EATING = Posture.of("eating");

  /** The posture of {@code approachTarget} and {@code attack}. */
  public static final Posture FIGHTING = CombatDomain.FIGHTING;

  /** The posture of {@code flee}. */
  public static final Posture FLEEING = CombatDomain.FLEEING;

  /** Makes the domain. All instances are alike. */
  public Creatures() {}

  /** Returns {@code aggressive_melee}, {@code passive_wanderer} and {@code passive_day_active}. */
  public static Profiles profiles() {
    return Profiles.onClasspath(
        Creatures.class,
        "profiles/aggressive_melee.yaml",
        "profiles/passive_day_active.yaml",
        "profiles/passive_wanderer.yaml");
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new CombatDomain());
    // Senses run in the order of these declarations, and digests depend on it.
    StandingOrders.declare(words);

    FightBehaviour.declare(words);
    FleeBehaviour.declare(words);
    GrazeBehaviour.declare(words);
    RestBehaviour.declare(words);
    RoamBehaviour.declare(words);
  }
}
