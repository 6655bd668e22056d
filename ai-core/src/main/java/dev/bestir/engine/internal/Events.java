package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the listeners. They are the host's code, and so write as the host does. */
final class Events {
  private static final Listener.Ending[] ENDINGS = Listener.Ending.values();

  private final Realm realm;
  private Listener[] listeners = {};

  private enum Kind {
    GOAL_CHANGED,
    GOAL_SHELVED,
    STEP_STARTED,
    STEP_ENDED,
    ORDER_ENDED
  }

  Events(Realm realm) {
    this.realm = realm;
  }

  void add(Listener listener) {
    listeners =
        Stream.concat(Arrays.stream(listeners), Stream.of(listener)).toArray(Listener[]::new);
  }

  void remove(Listener listener) {
    listeners =
        Arrays.stream(listeners).filter(other -> !other.equals(listener)).toArray(Listener[]::new);
  }

  Listener[] all() {
    return listeners;
  }

  void goalChanged(Mind mind, @Nullable Goal before, @Nullable Goal after) {
    send(
        Kind.GOAL_CHANGED,
        mind,
        before == null ? null : before.name,
        after == null ? null : after.name,
        Reason.DONE,
        0);
  }

  void goalShelved(Mind mind, Goal goal, Reason reason) {
    send(Kind.GOAL_SHELVED, mind, goal.name, null, reason, 0);
  }

  void stepStarted(Mind mind, Action action) {
    send(Kind.STEP_STARTED, mind, action.name, null, Reason.DONE, 0);
  }

  void stepEnded(Mind mind, Action action, Listener.Ending ending, Reason reason) {
    send(Kind.STEP_ENDED, mind, action.name, null, reason, ending.ordinal());
  }

  void orderEnded(Mind mind, int order, Reason reason) {
    send(Kind.ORDER_ENDED, mind, null, null, reason, order);
  }

  private void send(
      Kind kind,
      Mind mind,
      @Nullable String name,
      @Nullable String next,
      Reason reason,
      int number) {
    int writing = realm.writing;
    realm.writing = Realm.BY_HOST;
    long entity = mind.entity;
    String archetype = mind.archetype.identifier;
    for (Listener listener : listeners) {
      try {
        switch (kind) {
          case GOAL_CHANGED -> listener.goalChanged(entity, archetype, name, next);
          case GOAL_SHELVED ->
              listener.goalShelved(entity, archetype, requireNonNull(name), reason);
          case STEP_STARTED -> listener.stepStarted(entity, archetype, requireNonNull(name));
          case STEP_ENDED ->
              listener.stepEnded(entity, archetype, requireNonNull(name), ENDINGS[number], reason);
          case ORDER_ENDED -> listener.orderEnded(entity, number, reason);
        }
      } catch (Throwable fault) {
        realm.faults.report(mind, "a listener", fault);
        realm.lifecycle.doom(mind, Reason.FAULT);
        backOff(kind, mind);
      }
    }
    realm.writing = writing;
  }

  /** What a listener keeps from starting would otherwise be tried again on every think. */
  private void backOff(Kind kind, Mind mind) {
    Goal goal = mind.goal();
    Action action = mind.running();
    boolean starting = kind == Kind.GOAL_CHANGED || kind == Kind.STEP_STARTED;
    if (!starting || goal == null || goal == realm.orders.goal(mind)) {
      return;
    }
    if (kind == Kind.STEP_STARTED && action != null && !action.isScript) {
      Strikes.add(mind, action, Reason.FAULT, -1, true);
    } else {
      Shelf.afterFault(mind, goal.symbol);
    }
  }
}
