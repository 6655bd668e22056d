package dev.bestir.engine.internal.turn;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BlockedInstances;
import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import org.jspecify.annotations.Nullable;

/**
 * Tells the planner which action instances an agent may use just now: its templates' candidates,
 * less those that are backing off or whose claims others hold.
 */
public final class AgentGrounding implements Grounding {
  private final AgentRegistry registry;
  private final BlockedInstances blocked = new BlockedInstances();

  /** The agent's index, since storing a reference for each search would cost a barrier. */
  private int index;

  public AgentGrounding(AgentRegistry registry) {
    this.registry = registry;
  }

  public AgentGrounding of(AgentState agent) {
    index = agent.index;
    blocked.read(agent);
    return this;
  }

  @Override
  public void offer(int operator, Candidates out) {
    AgentState agent = registry.at(index);
    requireNonNull(agent.archetype.actions[operator].definition.candidates).accept(agent, out);
  }

  @Override
  public boolean allows(int operator, long entity, long value) {
    AgentState agent = registry.at(index);
    CompiledAction action = agent.archetype.actions[operator];
    return !blocked.contains(agent, action, entity, value)
        && blockedClaim(agent, action, entity, value) == null;
  }

  /** Returns a claim of the instance's that others hold, or null. */
  public static ActionDef.@Nullable ClaimNeed blockedClaim(
      AgentState agent, CompiledAction action, long entity, long value) {
    for (ActionDef.ClaimNeed need : action.claims) {
      long resource = action.resolve(agent, need.resource(), entity, value);
      if (resource != Key.NONE && !need.kind().canTake(agent, resource, need.amount())) {
        return need;
      }
    }
    return null;
  }
}
