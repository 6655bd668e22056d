package dev.bestir.combat.internal.sense;

import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.world.WorldDomain;
import java.util.List;

/** A boss's phases, their adds, and the enrage timer. */
final class BossPhases {
  private static final Cooldown ENRAGE = Cooldown.of("combat:enrage");

  private BossPhases() {}

  static void begin(Context agent) {
    long millis = CombatFields.millis(agent, CombatFields.ENRAGE);
    if (millis > 0) {
      ENRAGE.start(agent, millis);
    }
  }

  /** Healing takes no phase back, and one great blow skips none. */
  static void advance(Context agent) {
    List<CombatFields.PhaseSpec> phases = agent.field(CombatFields.PHASES);
    for (int passed = FightState.get(agent, FightState.PHASES_PASSED);
        passed < phases.size() && agent.get(WorldDomain.HEALTH) < phases.get(passed).healthBelow();
        passed++) {
      FightState.set(agent, FightState.PHASES_PASSED, passed + 1);
      agent.stir();
      CombatPorts.listener(agent).phaseEntered(agent.entity(), passed + 2);
      List<String> adds = phases.get(passed).adds();
      for (int i = 0; i < adds.size(); i++) {
        CombatPorts.listener(agent).summon(agent.entity(), adds.get(i));
      }
      FriendCalls.callAgain(agent);
      FightState.unsettle(agent);
    }
    if (agent.field(CombatFields.ENRAGE) > 0 && !FightState.is(agent, FightState.ENRAGED)) {
      if (ENRAGE.isReady(agent)) {
        FightState.set(agent, FightState.ENRAGED, true);
        agent.stir();
        CombatPorts.listener(agent).enraged(agent.entity());
      } else {
        agent.wakeAt(ENRAGE.readyAt(agent));
      }
    }
  }

  static boolean enragesWithin(Context agent, long millis) {
    return agent.field(CombatFields.ENRAGE) > 0
        && !FightState.is(agent, FightState.ENRAGED)
        && ENRAGE.readyAt(agent) <= agent.now() + millis;
  }

  static void reset(Context agent) {
    FightState.set(agent, FightState.PHASES_PASSED, 0);
    FightState.set(agent, FightState.ENRAGED, false);
  }
}
