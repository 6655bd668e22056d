package dev.bestir.combat;

import dev.bestir.combat.internal.CombatLens;
import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.combat.internal.action.FightTrees;
import dev.bestir.combat.internal.action.ImplicitGoals;
import dev.bestir.combat.internal.action.SquadCoordinator;
import dev.bestir.combat.internal.action.UnseenFight;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Lens;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.query.PositionQueryDomain;

/**
 * The domain of agents that can be in a fight. Another domain calls {@code words.uses(new
 * CombatDomain())}, and declares a sense that runs its {@link Fighter}. Its archetypes then have
 * these keys, and the implicit goals {@code Evade}, {@code AvoidHarm} and {@code Helpless}.
 */
public final class CombatDomain implements Domain {
  /** Linked agents, which join each other's fights and share out roles. The host makes them. */
  public static final Group PACK = Group.of("pack");

  /** Whom the agent would fight or, while it is {@link #AFRAID}, flee. Sensed. */
  public static final EntityKey TARGET =
      Key.ofEntity("target")
          .worded("it has a target", "it has no target")
          .expiresAfter(WorldDomain.AGGRO_MEMORY);

  /** Where it last sensed its target. Sensed. */
  public static final PlaceKey TARGET_PLACE =
      Key.ofPlace("target_place")
          .worded("it has a place to look for its target", "it has no idea where its target is");

  /** Whether it has an enemy in sight. Sensed. */
  public static final BoolKey ENEMY_VISIBLE =
      Key.ofBool("enemy_visible").worded("an enemy is in sight", "no enemy is in sight");

  /** Whether the target has attacked it or a friend, or helped one who did. Sensed. */
  public static final BoolKey PROVOKED =
      Key.ofBool("provoked").worded("it was provoked", "nobody has provoked it");

  /** Whether there is a target, and a place to look for it that hasn't been tried. Sensed. */
  public static final BoolKey ON_TRAIL =
      Key.ofBool("on_trail").worded("it has a foe to go after", "it has no foe to go after");

  /** Whether the target is within range of an ability that is ready, or soon will be. Sensed. */
  public static final BoolKey IN_REACH =
      Key.ofBool("target_in_reach").worded("its target is in reach", "its target is out of reach");

  /** Whether the target hit it lately, or is near and can get at it. Sensed. */
  public static final BoolKey THREATENED =
      Key.ofBool("threatened").worded("a foe is threatening it", "no foe is threatening it");

  /** Whether it would rather flee than fight. Sensed. */
  public static final BoolKey AFRAID =
      Key.ofBool("afraid").worded("it is afraid", "it is not afraid");

  /** Whether it has left a fight and is not yet back. Sensed. */
  public static final BoolKey EVADING =
      Key.ofBool("evading").worded("it is leaving a fight", "it is not leaving a fight");

  /** Whether it is stunned or feared. Sensed. */
  public static final BoolKey HELPLESS =
      Key.ofBool("helpless").worded("it is stunned or feared", "it is free to act");

  /** Whether something that it can't fight has just hurt it. Sensed. */
  public static final BoolKey HARMED =
      Key.ofBool("harmed")
          .worded("something that it cannot fight has hurt it", "nothing is hurting it");

  /** The belief that its own blow killed its target. It is withdrawn for each new target. */
  public static final BoolKey TARGET_DEAD =
      Key.ofBool("target_dead")
          .worded("it has killed its target", "its target is alive")
          .initially(false);

  /** The posture of a fight. */
  public static final Posture FIGHTING = Posture.of("fighting");

  /** The posture of {@code AvoidHarm}, and of a flight. */
  public static final Posture FLEEING = Posture.of("fleeing");

  /** The posture of {@code Evade}. */
  public static final Posture RETREATING = Posture.of("retreating");

  /** The posture of {@code Helpless}. */
  public static final Posture REELING = Posture.of("reeling");

  /** Makes the domain. All instances are alike. */
  public CombatDomain() {}

  /** Returns "bestir_combat", since a game may well have a domain of its own called "combat". */
  @Override
  public String name() {
    return "bestir_combat";
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new PositionQueryDomain());
    words.mayUse(FightListener.SERVICE);
    words.provides(CombatPorts.SERVICE, CombatPorts::new);
    words.provides(UnseenFight.SERVICE, UnseenFight::new);
    words.contributes(Lens.SERVICE, new CombatLens());
    words.groups(PACK);
    words.beliefs(TARGET_DEAD);
    words.cells(
        FightState.TABLE,
        FightState.ALERTED,
        FightState.STEADY,
        FightState.STRIKING,
        ThreatTable.ROWS);
    words.fields(AbilitySpec.ALL);
    words.checks(AbilitySpec.ALL, AbilitySpec::checkAll);
    CombatFields.declare(words);
    SquadCoordinator.declare(words);
    ImplicitGoals.declare(words);
    words.onStepLost(FightTrees::abandon);
  }
}
