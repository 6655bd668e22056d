package dev.bestir.tree;

import dev.bestir.fact.Board;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import org.jspecify.annotations.Nullable;

/**
 * One agent, as its leaves and senses see it: its facts, its time, and the way to the host. The
 * library implements this; users don't. Use it only during the call that it was passed to. Nothing
 * here allocates.
 *
 * <p>Times are milliseconds of game time. Leaves may write beliefs, and a sense the keys that it
 * declared.
 */
public interface Context extends Board {
  /** Returns the host's id for the agent, or {@link Key#NONE} in the zone's own context. */
  long entity();

  /** Returns the game time. */
  long now();

  /** Returns the time that this turn of the leaf, sense or zone task stands for. */
  long elapsedMillis();

  /** Returns the day number of the host's calendar, which may jump either way. */
  int day();

  /** Returns the hour of the host's calendar, from 0 up to 24, which may jump either way. */
  double hour();

  /**
   * Returns whether the hour is from {@code from} up to {@code to}; the window may span midnight.
   */
  default boolean isBetweenHours(double from, double to) {
    double hour = hour();
    return from <= to ? hour >= from && hour < to : hour >= from || hour < to;
  }

  /** Returns the next number, from 0 up to 1, of the agent's own random stream. */
  double random();

  /** Returns the service, and throws IllegalStateException if the host supplied none. */
  <T> T service(Service<T> service);

  /** Returns whether the service is there. */
  boolean has(Service<?> service);

  /** Returns the profile's value, and throws IllegalStateException if the archetype has none. */
  <T> T field(Field<T> field);

  /** Returns whether the archetype uses the domain that declared the field. */
  boolean has(Field<?> field);

  /** Returns whether the archetype uses the domain that declared the per-agent cell. */
  boolean has(Cell cell);

  /**
   * Returns whether the agent is free to choose the goal of this qualified name: its profile lists
   * it, the host hasn't switched it off, and it is active. The goal's conditions aren't tested.
   */
  default boolean hasGoal(String goal) {
    return false;
  }

  /** Returns whether the host has said that the agent is dying. */
  default boolean isDying() {
    return false;
  }

  /** Returns whether the agent has an order that hasn't ended. */
  default boolean hasOrder() {
    return false;
  }

  /**
   * Tells listeners why the agent has chosen the entity that this fact now holds, or nobody. The
   * reason reads after "because".
   */
  default void reportChoice(EntityKey fact, Reason reason) {}

  /** Returns running, and leaves the calling leaf alone until the time. */
  Status sleepUntil(long time);

  /** As {@link #sleepUntil}, counted from when the leaf was due, so that sleeps don't drift. */
  Status sleepFor(long millis);

  /**
   * As {@link #sleepUntil}, but the leaf is ticked sooner if the agent is woken or stirred, or its
   * tier rises. {@link Long#MAX_VALUE} names no time.
   */
  Status dozeUntil(long time);

  /** Returns success, and passes on to what follows the part of this turn that wasn't needed. */
  Status succeedWithTimeLeft(long millis);

  /**
   * Returns failure, and names the reason. By default an action that fails three times is set
   * aside.
   */
  Status fail(Reason reason);

  /** As {@link #fail}, where trying again soon is pointless: the action is set aside at once. */
  Status giveUp(Reason reason);

  /**
   * Returns failure, for a step that can't run before a known time, as in a lockout. That isn't
   * held against the action: it is left out until then, and the agent thinks at that time. With a
   * time that isn't in the future, this is {@link #fail}.
   */
  Status failUntil(Reason reason, long time);

  /**
   * As {@link #giveUp}, where the cause is a fact's present value, such as a place that can't be
   * reached. A change of the fact is new evidence, as for {@link #reconsider}.
   */
  Status giveUpUntilChanged(Reason reason, Key<?> fact);

  /**
   * Says that there is new evidence, as when a door has opened. The agent's actions that were set
   * aside are tried again: not within a second of their last failure, and ever later if that keeps
   * failing.
   */
  void reconsider();

  /** Says that the step brought its goal nearer, so that failing now doesn't count against it. */
  void reportProgress();

  /** Says that a long step is still at work, so that it isn't taken for frozen. */
  void keepAlive();

  /** Returns whether a leaf of the running step said that the body is moving. */
  boolean isMoving();

  /** Says whether the body is moving. It isn't once the step ends. */
  void setMoving(boolean moving);

  /** Returns the agent's tier. */
  Detail detail();

  /**
   * Asks the detail policy now, raises the agent if the policy says so, and returns its tier. A
   * tier can be seconds old, so call this before a short cut that no player may see.
   */
  default Detail reviewDetail() {
    return detail();
  }

  /** Lifts this agent, and the entity if it is one, to REDUCED or above for the next 10 s. */
  void engage(long entity);

  /** Makes the agent sense and think on the next tick, at any tier. */
  void wake();

  /** Makes the agent sense and think at the time. Of two such times the earlier is kept. */
  void wakeAt(long time);

  /**
   * Says that a sense's answer may have changed, so that an agent that is skipping turns takes its
   * next one. That is all that polling would do, so it costs less than {@link #wake}. In the zone's
   * own context it applies to every agent.
   */
  default void senseAgain() {}

  /** Has the agent's dozing leaves ticked on the next tick, without making it think. */
  void stir();

  /**
   * Returns when a fact will {@linkplain Key#expiresAfter expire}, or {@link Long#MAX_VALUE}. Each
   * write moves it, so it shows that a host has written the same value again.
   */
  default long expiresAt(Key<?> key) {
    return Long.MAX_VALUE;
  }

  /** Puts a belief back to its initial state. A sense may do this, and can't write a belief. */
  void withdraw(Key<?> belief);

  /** Returns the context of the entity's agent, for its facts and per-agent cells, or null. */
  @Nullable Context other(long entity);

  /** Returns the id of the agent's group of this kind, or {@link Key#NONE}. */
  long group(Group kind);

  /**
   * Moves the agent to the group with this id, or with {@link Key#NONE} out of any of the kind.
   *
   * @throws IllegalArgumentException if none of its domains has that kind
   */
  void join(Group kind, long id);

  /** Returns the size of the agent's group of this kind, itself included, or 0. */
  int memberCount(Group kind);

  /**
   * Returns the entity of a member, counted from 0. Every member sees them in the same order.
   *
   * @throws IndexOutOfBoundsException unless the index is under {@link #memberCount}
   */
  long member(Group kind, int index);

  /** Returns the agent's own index among the members, or -1 if it is in no group of this kind. */
  default int memberIndex(Group kind) {
    int index = memberCount(kind) - 1;
    while (index >= 0 && member(kind, index) != entity()) {
      index--;
    }
    return index;
  }

  /** Wakes the other members of the agent's group of this kind. */
  void signal(Group kind);
}
