package dev.bestir.combat.internal.action;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.Role;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.world.WorldDomain;
import java.util.List;
import java.util.Locale;

/** Shares out a pack's roles, and the turns to attack one target, as claims. */
public final class SquadCoordinator {
  private static final Field<Role> ROLE = Field.ofEnum("role", Role.class).describedAs("The role.");
  private static final Field<Integer> PLACES =
      Field.ofInt("places", 1, 1000).orElse(1).describedAs("How many of a pack may take the role.");

  /** The roles that it can take, the preferred first. */
  private static final Field<List<RoleSpec>> ROLES =
      Field.ofList(
              "combat.squad.roles",
              Field.ofRecord(
                  "role",
                  values -> new RoleSpec(values.get(ROLE), values.get(PLACES)),
                  ROLE,
                  PLACES))
          .orElse(List.of())
          .describedAs("The roles that it can take, the preferred first.");

  /** 0 is no limit. */
  private static final Field<Integer> ATTACKERS =
      Field.ofInt("combat.squad.attackers", 0, 1000)
          .orElse(0)
          .describedAs("How many may attack one target at once. 0 is no limit.");

  private static final int ROLE_BITS = 3;
  private static final Claim ROLE_CLAIM =
      Claim.of("squad_role").withCapacity(SquadCoordinator::places);
  private static final Claim TURN_CLAIM =
      Claim.ofEntities("attack_turn").withCapacity((agent, target) -> agent.field(ATTACKERS));

  private static final Cooldown TURN = Cooldown.of("combat:turn");
  private static final long TURN_MILLIS = 5_000;

  /** After its turn it stands aside for longer than those who wait take to ask again. */
  private static final Cooldown ASIDE = Cooldown.of("combat:aside");

  private static final long ASIDE_MILLIS = 600;

  private record RoleSpec(Role role, int places) {}

  private SquadCoordinator() {}

  public static void declare(Vocabulary words) {
    words.fields(ROLES, ATTACKERS);
    words.checks(AbilitySpec.ALL, SquadCoordinator::checkRoles);
    words.claims(ROLE_CLAIM, TURN_CLAIM);
  }

  /** Takes the best role that has a free place, so a role whose holder has died is filled. */
  static Role takeRole(Context agent) {
    List<RoleSpec> roles = agent.field(ROLES);
    Role held = Role.of(agent);
    for (int i = 0; i < roles.size() && roles.get(i).role != held; i++) {
      Role role = roles.get(i).role;
      if (agent.group(CombatDomain.PACK) == Key.NONE
          || ROLE_CLAIM.take(agent, resource(agent, role), 1, Claim.Span.STEP)) {
        ROLE_CLAIM.release(agent, resource(agent, held));
        FightState.TABLE.set(agent, 0, FightState.ROLE, role);
        return role;
      }
    }
    return held;
  }

  /** Returns whether the agent may attack the target now. */
  static boolean takeTurn(Context agent, Role role, long target) {
    if (agent.field(ATTACKERS) == 0) {
      return true;
    }
    long held = FightState.get(agent, FightState.TURN_ON);
    boolean exempt = role == Role.HOLD || role == Role.SUPPRESS;
    if (held == target && !exempt) {
      if (!TURN.isReady(agent) || TURN_CLAIM.available(agent, target) > 1) {
        return true;
      }
      ASIDE.start(agent, ASIDE_MILLIS);
    }
    if (held != Key.NONE) {
      TURN_CLAIM.release(agent, held);
      FightState.set(agent, FightState.TURN_ON, Key.NONE);
    }
    if (exempt || !ASIDE.isReady(agent) || !TURN_CLAIM.take(agent, target, 1, Claim.Span.STEP)) {
      return exempt;
    }
    FightState.set(agent, FightState.TURN_ON, target);
    TURN.start(agent, TURN_MILLIS);
    return true;
  }

  /** Returns the place of the pack mate that holds the agent's target, or none. */
  static long front(Context agent) {
    long target = agent.get(CombatDomain.TARGET);
    for (int i = 0; i < agent.memberCount(CombatDomain.PACK); i++) {
      Context mate = CombatPorts.fighter(agent, agent.member(CombatDomain.PACK, i));
      if (mate != null
          && FightState.is(mate, FightState.PURSUING)
          && Role.of(mate) == Role.HOLD
          && mate.get(CombatDomain.TARGET) == target) {
        return WorldDomain.here(mate);
      }
    }
    return Key.NONE;
  }

  /** The engine releases the claims when the step ends. */
  static void leave(Context agent) {
    FightState.TABLE.set(agent, 0, FightState.ROLE, Role.NONE);
    FightState.set(agent, FightState.TURN_ON, Key.NONE);
  }

  private static void checkRoles(Field.Values profile) {
    for (AbilitySpec ability : profile.get(AbilitySpec.ALL)) {
      Role role = ability.thresholds().role();
      if (role != Role.NONE && profile.get(ROLES).stream().noneMatch(spec -> spec.role == role)) {
        throw new IllegalArgumentException(
            "an ability is for the role "
                + role.name().toLowerCase(Locale.ROOT)
                + ", which isn't in combat.squad.roles");
      }
    }
  }

  private static long resource(Context agent, Role role) {
    return Long.rotateLeft(agent.group(CombatDomain.PACK), ROLE_BITS) ^ role.ordinal();
  }

  private static int places(Context agent, long resource) {
    List<RoleSpec> roles = agent.field(ROLES);
    for (int i = 0; i < roles.size(); i++) {
      if (resource(agent, roles.get(i).role) == resource) {
        return roles.get(i).places;
      }
    }
    return 0;
  }
}
