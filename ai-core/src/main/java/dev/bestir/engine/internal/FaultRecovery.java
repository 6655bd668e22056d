package dev.bestir.engine.internal;

import dev.bestir.tree.Reason;

/**
 * What follows when a sense, a drive or a goal throws: it costs the agent its plan, and no more.
 */
final class FaultRecovery {
  private final FaultReporter faults;
  private final PendingCancels cancels;

  FaultRecovery(FaultReporter faults, PendingCancels cancels) {
    this.faults = faults;
    this.cancels = cancels;
  }

  /** Reports the fault, backs off the code with this symbol, and has the plan cancelled. */
  void backOffAndCancel(AgentState agent, int symbol, String where, Throwable fault) {
    faults.report(agent, where, fault);
    GoalBackoff.afterFault(agent, symbol);
    cancels.request(agent, Reason.FAULT);
  }
}
