package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.FAILURE_NOTE;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_FAILURE;
import static dev.bestir.engine.internal.model.AgentSlots.RECENT_STEPS;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.StepEndSlots;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;

/** Records every agent's last few steps, so that one that is stuck can be explained afterwards. */
public final class StepHistory {

  private StepHistory() {}

  public static void ended(AgentState agent, CompiledAction action, Reason reason) {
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

  public static void failed(AgentState agent, CompiledAction action, Reason reason, int note) {
    LAST_FAILURE.set(agent.record, agent.now(), action.symbol, agent.zone().symbols.of(reason));
    FAILURE_NOTE.set(agent.record, note < 0 ? Raw.UNKNOWN : note);
  }
}
