package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.MindSlots.DRIVEN_TO;
import static dev.bestir.engine.internal.MindSlots.LAST_TURN;
import static dev.bestir.engine.internal.MindSlots.SEED;
import static dev.bestir.engine.internal.MindSlots.STATE;

import dev.bestir.domain.Claim;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.Actor;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Attaches agents, changes their states and winds them up. Anyone's code may ask for a change at
 * any moment, so the state changes at once, and the plan is cancelled once no leaf is on the stack.
 */
final class Lifecycle {
  private final Realm realm;
  private final ArrayDeque<Mind> doomed = new ArrayDeque<>();
  private boolean settling;

  Lifecycle(Realm realm) {
    this.realm = realm;
  }

  void requireFree(long entity) {
    if (entity == Key.NONE || realm.roster.find(entity) != null) {
      throw new IllegalArgumentException(
          entity == Key.NONE
              ? "Key.NONE is not an entity"
              : "The entity " + entity + " already has an agent");
    }
  }

  Mind attach(long entity, Archetype archetype) {
    requireFree(entity);
    Mind mind = new Mind(realm, entity, archetype);
    long seed =
        Raw.mix(Raw.mix(ZoneSlots.ENGINE_SEED.get(realm.zone.words)) + Raw.mix(entity ^ 0x5eedL));
    SEED.set(mind.words, seed >>> 33);
    Actor.RANDOM.set(mind.words, Raw.mix(seed + realm.now));
    LAST_TURN.set(mind.words, realm.now);
    DRIVEN_TO.set(mind.words, realm.now);
    admit(mind, realm.roster.freeIndex());
    Drives.start(mind);
    run(mind, archetype.onAttach);
    return mind;
  }

  /** Enters a record that is complete into everything that follows from records. */
  void admit(Mind mind, int index) {
    mind.gravesSeen = realm.graves.count();
    realm.roster.add(mind, index);
    realm.tiers.count(mind, 1);
    realm.claims.enter(mind);
    for (GroupKind.Membership membership : mind.archetype.record.memberships) {
      realm.groups.enrol(mind, membership);
    }
    realm.schedule.update(mind);
  }

  void setState(Mind mind, Agent.State state) {
    Agent.State before = mind.state();
    if (before == state || before == Agent.State.DETACHED) {
      return;
    }
    boolean wasStill = mind.isStill();
    Drives.integrate(mind, realm.now);
    STATE.set(mind.words, state.ordinal());
    if (wasStill && !mind.isStill()) {
      Records.shiftTime(mind, realm.now - DRIVEN_TO.get(mind.words));
    }
    if (state == Agent.State.DETACHED) {
      realm.roster.unlist(mind);
    }
    if (state == Agent.State.ACTIVE) {
      mind.wake();
    } else {
      doom(mind, Reason.STATE_CHANGED);
    }
  }

  void reset(Mind mind) {
    Shelf.ROWS.clear(mind);
    Strikes.ROWS.clear(mind);
    doom(mind, Reason.CANCELLED);
    mind.wake();
  }

  /**
   * Has the plan cancelled at the next safe moment, and keeps more of it from starting till then.
   */
  void doom(Mind mind, Reason why) {
    if (mind.index < 0) {
      return;
    }
    if (mind.index == realm.visiting) {
      realm.halted = true;
    }
    if (mind.doom == null) {
      mind.doom = why;
      doomed.add(mind);
    }
  }

  boolean hasWork() {
    return !doomed.isEmpty();
  }

  /** Cancels the plan of the agent whose turn it is, between two of its stages. */
  void cancelIfDoomed(Mind mind) {
    Reason why = mind.doom;
    if (why != null) {
      realm.plans.abandon(mind, why);
      mind.doom = null;
    }
  }

  /** Carries out what was asked for. No leaf may be on the stack. */
  void settle() {
    if (settling || doomed.isEmpty()) {
      return;
    }
    settling = true;
    try {
      for (Mind mind = doomed.poll(); mind != null; mind = doomed.poll()) {
        if (mind.index >= 0) {
          settle(mind);
        }
      }
    } finally {
      settling = false;
    }
  }

  private void settle(Mind mind) {
    realm.visiting = mind.index;
    realm.clock = realm.now;
    cancelIfDoomed(realm.graves.cleared(mind));
    if (!mind.isActive()) {
      AWAITS_BUDGET.clear(mind.words);
      MindSlots.AWAITS_URGENTLY.clear(mind.words);
    }
    if (mind.state().compareTo(Agent.State.DYING) >= 0) {
      realm.orders.end(mind, Reason.STATE_CHANGED);
    }
    boolean leaves = mind.state() == Agent.State.DETACHED;
    if (leaves) {
      run(mind, mind.archetype.onDetach);
    }
    realm.visiting = -1;
    if (leaves) {
      dismiss(mind);
    } else {
      realm.schedule.take(mind.index);
      realm.schedule.update(mind);
    }
  }

  /** Undoes {@link #admit}, for an agent whose entity id has been freed. */
  void dismiss(Mind mind) {
    realm.claims.release(mind, Claim.Span.GOAL);
    for (GroupKind.Membership membership : mind.archetype.record.memberships) {
      realm.groups.strikeOff(mind, membership);
      membership.id().clear(mind.words);
    }
    realm.tiers.count(mind, -1);
    realm.schedule.remove(mind.index);
    realm.roster.remove(mind);
    Records.freeTables(mind);
  }

  void run(Mind mind, List<Declarations.Named<Consumer<Context>>> hooks) {
    int before = realm.writing;
    realm.writing = Realm.BY_LEAF;
    for (int i = 0; i < hooks.size(); i++) {
      try {
        hooks.get(i).value().accept(mind);
      } catch (Throwable fault) {
        realm.faults.report(mind, hooks.get(i).name(), fault);
      }
    }
    realm.writing = before;
  }
}
