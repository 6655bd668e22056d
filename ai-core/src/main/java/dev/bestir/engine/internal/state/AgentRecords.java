package dev.bestir.engine.internal.state;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableArena;
import dev.bestir.tree.internal.store.TableDef;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/**
 * Operations on every slot of an agent's record. They walk its layouts, so no slot can be missed.
 */
public final class AgentRecords {
  private AgentRecords() {}

  /** Returns the slots in use: those that last for life, and those of the running tree. */
  static List<Slot> slots(AgentState agent) {
    CompiledAction action = agent.runningAction();
    List<Slot> lasting = agent.archetype.schema.layout.slots();
    return action == null
        ? lasting
        : Stream.concat(lasting.stream(), action.tree.layout.slots().stream()).toList();
  }

  public static void shiftTime(AgentState agent, long millis) {
    map(agent, ValueType.TIME, time -> time >= Slot.FOREVER ? time : time + millis);
  }

  /** Replaces every value of the type, in slots and in tables' rows. */
  static void map(AgentState agent, ValueType type, LongUnaryOperator change) {
    TableArena arena = agent.arena();
    for (Slot slot : slots(agent)) {
      TableDef table = slot.table();
      if (table == null) {
        map(slot, agent.record, 0, type, change);
        continue;
      }
      int address = slot.index(agent.record);
      for (int row = 0; row < TableDef.rows(arena, address); row++) {
        for (Slot column : table.columns) {
          map(column, arena.chunk(address), table.base(address, row), type, change);
        }
      }
    }
  }

  private static void map(
      Slot slot, long[] record, int base, ValueType type, LongUnaryOperator change) {
    if (slot.type() == type && slot.get(record, base) != Raw.UNKNOWN) {
      slot.set(record, base, change.applyAsLong(slot.get(record, base)));
    }
  }

  public static void freeTables(AgentState agent) {
    CompiledAction action = agent.runningAction();
    if (action != null) {
      clearSlots(agent, action.tree.layout);
    }
    for (Slot slot : agent.archetype.schema.tableSlots) {
      TableDef.free(agent.arena(), slot, agent.record);
    }
  }

  public static void clearSlots(AgentState agent, RecordLayout layout) {
    List<Slot> slots = layout.slots();
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).table() != null) {
        TableDef.free(agent.arena(), slots.get(i), agent.record);
      }
      slots.get(i).clear(agent.record);
    }
  }
}
