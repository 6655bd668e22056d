package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.ACTION;
import static dev.bestir.engine.internal.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.AgentSlots.POLLS;
import static dev.bestir.engine.internal.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.AgentSlots.STEP_VALUE;
import static dev.bestir.engine.internal.AgentSlots.TARGET_GONE;

import dev.bestir.domain.Claim;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.TreeAgent;

/**
 * The part of ending a step that is the same however it ends: its leaves are stopped, its claims
 * are released, and the listeners are told, once.
 */
final class StepCleanup {
  private final ZoneState zone;
  private final ClaimRegistry claims;
  private final ListenerDispatch events;
  private final FaultReporter faults;

  StepCleanup(ZoneState zone, ClaimRegistry claims, ListenerDispatch events, FaultReporter faults) {
    this.zone = zone;
    this.claims = claims;
    this.events = events;
    this.faults = faults;
  }

  void cancelStep(AgentState agent, Reason why) {
    CompiledAction action = agent.runningAction();
    if (action != null) {
      stopTree(agent, action);
    }
    clearStep(agent);
    if (action != null) {
      ended(agent, action, Listener.Ending.CANCELLED, why);
    }
  }

  void stopTree(AgentState agent, CompiledAction action) {
    DriveIntegrator.integrate(agent, zone.now);
    int previous = zone.switchWriter(WriterId.LEAF);
    try {
      action.tree.cancel(agent);
    } catch (Throwable fault) {
      faults.report(agent, "cancelling " + action.where, fault);
    } finally {
      zone.switchWriter(previous);
    }
  }

  void ended(AgentState agent, CompiledAction action, Listener.Ending ending, Reason reason) {
    if (agent.restored) {
      agent.restored = false;
      AgentRecords.clearSlots(agent, action.tree.layout);
    }
    TreeAgent.MOVING.clear(agent.record);
    POLLS.clear(agent.record);
    claims.release(agent, Claim.Span.STEP);
    StepHistory.ended(agent, action, reason);
    events.stepEnded(agent, action, ending, reason);
  }

  static void clearStep(AgentState agent) {
    long[] record = agent.record;
    ACTION.clear(record);
    STEP_ENTITY.clear(record);
    STEP_VALUE.clear(record);
    CONFIRMING.clear(record);
    TARGET_GONE.clear(record);
  }
}
