package dev.bestir.engine.internal;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.LoadReport;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** Brings an exported agent into an engine whose time, entity ids and claims are another's. */
public final class AgentImporter {
  /** Far enough for every timer to run out, and near enough for times to stay in range. */
  private static final Duration LONGEST_AWAY = Duration.ofDays(3650);

  private AgentImporter() {}

  public record Result(Agent agent, LoadReport report) implements Engine.Imported {}

  static Engine.Imported importAgent(
      ZoneState zone, byte[] data, LongUnaryOperator entities, Duration away) {
    if (away.isNegative()) {
      throw new IllegalArgumentException("The time away can't be negative: " + away);
    }
    long awayMillis = (away.compareTo(LONGEST_AWAY) > 0 ? LONGEST_AWAY : away).toMillis();
    RecordReader reader = new RecordReader(zone, SnapshotEnvelope.AGENT.open(data), entities);
    reader.shift = zone.now - awayMillis - reader.savedAt;
    AgentState agent = read(zone, reader);

    if (agent.runningAction() != null && AgentSlots.ALIVE_AT.get(agent.record) < zone.now) {
      agent.keepAlive();
    }
    mapClaims(agent);
    zone.lifecycle.register(agent, zone.registry.freeIndex());
    boolean claimsStand = claimsStand(agent);
    announce(agent);
    if (!claimsStand) {
      reader.report.note("a claim", "is taken");
      reader.report.replanned(agent);
      zone.lifecycle.doom(agent, Reason.CLAIM_TAKEN);
      zone.completion.failStep(agent, Reason.CLAIM_TAKEN);
      agent.wake();
    }
    return new Result(new AgentHandle(agent), reader.report.report(1));
  }

  private static AgentState read(ZoneState zone, RecordReader reader) {
    int symbols = zone.symbols.size();
    AgentState agent = null;
    try {
      agent = reader.agent(zone.now);
      reader.in.requireEnd();
      zone.lifecycle.requireFree(agent.entity);
      return agent;
    } catch (RuntimeException refusal) {
      if (agent != null) {
        AgentRecords.freeTables(agent);
      }
      zone.symbols.truncate(symbols);
      throw refusal;
    }
  }

  private static void mapClaims(AgentState agent) {
    Table held = ClaimRegistry.HELD;
    for (int row = held.size(agent) - 1; row >= 0; row--) {
      long entity = held.get(agent, row, ClaimRegistry.ENTITY);
      if (entity != Key.NONE) {
        held.set(agent, row, ClaimRegistry.RESOURCE, entity);
      } else if (held.get(agent, row, ClaimRegistry.IS_ENTITY)) {
        held.remove(agent, row);
      }
    }
  }

  private static boolean claimsStand(AgentState agent) {
    Table held = ClaimRegistry.HELD;
    for (int row = 0; row < held.size(agent); row++) {
      String name = agent.zone().symbols.nameWithoutKind(held.get(agent, row, ClaimRegistry.KIND));
      long resource = held.get(agent, row, ClaimRegistry.RESOURCE);
      if (agent.claimedByOthers(Raw.hash(name), resource) > 0
          && available(agent, name, resource) < held.get(agent, row, ClaimRegistry.AMOUNT)) {
        return false;
      }
    }
    return true;
  }

  private static int available(AgentState agent, String kind, long resource) {
    try {
      return Stream.concat(
              Arrays.stream(agent.archetype.actions)
                  .flatMap(action -> Arrays.stream(action.claims))
                  .map(ActionDef.ClaimNeed::kind),
              agent.archetype.domains.stream().flatMap(domain -> domain.claims.stream()))
          .filter(claim -> claim.name().equals(kind))
          .findFirst()
          .map(claim -> claim.available(agent, resource))
          .orElse(0);
    } catch (Throwable fault) {
      agent.zone().faults.report(agent, "the capacity of " + kind, fault);
      return 0;
    }
  }

  /** This engine's listeners will hear the step end, and so must hear it start. */
  private static void announce(AgentState agent) {
    ListenerDispatch events = agent.zone().events;
    CompiledAction action = agent.runningAction();
    if (agent.goal() != null) {
      events.goalChanged(agent, null, agent.goal());
    }
    if (action != null) {
      events.stepStarted(agent, action);
      agent.stir();
    }
  }
}
