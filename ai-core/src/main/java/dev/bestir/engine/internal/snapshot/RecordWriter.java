package dev.bestir.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.runtime.CompiledTree;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.IdentityHashMap;

/**
 * Writes records from their layouts, so that no list of fields can miss one. A shape or a symbol is
 * spelt out where it is first used, and numbered in that order. Equal states therefore give equal
 * bytes, whatever the engine's own numbers and addresses are.
 */
final class RecordWriter {
  final ByteSink out;
  private final ZoneState zone;
  private final IdentityHashMap<RecordLayout, WrittenSchema> schemas = new IdentityHashMap<>();
  private final IdentityHashMap<Archetype, Integer> archetypeNumbers = new IdentityHashMap<>();
  private final int[] symbolNumbers;
  private int symbolsWritten;
  private long lastPlace;

  private static final class WrittenSchema {
    final int number;
    final Slot[] slots;

    WrittenSchema(int number, RecordLayout layout) {
      this.number = number;
      this.slots = layout.slots().toArray(Slot[]::new);
    }
  }

  RecordWriter(ZoneState zone, long expectedBytes) {
    this.zone = zone;
    this.out = SnapshotEnvelope.begin(expectedBytes);
    this.symbolNumbers = new int[zone.symbols.size()];
    out.unsigned(zone.now);
  }

  /** Writes an agent, which must have been purged of entities that are gone. */
  void agent(AgentState agent) {
    out.signed(agent.entity);
    record(agent.archetype.identifier, agent.archetype.schema.layout, agent.record);
    runningTree(agent);
  }

  /** As {@link #agent}, with the archetype named apart, so that archetypes can share a shape. */
  void batchMember(AgentState agent) {
    out.signed(agent.entity);
    int known = archetypeNumbers.size();
    int number = archetypeNumbers.computeIfAbsent(agent.archetype, archetype -> known);
    out.unsigned(number);
    if (number == known) {
      out.text(agent.archetype.identifier);
    }
    record("", agent.archetype.schema.layout, agent.record);
    runningTree(agent);
  }

  private void runningTree(AgentState agent) {
    CompiledAction action = agent.runningAction();
    out.unsigned(action == null ? 0 : 1);
    if (action != null) {
      CompiledTree tree = action.tree;
      record(schemas.containsKey(tree.layout) ? "" : nameOf(tree), tree.layout, agent.record);
    }
  }

  static String nameOf(CompiledTree tree) {
    return Long.toHexString(tree.structureHash);
  }

  void record(String owner, RecordLayout layout, long[] record) {
    WrittenSchema schema = schemas.get(layout);
    if (schema == null) {
      schema = new WrittenSchema(schemas.size(), layout);
      schemas.put(layout, schema);
      out.unsigned(schema.number);
      SavedSchema.write(out, owner, schema.slots);
    } else {
      out.unsigned(schema.number);
    }
    lastPlace = 0;
    values(schema.slots, record, 0);
  }

  private void values(Slot[] slots, long[] record, int base) {
    int present = out.reserve((slots.length + 7) >>> 3);
    for (int i = 0; i < slots.length; i++) {
      long raw = slots[i].get(record, base);
      if (raw != Raw.UNKNOWN) {
        out.setBit(present, i);
        value(slots[i], raw);
      }
    }
  }

  private void value(Slot slot, long raw) {
    switch (slot.type()) {
      case BOOL, SHORT, ENUM -> out.unsigned(raw);
      case INT, ENTITY -> out.signed(raw);
      case TIME -> out.signed(raw - zone.now);
      case LONG -> out.sparse(raw);
      case REAL -> out.sparse(Double.doubleToRawLongBits(Raw.toReal(raw)));
      case PLACE -> {
        out.sparse(raw ^ lastPlace);
        lastPlace = raw;
      }
      case SYMBOL -> symbol((int) raw);
      case TABLE -> rows(requireNonNull(slot.table()), (int) raw);
    }
  }

  private void symbol(int symbol) {
    if (symbolNumbers[symbol] == 0) {
      out.unsigned(symbolsWritten);
      out.text(zone.symbols.name(symbol));
      symbolNumbers[symbol] = ++symbolsWritten;
    } else {
      out.unsigned(symbolNumbers[symbol] - 1L);
    }
  }

  private void rows(TableDef table, int address) {
    int rows = zone.arena.rows(address);
    out.unsigned(rows);
    for (int row = 0; row < rows; row++) {
      values(table.columns, zone.arena.chunk(address), table.base(address, row));
    }
  }
}
