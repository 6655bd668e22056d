package dev.bestir.townsfolk.internal.action;

import dev.bestir.domain.Triggers;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Furniture;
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
public record UseFurnitureLeaf(ToLongFunction<Context> piece) implements Leaf {
  public static final Cell.OfLong MOUNTED_AT = Cell.ofTime("mounted_at").perAgent();

  private static final long GRACE_MILLIS = 1000;
  private static final long CHECK_MILLIS = 30_000;

  public static Tree walkTo(ToLongFunction<Context> piece) {
    return Walk.to(agent -> agent.service(Furniture.SERVICE).anchor(piece.applyAsLong(agent)))
        .within(1)
        .tree();
  }

  /** Returns whether the villager mounted a piece, but the host says that it isn't on it now. */
  public static boolean wasUnseated(Context agent, long piece) {
    long since = MOUNTED_AT.get(agent);
    return since != Key.NONE
        && agent.now() - since >= GRACE_MILLIS
        && (piece == Key.NONE
            || agent.service(Furniture.SERVICE).mountedOn(agent.entity()) != piece);
  }

  /** Names the time from which {@link #wasUnseated} asks the host. */
  public static void triggers(Context agent, Triggers triggers) {
    long asksFrom = MOUNTED_AT.get(agent) + GRACE_MILLIS;
    if (asksFrom > agent.now()) {
      triggers.at(asksFrom);
    }
  }

  @Override
  public Status tick(Context agent) {
    long on = piece.applyAsLong(agent);
    if (MOUNTED_AT.get(agent) == Key.NONE) {
      Reason outcome =
          on == Key.NONE
              ? Reason.TARGET_GONE
              : agent.service(Furniture.SERVICE).mount(agent.entity(), on);
      if (!outcome.equals(Reason.DONE)) {
        return agent.giveUp(outcome);
      }
      MOUNTED_AT.set(agent, agent.now());
    } else if (wasUnseated(agent, on)) {
      cancel(agent);
      return agent.fail(Furniture.UNSEATED);
    }
    return agent.dozeUntil(agent.now() + CHECK_MILLIS);
  }

  @Override
  public void cancel(Context agent) {
    getOff(agent);
  }

  public static void getOff(Context agent) {
    if (MOUNTED_AT.get(agent) != Key.NONE) {
      MOUNTED_AT.set(agent, Key.NONE);
      agent.service(Furniture.SERVICE).dismount(agent.entity());
    }
  }
}
