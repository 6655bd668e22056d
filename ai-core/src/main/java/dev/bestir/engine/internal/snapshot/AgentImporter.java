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
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** Brings an exported agent into an engine whose time, entity ids and claims are another's. */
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

  /** The last argument makes the host's handle for the new agent. */
  public Engine.Imported importAgent(
      byte[] data, LongUnaryOperator entities, Duration away, Function<AgentState, Agent> handles) {
    if (away.isNegative()) {
      throw new IllegalArgumentException("The time away can't be negative: " + away);
    }
    long awayMillis = (away.compareTo(LONGEST_AWAY) > 0 ? LONGEST_AWAY : away).toMillis();
    RecordReader reader = new RecordReader(zone, SnapshotEnvelope.AGENT.open(data), entities);
    reader.shift = zone.now - awayMillis - reader.savedAt;
    AgentState agent = read(reader);

    if (agent.runningAction() != null && AgentSlots.ALIVE_AT.get(agent.record) < zone.now) {
      agent.keepAlive();
    }
    mapClaims(agent);
    lifecycle.register(agent, registry.freeIndex());
    boolean claimsStand = claimsStand(agent);
    announce(agent);
    if (!claimsStand) {
      reader.report.note("a claim", "is taken");
      reader.report.replanned(agent);
      cancels.request(agent, Reason.CLAIM_TAKEN);
      completion.failStep(agent, Reason.CLAIM_TAKEN);
      agent.wake();
    }
    return new Result(handles.apply(agent), reader.report.build(1));
  }

  private AgentState read(RecordReader reader) {
    int symbols = zone.symbols.size();
    AgentState agent = null;
    try {
      agent = reader.agent(zone.now);
      reader.in.requireEnd();
      lifecycle.requireFree(agent.entity);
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
