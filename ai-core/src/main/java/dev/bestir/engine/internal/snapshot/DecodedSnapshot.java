package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.GroupKind;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.GroupRegistry;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.util.LongIntMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** A snapshot that has been read into new records, which aren't yet part of the engine. */
final class DecodedSnapshot {
  private static final int MOST_EXPECTED = 1 << 17;

  final RecordReader reader;
  final long[] zoneRecord;
  final List<AgentState> agents = new ArrayList<>();

  /** The index that each of the agents had. */
  final IntArrayList indexes = new IntArrayList();

  private final ZoneState zone;
  private final CompiledDomains compiled;
  private final Map<GroupId, long[]> boards = new HashMap<>();

  private record GroupId(int kind, long id) {}

  /** Reads the data, with its tables in the zone's arena, or throws a SnapshotException. */
  DecodedSnapshot(ZoneState zone, byte[] data) {
    this.zone = zone;
    this.compiled = zone.profiles.domains;
    this.reader =
        new RecordReader(zone, SnapshotEnvelope.ENGINE.open(data), LongUnaryOperator.identity());
    this.zoneRecord = zone.zoneAgent.archetype.template.clone();
    read();
  }

  /** Returns the board that was saved for a group, or else the one that it has. */
  long[] boardOf(GroupRegistry.GroupState group) {
    return boards.getOrDefault(new GroupId(group.kind.number, group.id), group.record);
  }

  private void read() {
    ByteSource in = reader.in;
    reader.record(reader.schema(), compiled.zoneLayout, zoneRecord);
    RecordRepair.repairZone(zoneRecord, reader.savedAt, zone.settings);
    zone.zoneAgent.archetype.schema.facts.forEach(
        fact -> RecordRepair.clamp(fact, zoneRecord, reader.report));

    int end = in.upTo(Integer.MAX_VALUE / 4, "there are too many agents");
    int taken = in.bitmap(end);
    LongIntMap entities = new LongIntMap(Math.min(end, MOST_EXPECTED));
    for (int index = 0; index < end; index++) {
      if (in.bit(taken, index)) {
        AgentState agent = reader.agent(reader.savedAt);
        in.require(entities.get(agent.entity) < 0, "two agents have one entity");
        entities.put(agent.entity, index);
        agents.add(agent);
        indexes.add(index);
      }
    }
    for (int left = in.count(); left > 0; left--) {
      readBoard(in.signed(), reader.schema());
    }
    in.requireEnd();
  }

  private void readBoard(long id, SavedSchema schema) {
    for (GroupKind kind : compiled.groupKinds) {
      if (kind.group.name().equals(schema.owner)) {
        long[] board = kind.template.clone();
        reader.record(schema, kind.layout, board);
        for (FactSlot fact : compiled.shared.values()) {
          if (kind.group.equals(fact.key.spec.group())) {
            RecordRepair.clamp(fact, board, reader.report);
          }
        }
        boards.put(new GroupId(kind.number, id), board);
        return;
      }
    }
    reader.skip(schema);
    reader.report.note("group " + schema.owner, "is no longer declared");
  }
}
