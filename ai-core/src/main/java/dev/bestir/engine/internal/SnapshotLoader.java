package dev.bestir.engine.internal;

import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.Agent;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.TableArena;
import dev.bestir.tree.internal.TickState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Replaces an engine's state with a snapshot's. All of it is first read into new records and a new
 * arena, so that a refusal changes nothing; what follows can't fail.
 */
final class SnapshotLoader {
  private static final int MOST_EXPECTED = 1 << 17;

  private final ZoneState zone;
  private final CompiledDomains compiled;
  private final RecordReader reader;
  private final long[] zoneRecord;
  private final List<AgentState> agents = new ArrayList<>();
  private final IntArrayList indexes = new IntArrayList();
  private final Map<GroupId, long[]> boards = new HashMap<>();

  private record GroupId(int kind, long id) {}

  private SnapshotLoader(ZoneState zone, byte[] data) {
    this.zone = zone;
    this.compiled = zone.profiles.domains;
    this.reader =
        new RecordReader(zone, SnapshotEnvelope.ENGINE.open(data), LongUnaryOperator.identity());
    this.zoneRecord = zone.zoneAgent.archetype.template.clone();
  }

  static LoadReport load(ZoneState zone, byte[] data) {
    SnapshotLoader loading = new SnapshotLoader(zone, data);
    TableArena present = zone.arena;
    TableArena next = new TableArena();
    int symbols = zone.symbols.size();
    zone.arena = next;
    try {
      loading.read();
    } catch (SnapshotException refusal) {
      zone.symbols.truncate(symbols);
      throw refusal;
    } finally {
      zone.arena = present;
    }
    loading.discardAgents();
    zone.arena = next;
    loading.install();
    return loading.reader.report.report(loading.agents.size());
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

  /** The host is restoring its world too, so no leaf or listener may touch it now. */
  private void discardAgents() {
    for (int index = 0; index < zone.registry.end(); index++) {
      AgentState agent = zone.registry.orNull(index);
      if (agent != null) {
        zone.registry.releaseEntityId(agent);
        zone.lifecycle.unregister(agent);
        Arrays.fill(agent.record, 0);
        AgentSlots.STATE.set(agent.record, Agent.State.DETACHED.ordinal());
      }
    }
  }

  private void install() {
    System.arraycopy(zoneRecord, 0, zone.zoneAgent.record, 0, zoneRecord.length);
    zone.zoneAgent.tombstonesSeen = zone.tombstones.count();
    zone.now = reader.savedAt;
    zone.stepClock = zone.now;
    zone.spareNanos = ZoneSlots.SPARE_NANOS.orElse(zoneRecord, 0);
    zone.day = (int) ZoneSlots.DAY.orElse(zoneRecord, 0);
    zone.hour = Raw.toReal(ZoneSlots.HOUR.orElse(zoneRecord, Raw.ofReal(TickState.FIRST_HOUR)));
    zone.faults.resetRateLimits();

    List<GroupRegistry.GroupState> groups = new ArrayList<>();
    for (int i = 0; i < agents.size(); i++) {
      zone.lifecycle.register(agents.get(i), indexes.get(i));
      SnapshotWriter.addGroupsLedBy(agents.get(i), groups);
    }
    for (GroupRegistry.GroupState group : groups) {
      long[] board = boards.getOrDefault(new GroupId(group.kind.number, group.id), group.record);
      System.arraycopy(board, 0, group.record, 0, board.length);
    }
    for (Declarations domain : compiled.catalog.domains.all()) {
      domain.onRestore.forEach(hook -> zone.engine.runTask(hook, 0));
    }
  }
}
