package dev.bestir.engine.internal;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.Arena;
import dev.bestir.tree.internal.Layout;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableDef;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/**
 * What is done to every slot of an agent's record, found from its layouts and never from a list.
 */
final class Records {
  private Records() {}

  /** Returns the slots in use: those that last for life, and those of the running tree. */
  static List<Slot> slots(Mind mind) {
    Action action = mind.running();
    List<Slot> lasting = mind.archetype.record.layout.slots();
    return action == null
        ? lasting
        : Stream.concat(lasting.stream(), action.program.layout.slots().stream()).toList();
  }

  static void shiftTime(Mind mind, long millis) {
    map(mind, ValueType.TIME, time -> time >= Slot.FOREVER ? time : time + millis);
  }

  /** Replaces every value of the type, in slots and in tables' rows. */
  static void map(Mind mind, ValueType type, LongUnaryOperator change) {
    Arena arena = mind.stage.arena;
    for (Slot slot : slots(mind)) {
      TableDef table = slot.table();
      if (table == null) {
        map(slot, mind.words, 0, type, change);
        continue;
      }
      int address = slot.index(mind.words);
      for (int row = 0; row < TableDef.rows(arena, address); row++) {
        for (Slot column : table.columns) {
          map(column, arena.chunk(address), table.base(address, row), type, change);
        }
      }
    }
  }

  private static void map(
      Slot slot, long[] words, int base, ValueType type, LongUnaryOperator change) {
    if (slot.type() == type && slot.get(words, base) != Raw.UNKNOWN) {
      slot.set(words, base, change.applyAsLong(slot.get(words, base)));
    }
  }

  static void freeTables(Mind mind) {
    Action action = mind.running();
    if (action != null) {
      empty(mind, action.program.layout);
    }
    for (Slot slot : mind.archetype.record.tableSlots) {
      TableDef.free(mind.stage.arena, slot, mind.words);
    }
  }

  static void empty(Mind mind, Layout layout) {
    List<Slot> slots = layout.slots();
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).table() != null) {
        TableDef.free(mind.stage.arena, slots.get(i), mind.words);
      }
      slots.get(i).clear(mind.words);
    }
  }
}
