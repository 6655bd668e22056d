package dev.bestir.engine.internal;

import dev.bestir.engine.Agent;
import dev.bestir.fact.internal.Raw;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Writes a whole engine, or one agent. */
final class SnapshotWriter {
  private static final int BYTES_FOR_SHAPES = 4096;
  private static final int USUAL_BYTES_AN_AGENT = 256;

  private SnapshotWriter() {}

  static byte[] engine(ZoneState zone) {
    return SnapshotEnvelope.ENGINE.seal(write(zone));
  }

  static byte[] agent(AgentState agent) {
    if (agent.state() == Agent.State.DETACHED) {
      throw new IllegalStateException("A detached agent has no state; export it before detaching");
    }
    RecordWriter writer = new RecordWriter(agent.zone(), BYTES_FOR_SHAPES);
    writer.agent(agent);
    return SnapshotEnvelope.AGENT.seal(writer.out);
  }

  static long digest(ZoneState zone) {
    ByteBuffer bytes = write(zone).view();
    long hash = bytes.remaining();
    while (bytes.hasRemaining()) {
      hash = Raw.mix(hash + 1) ^ (bytes.remaining() < Long.BYTES ? bytes.get() : bytes.getLong());
    }
    return Raw.mix(hash);
  }

  private static ByteSink write(ZoneState zone) {
    AgentRegistry registry = zone.registry;
    RecordWriter writer =
        new RecordWriter(zone, BYTES_FOR_SHAPES + (long) USUAL_BYTES_AN_AGENT * registry.size());
    ByteSink out = writer.out;
    writer.record("", zone.zoneAgent.archetype.schema.layout, zone.zoneAgent.zoneAgent().record);

    int end = registry.end();
    while (end > 0 && registry.orNull(end - 1) == null) {
      end--;
    }
    out.unsigned(end);
    int taken = out.reserve((end + 7) >>> 3);
    List<GroupRegistry.GroupState> groups = new ArrayList<>();
    for (int index = 0; index < end; index++) {
      AgentState agent = registry.orNull(index);
      if (agent != null) {
        out.setBit(taken, index);
        writer.agent(agent);
        addGroupsLedBy(agent, groups);
      }
    }

    out.unsigned(groups.size());
    for (GroupRegistry.GroupState group : groups) {
      out.signed(group.id);
      writer.record(group.kind.group.name(), group.kind.layout, group.record);
    }
    return out;
  }

  /** Adds the groups of which the agent is the first member. */
  static void addGroupsLedBy(AgentState agent, List<GroupRegistry.GroupState> groups) {
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      GroupRegistry.GroupState group = agent.zone().groups.of(agent, membership);
      if (group != null && group.members.getFirst() == agent.index) {
        groups.add(group);
      }
    }
  }
}
