package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.FAILURE_NOTE;
import static dev.bestir.engine.internal.AgentSlots.LAST_FAILURE;
import static dev.bestir.engine.internal.AgentSlots.RECENT_STEPS;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.RecordLayout;
import dev.bestir.tree.internal.Slot;

/** The last few steps of every agent, since one that is stuck is reported after the fact. */
final class StepHistory {
  /** The slots of one step's end. */
  record Entry(Slot time, Slot action, Slot reason) {
    static Entry in(RecordLayout layout, String name) {
      return new Entry(
          layout.add(name + "_time", ValueType.TIME),
          layout.add(name + "_action", ValueType.SYMBOL),
          layout.add(name + "_reason", ValueType.SYMBOL));
    }

    private void set(long[] record, long when, long what, long why) {
      time.set(record, when);
      action.set(record, what);
      reason.set(record, why);
    }
  }

  private StepHistory() {}

  static void ended(AgentState agent, CompiledAction action, Reason reason) {
    long[] record = agent.record;
    for (int age = RECENT_STEPS.size() - 1; age > 0; age--) {
      Entry newer = RECENT_STEPS.get(age - 1);
      RECENT_STEPS
          .get(age)
          .set(record, newer.time.get(record), newer.action.get(record), newer.reason.get(record));
    }
    RECENT_STEPS.get(0).set(record, agent.now(), action.symbol, agent.zone().symbols.of(reason));
  }

  static void failed(AgentState agent, CompiledAction action, Reason reason, int note) {
    LAST_FAILURE.set(agent.record, agent.now(), action.symbol, agent.zone().symbols.of(reason));
    FAILURE_NOTE.set(agent.record, note < 0 ? Raw.UNKNOWN : note);
  }
}
