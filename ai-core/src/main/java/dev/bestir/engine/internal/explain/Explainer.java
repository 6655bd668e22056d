package dev.bestir.engine.internal.explain;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Lens;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.turn.AgentGrounding;
import dev.bestir.tree.internal.runtime.TreeAgent;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Explains an agent. It changes nothing, and what domains' code throws is only quoted. */
public final class Explainer {
  private final ZoneState zone;
  private final AgentRegistry registry;
  private final EntityTombstones tombstones;
  private final ClaimRegistry claims;
  private final Supplier<Lens> lenses;

  public Explainer(
      ZoneState zone,
      AgentRegistry registry,
      EntityTombstones tombstones,
      ClaimRegistry claims,
      Supplier<Lens> lenses) {
    this.zone = zone;
    this.registry = registry;
    this.tombstones = tombstones;
    this.claims = claims;
    this.lenses = lenses;
  }

  public Explanation explain(AgentState agent) {
    if (agent.state() == Agent.State.DETACHED) {
      return ofDetached(agent);
    }
    // Domains' code may draw random numbers, which must not change the run.
    long random = TreeAgent.RANDOM.get(agent.record);
    int previous = zone.switchWriter(WriterId.NOBODY);
    try {
      tombstones.purged(agent);
      PlanReport plan = new PlanReport(agent, claims);
      GoalReport goals = new GoalReport(agent, new AgentGrounding(registry), plan);
      LensLabels labels = new LensLabels(lenses.get(), zone.zoneAgent);
      return new AgentReport(agent, goals, plan, labels).build();
    } finally {
      zone.switchWriter(previous);
      TreeAgent.RANDOM.set(agent.record, random);
    }
  }

  private Explanation ofDetached(AgentState agent) {
    return new ExplanationRecords.Root(
        agent.entity,
        agent.archetype.identifier,
        agent.state(),
        agent.detail(),
        zone.now,
        "",
        "",
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        Map.of(),
        List.of(),
        List.of(),
        null,
        List.of(),
        List.of(),
        "it is detached");
  }
}
