package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Agent;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.SnapshotException;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.lifecycle.DomainTasks;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.schedule.TriggerEvaluator;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.GroupRegistry;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.store.TableArena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Replaces an engine's state with a snapshot's. All of it is first read into new records and a new
 * arena, so that a refusal changes nothing; what follows can't fail.
 */
public final class SnapshotLoader {
  private final ZoneState zone;
  private final AgentRegistry registry;
  private final EntityTombstones tombstones;
  private final GroupRegistry groups;
  private final AgentLifecycle lifecycle;
  private final DomainTasks tasks;
  private final TriggerEvaluator triggers;
  private final FaultReporter faults;

  public SnapshotLoader(
      ZoneState zone,
      AgentRegistry registry,
      EntityTombstones tombstones,
      GroupRegistry groups,
      AgentLifecycle lifecycle,
      DomainTasks tasks,
      TriggerEvaluator triggers,
      FaultReporter faults) {
    this.zone = zone;
    this.registry = registry;
    this.tombstones = tombstones;
    this.groups = groups;
    this.lifecycle = lifecycle;
    this.tasks = tasks;
    this.triggers = triggers;
    this.faults = faults;
  }

  public LoadReport load(byte[] data) {
    TableArena arena = new TableArena();
    DecodedSnapshot snapshot = decode(data, arena);
    discardAgents();
    zone.arena = arena;
    installZone(snapshot);
    installAgents(snapshot);
    tasks.runOnRestore();
    triggers.checkLoadedAgents();
    return snapshot.reader.report.build(snapshot.agents.size());
  }

  private DecodedSnapshot decode(byte[] data, TableArena arena) {
    TableArena present = zone.arena;
    int symbols = zone.symbols.size();
    zone.arena = arena;
    try {
      return new DecodedSnapshot(zone, data);
    } catch (SnapshotException refusal) {
      zone.symbols.truncate(symbols);
      throw refusal;
    } finally {
      zone.arena = present;
    }
  }

  /** The host is restoring its world too, so no leaf or listener may touch it now. */
  private void discardAgents() {
    for (int index = 0; index < registry.end(); index++) {
      AgentState agent = registry.orNull(index);
      if (agent != null) {
        registry.releaseEntityId(agent);
        lifecycle.unregister(agent);
        Arrays.fill(agent.record, 0);
        AgentSlots.STATE.set(agent.record, Agent.State.DETACHED.ordinal());
      }
    }
  }

  private void installZone(DecodedSnapshot snapshot) {
    long[] record = snapshot.zoneRecord;
    System.arraycopy(record, 0, zone.zoneAgent.record, 0, record.length);
    zone.zoneAgent.tombstonesSeen = tombstones.count();
    zone.now = snapshot.reader.savedAt;
    zone.stepClock = zone.now;
    zone.servedUntil = zone.now;
    ZoneSlots.SETUP_HASH.clear(zone.zoneAgent.record);
    if (ZoneSlots.SETUP_HASH.get(record) != zone.profiles.hash()) {
      zone.zoneAgent.senseAgain();
    }
    zone.spareNanos = ZoneSlots.SPARE_NANOS.orElse(record, 0);
    zone.day = (int) ZoneSlots.DAY.orElse(record, 0);
    zone.hour = Raw.toReal(ZoneSlots.HOUR.orElse(record, Raw.ofReal(TickState.FIRST_HOUR)));
    faults.resetRateLimits();
  }

  private void installAgents(DecodedSnapshot snapshot) {
    List<GroupRegistry.GroupState> led = new ArrayList<>();
    for (int i = 0; i < snapshot.agents.size(); i++) {
      lifecycle.register(snapshot.agents.get(i), snapshot.indexes.get(i));
      groups.addGroupsLedBy(snapshot.agents.get(i), led);
    }
    for (GroupRegistry.GroupState group : led) {
      long[] board = snapshot.boardOf(group);
      System.arraycopy(board, 0, group.record, 0, board.length);
    }
  }
}
