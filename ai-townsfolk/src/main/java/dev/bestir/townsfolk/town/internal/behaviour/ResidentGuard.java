package dev.bestir.townsfolk.town.internal.behaviour;

import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Decorator;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.List;

/**
 * Ends a step whose agent is no longer the resident that began it: the person has left the town, or
 * has another body now. The leaves under it can therefore rely on their resident and its sites.
 */
final class ResidentGuard implements Decorator {
  private static final Cell.OfLong STAY = Cell.ofLong("stay");
  private static final Reason MOVED = Reason.of("no longer lives there");

  private ResidentGuard() {}

  static Tree around(Tree step) {
    return Trees.decorate("as a resident", new ResidentGuard(), step);
  }

  @Override
  public void start(Context agent) {
    STAY.set(agent, stay(agent));
  }

  @Override
  public Status beforeChild(Context agent) {
    long stay = stay(agent);
    return stay != 0 && stay == STAY.get(agent) ? Status.RUNNING : agent.fail(MOVED);
  }

  @Override
  public List<Cell> cells() {
    return List.of(STAY);
  }

  private static long stay(Context agent) {
    PersonState person = TownZone.during(agent).residentOf(agent);
    return person == null ? 0 : person.stay();
  }
}
