package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Agent;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.GroupRegistry;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.internal.Raw;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Writes a whole engine, or one agent. */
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

  public byte[] engine() {
    return SnapshotEnvelope.ENGINE.seal(write());
  }

  public byte[] agent(AgentState agent) {
    if (agent.state() == Agent.State.DETACHED) {
      throw new IllegalStateException("A detached agent has no state; export it before detaching");
    }
    RecordWriter writer = new RecordWriter(zone, BYTES_FOR_SHAPES);
    writer.agent(tombstones.purged(agent));
    return SnapshotEnvelope.AGENT.seal(writer.out);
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

    int end = registry.end();
    while (end > 0 && registry.orNull(end - 1) == null) {
      end--;
    }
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
