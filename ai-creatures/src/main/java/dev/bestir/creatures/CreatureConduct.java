package dev.bestir.creatures;

import dev.bestir.combat.UnseenConduct;
import dev.bestir.tree.Context;

/** What the goals {@code Flee} and {@code KillAttacker} come to, in a fight that nobody sees. */
final class CreatureConduct implements UnseenConduct {
  @Override
  public UnseenConduct.Response response(Context agent, double health) {
    if (!Attacks.isCreature(agent)) {
      return Response.FULL_RULES;
    }
    if (FleeBehaviour.isAfraidAt(agent, health) && agent.hasGoal("creatures:Flee")) {
      return Response.FLEES;
    }
    return agent.hasGoal("creatures:KillAttacker")
            && agent.get(StandingOrders.STANCE) != Stance.PASSIVE
        ? Response.FIGHTS
        : Response.ENDURES;
  }

  @Override
  public void killed(Context killer) {
    FightBehaviour.startDigesting(killer);
  }
}
