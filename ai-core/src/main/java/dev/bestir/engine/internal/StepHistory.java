package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.FAILURE_NOTE;
import static dev.bestir.engine.internal.AgentSlots.LAST_FAILURE;
import static dev.bestir.engine.internal.AgentSlots.RECENT_STEPS;

import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;

/** Records every agent's last few steps, so that one that is stuck can be explained afterwards. */
final class StepHistory {

  private StepHistory() {}

  static void ended(AgentState agent, CompiledAction action, Reason reason) {
    long[] record = agent.record;
    for (int age = RECENT_STEPS.size() - 1; age > 0; age--) {
      StepEndSlots newer = RECENT_STEPS.get(age - 1);
      RECENT_STEPS
          .get(age)
          .set(
              record,
              newer.time().get(record),
              newer.action().get(record),
              newer.reason().get(record));
    }
    RECENT_STEPS.get(0).set(record, agent.now(), action.symbol, agent.zone().symbols.of(reason));
  }

  static void failed(AgentState agent, CompiledAction action, Reason reason, int note) {
    LAST_FAILURE.set(agent.record, agent.now(), action.symbol, agent.zone().symbols.of(reason));
    FAILURE_NOTE.set(agent.record, note < 0 ? Raw.UNKNOWN : note);
  }
}
