package dev.bestir.engine.internal.lifecycle;

import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.model.AgentSlots.DRIVES_UPDATED_AT;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_TURN;
import static dev.bestir.engine.internal.model.AgentSlots.SEED;
import static dev.bestir.engine.internal.model.AgentSlots.STATE;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_LOST;

import dev.bestir.domain.Claim;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.GroupKind;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.schedule.Scheduler;
import dev.bestir.engine.internal.schedule.TierManager;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.AgentRecords;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GroupRegistry;
import dev.bestir.engine.internal.state.PendingCancels;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.runtime.AgentTimers;
import dev.bestir.tree.internal.runtime.TreeAgent;
import java.util.List;
import java.util.function.Consumer;

/**
 * Attaches agents, changes their states and removes them. Anyone's code may ask for a change at any
 * moment, so the state changes at once, and the plan is cancelled once no leaf is on the stack.
 */
public final class AgentLifecycle {
  private final ZoneState zone;
  private final AgentRegistry registry;
  private final EntityTombstones tombstones;
  private final GroupRegistry groups;
  private final ClaimRegistry claims;
  private final PendingCancels cancels;
  private final Scheduler scheduler;
  private final TierManager tiers;
  private final PlanLifecycle plans;
  private final OrderLifecycle orders;
  private final FaultReporter faults;
  private final ReentryLimit reentry;
  private boolean applying;

  public AgentLifecycle(
      ZoneState zone,
      AgentRegistry registry,
      EntityTombstones tombstones,
      GroupRegistry groups,
      ClaimRegistry claims,
      PendingCancels cancels,
      Scheduler scheduler,
      TierManager tiers,
      PlanLifecycle plans,
      OrderLifecycle orders,
      FaultReporter faults,
      ReentryLimit reentry) {
    this.zone = zone;
    this.registry = registry;
    this.tombstones = tombstones;
    this.groups = groups;
    this.claims = claims;
    this.cancels = cancels;
    this.scheduler = scheduler;
    this.tiers = tiers;
    this.plans = plans;
    this.orders = orders;
    this.faults = faults;
    this.reentry = reentry;
  }

  public void requireFree(long entity) {
    if (entity == Key.NONE || registry.find(entity) != null) {
      throw new IllegalArgumentException(
          entity == Key.NONE
              ? "Key.NONE is not an entity"
              : "The entity " + entity + " already has an agent");
    }
  }

  public AgentState attach(long entity, Archetype archetype) {
    requireFree(entity);
    AgentState agent = new AgentState(zone, entity, archetype);
    long seed =
        Raw.mix(
            Raw.mix(ZoneSlots.ENGINE_SEED.get(zone.zoneAgent.record)) + Raw.mix(entity ^ 0x5eedL));
    SEED.set(agent.record, seed >>> 33);
    TreeAgent.RANDOM.set(agent.record, Raw.mix(seed + zone.now));
    LAST_TURN.set(agent.record, zone.now);
    DRIVES_UPDATED_AT.set(agent.record, zone.now);
    register(agent, registry.freeIndex());
    DriveIntegrator.start(agent);
    runHooks(agent, archetype.onAttach);
    return agent;
  }

  /** Adds an agent whose record is complete to the registries and the schedule. */
  public void register(AgentState agent, int index) {
    agent.tombstonesSeen = tombstones.count();
    registry.add(agent, index);
    scheduler.ensureCapacity(registry.capacity());
    tiers.adjustCount(agent, 1);
    claims.addToTotals(agent);
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      groups.addMember(agent, membership);
    }
    scheduler.update(agent);
  }

  public void setState(AgentState agent, Agent.State state) {
    Agent.State before = agent.state();
    if (before == state || before == Agent.State.DETACHED) {
      return;
    }
    boolean wasStopped = agent.isClockStopped();
    DriveIntegrator.integrate(agent, zone.now);
    agent.senseAgain();
    STATE.set(agent.record, state.ordinal());
    if (state == Agent.State.DYING) {
      zone.record(agent, Recording.Kind.DIED, null, null, 0);
    }
    if (wasStopped && !agent.isClockStopped()) {
      AgentRecords.shiftTime(agent, zone.now - DRIVES_UPDATED_AT.get(agent.record));
    }
    if (state == Agent.State.DETACHED) {
      registry.releaseEntityId(agent);
    } else if (agent.isClockStopped()) {
      // It has no more turns, in which the policy could lower it.
      tiers.freeRoomAtFull(agent);
    }
    if (state == Agent.State.ACTIVE) {
      agent.wake();
    } else {
      cancels.request(agent, Reason.STATE_CHANGED);
    }
  }

  /** Detaches the entity's agent, if it has one, and invalidates every reference to the entity. */
  public void entityGone(long entity) {
    AgentState agent = registry.find(entity);
    if (agent != null) {
      setState(agent, Agent.State.DETACHED);
    }
    if (entity == Key.NONE) {
      return;
    }
    tombstones.add(entity);
    claims.entityGone(entity);
    if (zone.visiting >= 0) {
      // Its visit has begun, so nothing else would purge it before it reads its record again.
      tombstones.purged(registry.at(zone.visiting));
    }
  }

  public void reset(AgentState agent) {
    GoalBackoff.ROWS.clear(agent);
    BackoffRows.ROWS.clear(agent);
    cancels.request(agent, Reason.CANCELLED);
    agent.wake();
  }

  public void clearBackoffs(AgentState agent) {
    GoalBackoff.clear(agent, false);
    ActionBackoff.forgetFailures(agent);
    agent.wake();
  }

  public void clearCooldowns(AgentState agent) {
    GoalBackoff.clear(agent, true);
    AgentTimers.clearCooldowns(agent);

    agent.wake();
  }

  /** Tells the agent's domains if a load has dropped its step. */
  public void reportLostStep(AgentState agent) {
    if (STEP_LOST.isSet(agent.record)) {
      STEP_LOST.clear(agent.record);
      agent.archetype.domains.forEach(domain -> runHooks(agent, domain.onStepLost));
    }
  }

  /**
   * Cancels the plans, and removes the agents, that are waiting for it. No leaf may be on the
   * stack.
   */
  public void applyPendingChanges() {
    if (applying || cancels.isEmpty()) {
      return;
    }
    applying = true;
    reentry.openQueue(0);
    try {
      for (AgentState agent = cancels.poll(); agent != null; agent = cancels.poll()) {
        reentry.countChange();
        if (agent.index >= 0) {
          applyPendingChange(agent);
        }
      }
    } finally {
      applying = false;
      reentry.closeQueue();
    }
  }

  private void applyPendingChange(AgentState agent) {
    agent.senseAgain();
    zone.visiting = agent.index;
    zone.stepClock = zone.now;
    plans.cancelIfRequested(tombstones.purged(agent));
    reportLostStep(agent);
    if (!agent.isActive()) {
      AWAITS_BUDGET.clear(agent.record);
      AgentSlots.AWAITS_URGENTLY.clear(agent.record);
    }
    if (agent.state().compareTo(Agent.State.DYING) >= 0) {
      orders.end(agent, Reason.STATE_CHANGED);
    }
    boolean leaves = agent.state() == Agent.State.DETACHED;
    if (leaves) {
      runHooks(agent, agent.archetype.onDetach);
      zone.record(agent, Recording.Kind.DETACHED, null, null, 0);
    }
    zone.visiting = -1;
    if (leaves) {
      unregister(agent);
    } else {
      scheduler.dequeue(agent.index);
      scheduler.update(agent);
    }
  }

  /** Undoes {@link #register}, for an agent whose entity id has been freed. */
  public void unregister(AgentState agent) {
    claims.release(agent, Claim.Span.GOAL);
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      groups.removeMember(agent, membership);
      membership.id().clear(agent.record);
    }
    tiers.adjustCount(agent, -1);
    scheduler.remove(agent.index);
    registry.remove(agent);
    AgentRecords.freeTables(agent);
  }

  void runHooks(AgentState agent, List<Declarations.Named<Consumer<Context>>> hooks) {
    for (int i = 0; i < hooks.size(); i++) {
      int previous = zone.switchWriter(WriterId.LEAF);
      try {
        hooks.get(i).value().accept(agent);
      } catch (Throwable fault) {
        faults.report(agent, hooks.get(i).name(), fault);
      } finally {
        zone.switchWriter(previous);
      }
    }
  }
}
