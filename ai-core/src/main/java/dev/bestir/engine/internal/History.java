package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ENDED;
import static dev.bestir.engine.internal.MindSlots.FAILURE_NOTE;
import static dev.bestir.engine.internal.MindSlots.LAST_FAILURE;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.Layout;
import dev.bestir.tree.internal.Slot;

/** The last few steps of every agent, since one that is stuck is reported after the fact. */
final class History {
  /** The slots of one step's end. */
  record Entry(Slot time, Slot action, Slot reason) {
    static Entry in(Layout layout, String name) {
      return new Entry(
          layout.add(name + "_time", ValueType.TIME),
          layout.add(name + "_action", ValueType.SYMBOL),
          layout.add(name + "_reason", ValueType.SYMBOL));
    }

    private void set(long[] words, long when, long what, long why) {
      time.set(words, when);
      action.set(words, what);
      reason.set(words, why);
    }
  }

  private History() {}

  static void ended(Mind mind, Action action, Reason reason) {
    long[] words = mind.words;
    for (int age = ENDED.size() - 1; age > 0; age--) {
      Entry newer = ENDED.get(age - 1);
      ENDED
          .get(age)
          .set(words, newer.time.get(words), newer.action.get(words), newer.reason.get(words));
    }
    ENDED.get(0).set(words, mind.now(), action.symbol, mind.realm().symbols.of(reason));
  }

  static void failed(Mind mind, Action action, Reason reason, int note) {
    LAST_FAILURE.set(mind.words, mind.now(), action.symbol, mind.realm().symbols.of(reason));
    FAILURE_NOTE.set(mind.words, note < 0 ? Raw.UNKNOWN : note);
  }
}
