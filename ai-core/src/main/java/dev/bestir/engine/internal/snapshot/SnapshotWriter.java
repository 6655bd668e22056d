package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.GroupRegistry;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.internal.Raw;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes a whole engine, one agent, or a batch of agents. */
public final class SnapshotWriter {
  private static final int BYTES_FOR_SHAPES = 4096;
  private static final int USUAL_BYTES_AN_AGENT = 256;

  private final ZoneState zone;
  private final AgentRegistry registry;
  private final EntityTombstones tombstones;
  private final GroupRegistry groups;

  public SnapshotWriter(
      ZoneState zone, AgentRegistry registry, EntityTombstones tombstones, GroupRegistry groups) {
    this.zone = zone;
    this.registry = registry;
    this.tombstones = tombstones;
    this.groups = groups;
  }

  @SuppressWarnings("ArrayRecordComponent") // The bytes are the caller's, and never compared.
  public record Batch(byte[] bytes, List<Long> entities) implements Engine.ExportedBatch {}

  public byte[] engine() {
    ZoneSlots.SETUP_HASH.set(zone.zoneAgent.record, zone.profiles.hash());
    try {
      return SnapshotEnvelope.ENGINE.seal(write());
    } finally {
      ZoneSlots.SETUP_HASH.clear(zone.zoneAgent.record);
    }
  }

  public byte[] agent(AgentState agent) {
    if (agent.state() == Agent.State.DETACHED) {
      throw new IllegalStateException("A detached agent has no state; export it before detaching");
    }
    RecordWriter writer = new RecordWriter(zone, BYTES_FOR_SHAPES);
    writer.agent(tombstones.purged(agent));
    return SnapshotEnvelope.AGENT.seal(writer.out);
  }

  public Engine.ExportedBatch batch(List<Long> entities, int maxBytes) {
    RecordWriter writer = new RecordWriter(zone, BYTES_FOR_SHAPES);
    Set<Long> written = new LinkedHashSet<>();
    requireRoom(writer.out, maxBytes, "An empty batch");
    for (long entity : entities) {
      AgentState agent = registry.find(entity);
      if (agent == null || written.contains(entity)) {
        throw new IllegalArgumentException(
            "The entity " + entity + (agent == null ? " has no agent" : " is listed twice"));
      }
      int before = writer.out.size();
      writer.batchMember(agent);
      if (written.isEmpty()) {
        // An empty batch would keep a host that sends until none are left from ever finishing.
        requireRoom(writer.out, maxBytes, "A batch of only the entity " + entity);
      } else if (SnapshotEnvelope.sealedSize(writer.out) > maxBytes) {
        writer.out.truncate(before);
        break;
      }
      written.add(entity);
    }
    return new Batch(SnapshotEnvelope.BATCH.seal(writer.out), List.copyOf(written));
  }

  private static void requireRoom(ByteSink out, int maxBytes, String what) {
    long size = SnapshotEnvelope.sealedSize(out);
    if (size > maxBytes) {
      throw new IllegalArgumentException(
          what + " takes " + size + " bytes, and the limit is " + maxBytes);
    }
  }

  public long digest() {
    ByteBuffer bytes = write().view();
    long hash = bytes.remaining();
    while (bytes.hasRemaining()) {
      hash = Raw.mix(hash + 1) ^ (bytes.remaining() < Long.BYTES ? bytes.get() : bytes.getLong());
    }
    return Raw.mix(hash);
  }

  private ByteSink write() {

    RecordWriter writer =
        new RecordWriter(zone, BYTES_FOR_SHAPES + (long) USUAL_BYTES_AN_AGENT * registry.size());
    ByteSink out = writer.out;
    writer.record(
        "", zone.zoneAgent.archetype.schema.layout, tombstones.purged(zone.zoneAgent).record);

    int end = registry.occupiedEnd();
    out.unsigned(end);
    int taken = out.reserve((end + 7) >>> 3);
    List<GroupRegistry.GroupState> led = new ArrayList<>();
    for (int index = 0; index < end; index++) {
      AgentState agent = registry.orNull(index);
      if (agent != null) {
        out.setBit(taken, index);
        writer.agent(tombstones.purged(agent));
        groups.addGroupsLedBy(agent, led);
      }
    }

    out.unsigned(led.size());
    for (GroupRegistry.GroupState group : led) {
      out.signed(group.id);
      writer.record(group.kind.group.name(), group.kind.layout, group.record);
    }
    return out;
  }
}
