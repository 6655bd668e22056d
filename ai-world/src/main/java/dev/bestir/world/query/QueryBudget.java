package dev.bestir.world.query;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Service;
import dev.bestir.tree.Status;
import java.util.List;

/**
 * Shares out a zone's spots. Each query books the next free stretch of game time and sleeps until
 * then, so queries run in the order of asking and none polls.
 */
final class QueryBudget {
  static final Service<QueryBudget> SERVICE = Service.of(QueryBudget.class);

  /** The game time up to which the budget is booked. */
  static final Cell.OfReal SPENT_UNTIL = Cell.ofReal("spent_until").perZone();

  private static final Cell.OfLong TURN = Cell.ofTime("turn");

  /** How much unused budget is kept for a burst. */
  private static final double BURST_MILLIS = 50;

  private final double millisPerSpot;

  QueryBudget(int spotsPerSecond) {
    millisPerSpot = 1000.0 / spotsPerSecond;
  }

  /** Returns a leaf that succeeds when a query of this many spots may run. */
  static Leaf turnFor(int spots) {
    return new Leaf() {
      @Override
      public Status tick(Context agent) {
        long booked = TURN.get(agent);
        if (booked != Key.NONE) {
          return agent.now() >= booked ? Status.SUCCESS : agent.sleepUntil(booked);
        }
        double turn = Math.max(SPENT_UNTIL.get(agent), (double) agent.now() - BURST_MILLIS);
        SPENT_UNTIL.set(agent, turn + cost(agent));
        if (turn <= (double) agent.now()) {
          return agent.succeedWithTimeLeft(agent.elapsedMillis());
        }
        TURN.set(agent, (long) Math.ceil(turn));
        return agent.sleepUntil(TURN.get(agent));
      }

      /** Without this, agents that keep changing their minds would book ever further ahead. */
      @Override
      public void cancel(Context agent) {
        if (TURN.get(agent) != Key.NONE) {
          SPENT_UNTIL.set(agent, SPENT_UNTIL.get(agent) - cost(agent));
        }
      }

      @Override
      public List<Cell> cells() {
        return List.of(TURN);
      }

      private double cost(Context agent) {
        return spots * agent.service(SERVICE).millisPerSpot;
      }
    };
  }
}
