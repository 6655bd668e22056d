package dev.bestir.townsfolk;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.world.Walk;
import java.util.function.ToLongFunction;

/**
 * Keeps a body on a piece of furniture until it is cancelled, and fails if the host takes it off.
 */
record Mounted(ToLongFunction<Context> piece) implements Leaf {
  static final Cell.OfLong SINCE = Cell.ofTime("mounted_at").perAgent();

  private static final long GRACE_MILLIS = 1000;
  private static final long CHECK_MILLIS = 30_000;

  static Tree walkTo(ToLongFunction<Context> piece) {
    return Walk.to(agent -> agent.service(Furniture.SERVICE).anchor(piece.applyAsLong(agent)))
        .within(1)
        .tree();
  }

  /** Returns whether the villager takes itself to be on a piece that the host says it isn't on. */
  static boolean isMistaken(Context agent, long piece) {
    long since = SINCE.get(agent);
    return since != Key.NONE
        && agent.now() - since >= GRACE_MILLIS
        && (piece == Key.NONE
            || agent.service(Furniture.SERVICE).mountedOn(agent.entity()) != piece);
  }

  @Override
  public Status tick(Context agent) {
    long on = piece.applyAsLong(agent);
    if (SINCE.get(agent) == Key.NONE) {
      Reason outcome =
          on == Key.NONE
              ? Reason.TARGET_GONE
              : agent.service(Furniture.SERVICE).mount(agent.entity(), on);
      if (!outcome.equals(Reason.DONE)) {
        return agent.giveUp(outcome);
      }
      SINCE.set(agent, agent.now());
    } else if (isMistaken(agent, on)) {
      cancel(agent);
      return agent.fail(Furniture.UNSEATED);
    }
    return agent.dozeUntil(agent.now() + CHECK_MILLIS);
  }

  @Override
  public void cancel(Context agent) {
    if (SINCE.get(agent) != Key.NONE) {
      SINCE.set(agent, Key.NONE);
      agent.service(Furniture.SERVICE).dismount(agent.entity());
    }
  }
}
