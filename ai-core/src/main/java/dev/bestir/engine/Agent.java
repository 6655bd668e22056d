package dev.bestir.engine;

import dev.bestir.domain.Posture;
import dev.bestir.domain.Rank;
import dev.bestir.fact.Board;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/**
 * The host's handle on one NPC. Handles of one agent are equal. The library implements this; users
 * don't. It follows its {@link Engine}'s rule on threads.
 *
 * <p>A detached agent stays dead, even if its entity id is used again: what would change it does
 * nothing, and it has no goal and no facts. Goals and actions are named in short, or qualified by
 * their domain; a name that the archetype lacks throws IllegalArgumentException.
 */
public interface Agent {
  /** Where an agent is in its life. Later releases may add constants. */
  enum State {
    /** It senses, thinks and acts. */
    ACTIVE,
    /** Its senses and drives run, and its thinking doesn't. */
    PLAYER_CONTROLLED,
    /** Its plan is cancelled, and its time stands still. */
    SUSPENDED,
    /** Its plan and order are cancelled, and nothing new starts. */
    DYING,
    /** It has left the engine for good. */
    DETACHED
  }

  /** Returns the host's id for it. */
  long entity();

  /** Returns its archetype's identifier. */
  String archetype();

  /**
   * Gives it another archetype: its plan is cancelled, and it keeps the facts, cells and groups
   * that both have. From inside a tick, the archetype changes when that tick ends.
   *
   * @throws IllegalArgumentException if there is no such archetype
   */
  void setArchetype(String archetype);

  /**
   * Returns its own state and its groups' ids, for {@link Engine#importAgent}. It stays as it is,
   * so detach it next. Needs a tick boundary.
   *
   * @throws IllegalStateException if it is detached
   */
  byte[] export();

  /** Returns its state. */
  State state();

  /** Changes its state. From inside a leaf, the plan is cancelled as soon as that leaf returns. */
  void setState(State state);

  /** Takes it out of the engine. Others keep their references to its entity. Harmless twice. */
  default void detach() {
    setState(State.DETACHED);
  }

  /** Returns its facts, with its groups' and the zone's. They take writes to host-written keys. */
  Board facts();

  /** As {@link #facts}, but takes writes to any fact but a permanent one. For tests and tools. */
  Board overrideFacts();

  /** Returns its goal, or null. */
  @Nullable String goal();

  /** Returns its goal's rank, which is {@link Rank#ORDER} for any ordered goal, or null. */
  @Nullable Rank rank();

  /** Returns whether it has an order, even one that an emergency has put off. */
  boolean hasOrder();

  /** Returns the action of its running step, or null. */
  @Nullable String action();

  /** Returns the posture of its running step. */
  Posture posture();

  /** Returns whether its running step is moving its body. */
  boolean isMoving();

  /** Returns its tier. */
  Detail detail();

  /** Sets whether it may fall to BACKGROUND. At first it may not. */
  void setThrottleable(boolean throttleable);

  /** Makes it sense and think on the next tick, at any tier. */
  void wake();

  /**
   * Says that a sense's answer may have changed, so that it takes its next periodic turn even if it
   * is skipping turns.
   */
  void senseAgain();

  /** Cancels its plan, forgets what it had set aside, and has it think on the next tick. */
  void reset();

  /**
   * Forgets what it had set aside or shelved, and has it think on the next tick. Its plan goes on
   * unless a better goal wins.
   */
  void clearBackoffs();

  /**
   * Ends all of its cooldowns and its goals' rests, and has it think on the next tick. Its plan
   * goes on unless a better goal wins.
   */
  void clearCooldowns();

  /** Ends one of its cooldowns. */
  void clearCooldown(Cooldown cooldown);

  /**
   * Moves it to the group with this id, or with {@link Key#NONE} out of any of the kind.
   *
   * @throws IllegalArgumentException if none of its domains has that kind
   */
  void join(Group kind, long id);

  /** Returns the id of its group of this kind, or {@link Key#NONE}. */
  long group(Group kind);

  /** Switches one of its goals off, or back on. */
  void setGoalEnabled(String goal, boolean enabled);

  /**
   * Sets what is added to a goal's base priority. The shift is clamped to 50 either way, the sum to
   * 0 to 100, and NaN counts as 0.
   */
  void setPriorityShift(String goal, double shift);

  /**
   * Gives it an order, in place of any that it has, and returns the order's number, which is 1 or
   * more. Returns 0, and does nothing, if it is dying or detached, or if a listener keeps giving it
   * orders while another is replacing them.
   *
   * @throws IllegalArgumentException if a step's arguments don't match its action's parameters, or
   *     if the goal takes no such {@linkplain Order#wanting amount}
   */
  int order(Order order);

  /** Orders it to run these steps: the one way to give an agent steps from outside. */
  default int setPlan(Order.Step... steps) {
    return order(Order.plan(steps));
  }

  /** Cancels its order, if it has one. */
  void cancelOrder();

  /**
   * Returns how an order ended, {@link Reason#DONE} for success, or null while it is under way.
   * Only the latest order is sure to be kept, and only until the agent is detached; any other gives
   * {@link Reason#FORGOTTEN}. {@link Listener#orderEnded} hears of every one.
   */
  @Nullable Reason orderOutcome(int order);

  /** Returns what it is doing and why. Asking changes nothing in the run. */
  Explanation explain();

  /**
   * Returns its latest change of goal, with the cause. Inside {@link Listener#goalChanged}, that is
   * the change being reported.
   */
  Decision decision();
}
