package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.AgentSlots.DRIVES_UPDATED_AT;
import static dev.bestir.engine.internal.AgentSlots.LAST_TURN;
import static dev.bestir.engine.internal.AgentSlots.SEED;
import static dev.bestir.engine.internal.AgentSlots.STATE;

import dev.bestir.domain.Claim;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.TreeAgent;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Attaches agents, changes their states and winds them up. Anyone's code may ask for a change at
 * any moment, so the state changes at once, and the plan is cancelled once no leaf is on the stack.
 */
final class AgentLifecycle {
  private final ZoneState zone;
  private final ArrayDeque<AgentState> doomed = new ArrayDeque<>();
  private boolean applying;

  AgentLifecycle(ZoneState zone) {
    this.zone = zone;
  }

  void requireFree(long entity) {
    if (entity == Key.NONE || zone.registry.find(entity) != null) {
      throw new IllegalArgumentException(
          entity == Key.NONE
              ? "Key.NONE is not an entity"
              : "The entity " + entity + " already has an agent");
    }
  }

  AgentState attach(long entity, Archetype archetype) {
    requireFree(entity);
    AgentState agent = new AgentState(zone, entity, archetype);
    long seed =
        Raw.mix(
            Raw.mix(ZoneSlots.ENGINE_SEED.get(zone.zoneAgent.record)) + Raw.mix(entity ^ 0x5eedL));
    SEED.set(agent.record, seed >>> 33);
    TreeAgent.RANDOM.set(agent.record, Raw.mix(seed + zone.now));
    LAST_TURN.set(agent.record, zone.now);
    DRIVES_UPDATED_AT.set(agent.record, zone.now);
    register(agent, zone.registry.freeIndex());
    DriveIntegrator.start(agent);
    runHooks(agent, archetype.onAttach);
    return agent;
  }

  /** Enters a record that is complete into everything that follows from records. */
  void register(AgentState agent, int index) {
    agent.tombstonesSeen = zone.tombstones.count();
    zone.registry.add(agent, index);
    zone.tiers.adjustCount(agent, 1);
    zone.claims.addToTotals(agent);
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      zone.groups.addMember(agent, membership);
    }
    zone.scheduler.update(agent);
  }

  void setState(AgentState agent, Agent.State state) {
    Agent.State before = agent.state();
    if (before == state || before == Agent.State.DETACHED) {
      return;
    }
    boolean wasStill = agent.isClockStopped();
    DriveIntegrator.integrate(agent, zone.now);
    STATE.set(agent.record, state.ordinal());
    if (wasStill && !agent.isClockStopped()) {
      AgentRecords.shiftTime(agent, zone.now - DRIVES_UPDATED_AT.get(agent.record));
    }
    if (state == Agent.State.DETACHED) {
      zone.registry.releaseEntityId(agent);
    }
    if (state == Agent.State.ACTIVE) {
      agent.wake();
    } else {
      doom(agent, Reason.STATE_CHANGED);
    }
  }

  void reset(AgentState agent) {
    GoalBackoff.ROWS.clear(agent);
    ActionBackoff.ROWS.clear(agent);
    doom(agent, Reason.CANCELLED);
    agent.wake();
  }

  /**
   * Has the plan cancelled at the next safe moment, and keeps more of it from starting till then.
   */
  void doom(AgentState agent, Reason why) {
    if (agent.index < 0) {
      return;
    }
    if (agent.index == zone.visiting) {
      zone.halted = true;
    }
    if (agent.pendingCancel == null) {
      agent.pendingCancel = why;
      doomed.add(agent);
    }
  }

  boolean hasWork() {
    return !doomed.isEmpty();
  }

  /** Cancels the plan of the agent whose turn it is, between two of its stages. */
  void cancelIfDoomed(AgentState agent) {
    Reason why = agent.pendingCancel;
    if (why != null) {
      zone.plans.abandon(agent, why);
      agent.pendingCancel = null;
    }
  }

  /** Carries out what was asked for. No leaf may be on the stack. */
  void applyPendingChanges() {
    if (applying || doomed.isEmpty()) {
      return;
    }
    applying = true;
    try {
      for (AgentState agent = doomed.poll(); agent != null; agent = doomed.poll()) {
        if (agent.index >= 0) {
          applyPendingChange(agent);
        }
      }
    } finally {
      applying = false;
    }
  }

  private void applyPendingChange(AgentState agent) {
    zone.visiting = agent.index;
    zone.stepClock = zone.now;
    cancelIfDoomed(zone.tombstones.purged(agent));
    if (!agent.isActive()) {
      AWAITS_BUDGET.clear(agent.record);
      AgentSlots.AWAITS_URGENTLY.clear(agent.record);
    }
    if (agent.state().compareTo(Agent.State.DYING) >= 0) {
      zone.orders.end(agent, Reason.STATE_CHANGED);
    }
    boolean leaves = agent.state() == Agent.State.DETACHED;
    if (leaves) {
      runHooks(agent, agent.archetype.onDetach);
    }
    zone.visiting = -1;
    if (leaves) {
      unregister(agent);
    } else {
      zone.scheduler.dequeue(agent.index);
      zone.scheduler.update(agent);
    }
  }

  /** Undoes {@link #admit}, for an agent whose entity id has been freed. */
  void unregister(AgentState agent) {
    zone.claims.release(agent, Claim.Span.GOAL);
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      zone.groups.removeMember(agent, membership);
      membership.id().clear(agent.record);
    }
    zone.tiers.adjustCount(agent, -1);
    zone.scheduler.remove(agent.index);
    zone.registry.remove(agent);
    AgentRecords.freeTables(agent);
  }

  void runHooks(AgentState agent, List<Declarations.Named<Consumer<Context>>> hooks) {
    int before = zone.currentWriter;
    zone.currentWriter = ZoneState.BY_LEAF;
    for (int i = 0; i < hooks.size(); i++) {
      try {
        hooks.get(i).value().accept(agent);
      } catch (Throwable fault) {
        zone.faults.report(agent, hooks.get(i).name(), fault);
      }
    }
    zone.currentWriter = before;
  }
}
