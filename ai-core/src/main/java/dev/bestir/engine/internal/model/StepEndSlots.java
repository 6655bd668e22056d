package dev.bestir.engine.internal.model;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;

/** The slots that record how one step ended. */
public record StepEndSlots(Slot time, Slot action, Slot reason) {
  static StepEndSlots in(RecordLayout layout, String name) {
    return new StepEndSlots(
        layout.add(name + "_time", ValueType.TIME),
        layout.add(name + "_action", ValueType.SYMBOL),
        layout.add(name + "_reason", ValueType.SYMBOL));
  }

  public void set(long[] record, long when, long actionSymbol, long reasonSymbol) {
    time.set(record, when);
    action.set(record, actionSymbol);
    reason.set(record, reasonSymbol);
  }
}
