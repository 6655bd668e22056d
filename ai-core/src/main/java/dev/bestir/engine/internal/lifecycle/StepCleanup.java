package dev.bestir.engine.internal.lifecycle;

import static dev.bestir.engine.internal.model.AgentSlots.ACTION;
import static dev.bestir.engine.internal.model.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.model.AgentSlots.FIELDS_READ;
import static dev.bestir.engine.internal.model.AgentSlots.POLLS;
import static dev.bestir.engine.internal.model.AgentSlots.RESTORED;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_VALUE;
import static dev.bestir.engine.internal.model.AgentSlots.TARGET_GONE;

import dev.bestir.domain.Claim;
import dev.bestir.engine.Listener;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.AgentRecords;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.StepHistory;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.runtime.TreeAgent;

/**
 * The part of ending a step that is the same however it ends: its leaves are stopped, its claims
 * are released, and the listeners are told, once.
 */
public final class StepCleanup {
  private final ZoneState zone;
  private final ClaimRegistry claims;
  private final ListenerDispatch events;
  private final FaultReporter faults;

  public StepCleanup(
      ZoneState zone, ClaimRegistry claims, ListenerDispatch events, FaultReporter faults) {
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

  public void stopTree(AgentState agent, CompiledAction action) {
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

  public void ended(
      AgentState agent, CompiledAction action, Listener.Ending ending, Reason reason) {
    if (RESTORED.isSet(agent.record)) {
      RESTORED.clear(agent.record);
      AgentRecords.clearSlots(agent, action.tree.layout);
    }
    TreeAgent.MOVING.clear(agent.record);
    POLLS.clear(agent.record);
    claims.release(agent, Claim.Span.STEP);
    StepHistory.ended(agent, action, reason);
    events.stepEnded(agent, action, ending, reason);
  }

  public static void clearStep(AgentState agent) {
    long[] record = agent.record;
    ACTION.clear(record);
    STEP_ENTITY.clear(record);
    STEP_VALUE.clear(record);
    CONFIRMING.clear(record);
    TARGET_GONE.clear(record);
    FIELDS_READ.clear(record);
  }
}
