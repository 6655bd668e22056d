package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Agent;
import dev.bestir.engine.SnapshotException;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.state.AgentRecords;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link RecordWriter} wrote into today's layouts, by name. Data that can't be parsed
 * is refused; a value that has no place any more is left out, and reported.
 */
final class RecordReader {
  private static final RecordLayout NOWHERE = new RecordLayout();

  final ByteSource in;
  final long savedAt;
  final LoadReportBuilder report = new LoadReportBuilder();

  /** What is added to each time. */
  long shift;

  private final ZoneState zone;
  private final LongUnaryOperator entities;
  private final List<SavedSchema> schemas = new ArrayList<>();
  private final Map<String, Archetype> archetypes = new HashMap<>();
  private final List<Archetype> batchArchetypes = new ArrayList<>();
  private final LongArrayList symbols = new LongArrayList();

  /** The slots of the present record whose entities the map says are gone. */
  private final List<Slot> emptied = new ArrayList<>();

  /** Whether the present record lost a value, and whether one of the engine's own. */
  private boolean lostAny;

  private boolean lostEngineSlot;

  private long lastPlace;

  RecordReader(ZoneState zone, ByteSource in, LongUnaryOperator entities) {
    this.zone = zone;
    this.in = in;
    this.entities = entities;
    this.savedAt = in.unsigned();
    in.require(savedAt >= 0 && savedAt < Slot.FOREVER, "the game time is out of range");
  }

  SavedSchema schema() {
    int number = in.upTo(schemas.size(), "a record has no shape");
    if (number == schemas.size()) {
      schemas.add(new SavedSchema(in));
    }
    return schemas.get(number);
  }

  /** Reads an agent that isn't yet part of the engine, and whose record is sound at this time. */
  AgentState agent(long now) {
    long entity = ownEntity();
    SavedSchema schema = schema();
    return agent(entity, archetypes.computeIfAbsent(schema.owner, this::archetype), schema, now);
  }

  /** As {@link #agent}, for one of a batch, whose archetype is named apart from its shape. */
  AgentState batchMember(long now) {
    long entity = ownEntity();
    int number = in.upTo(batchArchetypes.size(), "an agent has no archetype");
    if (number == batchArchetypes.size()) {
      batchArchetypes.add(archetype(in.text()));
    }
    return agent(entity, batchArchetypes.get(number), schema(), now);
  }

  private long ownEntity() {
    long entity = in.signed();
    in.require(entity != Key.NONE, "an agent has no entity");
    return entities.applyAsLong(entity);
  }

  private AgentState agent(long entity, Archetype archetype, SavedSchema schema, long now) {
    AgentState agent = new AgentState(zone, entity, archetype);
    emptied.clear();
    try {
      record(schema, agent.archetype.schema.layout, agent.record);
      in.require(
          !AgentSlots.STATE.isSet(agent.record) || agent.state() != Agent.State.DETACHED,
          "an agent is detached");
      boolean whole = !lostEngineSlot;
      RecordRepair.repairAgent(agent, tree(agent) && whole, now, report);
      if (!schema.hasStampOf(archetype.schema.layout)) {
        DecisionCause.forgetConditions(agent);
      }
    } catch (RuntimeException refusal) {
      AgentRecords.freeTables(agent);
      throw refusal;
    }
    return agent;
  }

  private Archetype archetype(String identifier) {
    try {
      return zone.profiles.archetype(identifier);
    } catch (IllegalArgumentException e) {
      throw new SnapshotException(
          "The data has an agent of the archetype '"
              + LoadReportBuilder.printable(identifier)
              + "', for which the engine has no profile");
    }
  }

  /** Reads the position in the running tree, and returns whether it still fits. */
  private boolean tree(AgentState agent) {
    CompiledAction action = agent.runningAction();
    if (in.upTo(1, "a flag is neither 0 nor 1") == 0) {
      return action == null;
    }
    SavedSchema schema = schema();
    if (action == null || !schema.fits(action.tree)) {
      skip(schema);
      return false;
    }
    record(schema, action.tree.layout, agent.record);
    for (int i = 0; i < action.targets.length && !emptied.isEmpty(); i++) {
      if (emptied.contains(action.targets[i])) {
        AgentSlots.TARGET_GONE.flag(agent.record, true);
      }
    }
    return !lostAny;
  }

  void record(SavedSchema schema, RecordLayout layout, long @Nullable [] record) {
    lostAny = false;
    lostEngineSlot = false;
    lastPlace = 0;
    values(schema.in(layout), record, 0);
  }

  void skip(SavedSchema schema) {
    record(schema, NOWHERE, null);
  }

  /**
   * Returns whether the first value was an entity that is gone. Without a record, it only parses.
   */
  private boolean values(FieldMapping[] mappings, long @Nullable [] record, int base) {
    int present = in.bitmap(mappings.length);
    boolean subjectGone = false;
    for (int i = 0; i < mappings.length; i++) {
      FieldMapping mapping = mappings[i];
      if (!in.bit(present, i)) {
        if (record != null && mapping.slot != null) {
          mapping.slot.set(record, base, Raw.UNKNOWN);
        }
      } else if (mapping.field.type() == ValueType.TABLE) {
        rows(mapping, record);
      } else {
        long raw = value(mapping.field);
        subjectGone |= record != null && !store(mapping, raw, record, base) && i == 0;
      }
    }
    return subjectGone;
  }

  /** Returns false for an entity that is gone. */
  private boolean store(FieldMapping mapping, long raw, long[] record, int base) {
    Slot slot = mapping.slot;
    if (slot == null) {
      lose(mapping, "is no longer declared with that type");
    } else if (slot.type() == ValueType.ENTITY) {
      long entity = raw == Key.NONE ? raw : entities.applyAsLong(raw);
      slot.set(record, base, entity);
      if (entity == Key.NONE) {
        emptied.add(slot);
        return false;
      }
    } else if (raw != Raw.UNKNOWN) {
      long converted = mapping.convert(slot, raw);
      if (converted == Raw.UNKNOWN) {
        lose(mapping, "had a value that it can no longer hold");
      } else {
        slot.set(record, base, converted);
      }
    }
    return true;
  }

  private long value(SavedSchema.Field field) {
    return switch (field.type()) {
      case BOOL, SHORT, TABLE -> in.unsigned();
      case ENUM -> in.upTo(field.constants().size() - 1, "an enum's constant has no name");
      case INT, ENTITY -> in.signed();
      case LONG -> in.sparse();
      case SYMBOL -> symbol();
      case PLACE -> {
        lastPlace ^= in.sparse();
        yield lastPlace;
      }
      case TIME -> {
        long time = savedAt + in.signed();
        yield time >= Slot.FOREVER ? time : time + shift;
      }
      case REAL -> {
        double real = Double.longBitsToDouble(in.sparse());
        in.require(!Double.isNaN(real), "a number is NaN");
        yield Raw.ofReal(real);
      }
    };
  }

  private long symbol() {
    int number = in.upTo(symbols.size(), "a symbol has no name");
    if (number == symbols.size()) {
      String name = in.text();
      long symbol = zone.symbols.find(name);
      if (symbol == Raw.UNKNOWN) {
        report.note(name, "is no longer declared");
      }
      symbols.add(symbol);
    }
    return symbols.get(number);
  }

  private void rows(FieldMapping mapping, long @Nullable [] record) {
    Slot slot = mapping.slot;
    TableDef table = slot == null ? null : slot.table();
    for (int left = in.count(); left > 0; left--) {
      if (record == null || slot == null || table == null) {
        values(mapping.columns, null, 0);
        if (record != null) {
          lose(mapping, "is no longer declared with that type");
        }
        continue;
      }
      int row = TableDef.rows(zone.arena, slot.index(record));
      if (row == table.capacity()) {
        values(mapping.columns, null, 0);
        lose(mapping, "has room for fewer rows, and kept the first");
        continue;
      }
      if (row == 0) {
        table.reserve(zone.arena, slot, record, left);
      }
      int address = table.insert(zone.arena, slot, record, row);
      if (values(mapping.columns, zone.arena.chunk(address), table.base(address, row))) {
        table.remove(zone.arena, slot, record, row);
      }
    }
  }

  private void lose(FieldMapping mapping, String how) {
    lostAny = true;
    lostEngineSlot |= mapping.isEngineSlot();
    if (!mapping.reported) {
      mapping.reported = true;
      report.note(mapping.label(), how);
    }
  }
}
