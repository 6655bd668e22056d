package dev.bestir.engine.internal.snapshot;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.lifecycle.ListenerDispatch;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.AgentRecords;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.PendingCancels;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.turn.StepCompletion;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** Brings exported agents into an engine whose time, entity ids and claims are another's. */
public final class AgentImporter {
  /** Far enough for every timer to run out, and near enough for times to stay in range. */
  private static final Duration LONGEST_AWAY = Duration.ofDays(3650);

  private final ZoneState zone;
  private final AgentRegistry registry;
  private final PendingCancels cancels;
  private final AgentLifecycle lifecycle;
  private final StepCompletion completion;
  private final ListenerDispatch events;
  private final FaultReporter faults;

  public AgentImporter(
      ZoneState zone,
      AgentRegistry registry,
      PendingCancels cancels,
      AgentLifecycle lifecycle,
      StepCompletion completion,
      ListenerDispatch events,
      FaultReporter faults) {
    this.zone = zone;
    this.registry = registry;
    this.cancels = cancels;
    this.lifecycle = lifecycle;
    this.completion = completion;
    this.events = events;
    this.faults = faults;
  }

  public record Result(Agent agent, LoadReport report) implements Engine.Imported {}

  public record BatchResult(List<Agent> agents, LoadReport report)
      implements Engine.ImportedBatch {}

  /** The last argument makes the host's handle for the new agent. */
  public Engine.Imported importAgent(
      byte[] data, LongUnaryOperator entities, Duration away, Function<AgentState, Agent> handles) {
    BatchResult result = importAll(SnapshotEnvelope.AGENT, data, entities, away, handles);
    return new Result(result.agents.get(0), result.report);
  }

  public Engine.ImportedBatch importBatch(
      byte[] data, LongUnaryOperator entities, Duration away, Function<AgentState, Agent> handles) {
    return importAll(SnapshotEnvelope.BATCH, data, entities, away, handles);
  }

  private BatchResult importAll(
      SnapshotEnvelope kind,
      byte[] data,
      LongUnaryOperator entities,
      Duration away,
      Function<AgentState, Agent> handles) {
    if (away.isNegative()) {
      throw new IllegalArgumentException("The time away can't be negative: " + away);
    }
    long awayMillis = (away.compareTo(LONGEST_AWAY) > 0 ? LONGEST_AWAY : away).toMillis();
    RecordReader reader = new RecordReader(zone, kind.open(data), entities);
    reader.shift = zone.now - awayMillis - reader.savedAt;
    List<AgentState> agents = read(kind, reader);

    // Listeners and capacities may look at any of the agents, so all are registered first.
    agents.forEach(this::register);
    List<Agent> imported = agents.stream().map(handles).toList();
    agents.forEach(this::announce);
    // The last gives way first, so that the earlier agents keep what there is room for.
    for (int i = agents.size() - 1; i >= 0; i--) {
      failIfClaimTaken(agents.get(i), reader.report);
    }
    return new BatchResult(imported, reader.report.build(agents.size()));
  }

  /** Reads agents that aren't yet part of the engine. A refusal leaves no trace of them. */
  private List<AgentState> read(SnapshotEnvelope kind, RecordReader reader) {
    int symbols = zone.symbols.size();
    List<AgentState> agents = new ArrayList<>();
    try {
      if (kind == SnapshotEnvelope.AGENT) {
        agents.add(reader.agent(zone.now));
        reader.in.requireEnd();
      }
      while (!reader.in.atEnd()) {
        agents.add(reader.batchMember(zone.now));
      }
      requireFreeEntities(agents);
      return agents;
    } catch (RuntimeException refusal) {
      agents.forEach(AgentRecords::freeTables);
      zone.symbols.truncate(symbols);
      throw refusal;
    }
  }

  private void requireFreeEntities(List<AgentState> agents) {
    Set<Long> seen = new HashSet<>();
    for (AgentState agent : agents) {
      lifecycle.requireFree(agent.entity);
      if (!seen.add(agent.entity)) {
        throw new IllegalArgumentException(
            "Two agents of the batch would have the entity " + agent.entity);
      }
    }
  }

  private void register(AgentState agent) {
    if (agent.runningAction() != null && AgentSlots.ALIVE_AT.get(agent.record) < zone.now) {
      agent.keepAlive();
    }
    mapClaims(agent);
    lifecycle.register(agent, registry.freeIndex());
    agent.senseAgain();
  }

  private void failIfClaimTaken(AgentState agent, LoadReportBuilder report) {
    if (agent.index >= 0 && !claimsStand(agent)) {
      report.note("a claim", "is taken");
      report.replanned(agent);
      cancels.request(agent, Reason.CLAIM_TAKEN);
      completion.failStep(agent, Reason.CLAIM_TAKEN);
      agent.wake();
      // This releases all of its claims, before the next agent's are counted.
      lifecycle.applyPendingChanges();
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

  private boolean claimsStand(AgentState agent) {
    Table held = ClaimRegistry.HELD;
    for (int row = 0; row < held.size(agent); row++) {
      String name = zone.symbols.nameWithoutKind(held.get(agent, row, ClaimRegistry.KIND));
      long resource = held.get(agent, row, ClaimRegistry.RESOURCE);
      if (agent.claimedByOthers(Raw.hash(name), resource) > 0
          && available(agent, name, resource) < held.get(agent, row, ClaimRegistry.AMOUNT)) {
        return false;
      }
    }
    return true;
  }

  private int available(AgentState agent, String kind, long resource) {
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
      faults.report(agent, "the capacity of " + kind, fault);
      return 0;
    }
  }

  /** This engine's listeners will hear the step end, and so must hear it start. */
  private void announce(AgentState agent) {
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
