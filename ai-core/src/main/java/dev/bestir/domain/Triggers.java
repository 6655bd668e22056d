package dev.bestir.domain;

import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;

/**
 * What can next change a sense's answer, as {@linkplain Vocabulary.SenseBuilder#triggers its
 * declaration} names it. The agent is <i>dormant</i>, and takes no periodic turn, until the
 * earliest trigger of any of its senses. The library implements this; users don't. Use it only
 * during the call that it was passed to.
 *
 * <p>These need no naming, since they always end dormancy: a change to one of the agent's own
 * facts, its tier or its profile, the end of a step, a cooldown cut short, {@link Context#wake} and
 * {@link Context#senseAgain}.
 */
public interface Triggers {
  /** Says that the answer may change at any time for now, so that the next turn is taken. */
  void poll();

  /** Names a game time. */
  void at(long time);

  /**
   * Names a drive reaching a value, from either side.
   *
   * @throws IllegalArgumentException if the key isn't one of the agent's drives, or the value is
   *     NaN
   */
  void crossing(RealKey drive, double value);

  /**
   * Names the calendar reaching, leaving or passing an hour, from 0 to 24, whether it runs, jumps
   * or goes back. A change of day then counts too.
   *
   * @throws IllegalArgumentException if the hour is outside that range
   */
  void hour(double hour);

  /** Names the end of a cooldown, if it is running. */
  void cooldown(Cooldown cooldown);

  /**
   * Says that a fact of this sense keeps changing, and may be left out of date. The agent polls all
   * the same if a goal that it could choose, or a running step's condition, reads the fact.
   */
  void drifting(Key<?> fact);
}
