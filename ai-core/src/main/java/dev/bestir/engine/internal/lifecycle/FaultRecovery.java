package dev.bestir.engine.internal.lifecycle;

import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.PendingCancels;
import dev.bestir.tree.Reason;

/**
 * What follows when a sense, a drive or a goal throws: it costs the agent its plan, and no more.
 */
public final class FaultRecovery {
  private final FaultReporter faults;
  private final PendingCancels cancels;

  public FaultRecovery(FaultReporter faults, PendingCancels cancels) {
    this.faults = faults;
    this.cancels = cancels;
  }

  /** Reports the fault, backs off the code with this symbol, and has the plan cancelled. */
  public void backOffAndCancel(AgentState agent, int symbol, String where, Throwable fault) {
    faults.report(agent, where, fault);
    GoalBackoff.afterFault(agent, symbol);
    cancels.request(agent, Reason.FAULT);
  }
}
