package dev.bestir.engine.internal;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.domain.internal.GoalDef;
import dev.bestir.engine.Lens;
import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.model.OrderSpec;
import dev.bestir.engine.internal.model.Personality;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.fact.internal.Names;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.tree.internal.runtime.AgentTimers;
import java.time.Duration;

/** What every archetype has: the engine's own tables, personality, and the goals of orders. */
final class CoreDomain implements Domain {
  @Override
  public String name() {
    return CompiledDomains.CORE;
  }

  @Override
  public void declare(Vocabulary words) {
    words.mayUse(Lens.SERVICE);
    words.appliesToEveryArchetype();
    Personality.TRAITS.forEach(words::fields);
    words.fields(Personality.REACTION);
    AgentTimers.CELLS.forEach(words::cells);
    words.cells(
        StepQueue.PLAN.rows,
        StepQueue.ORDERED.rows,
        AgentOrders.LATEST,
        GoalBackoff.ROWS,
        BackoffRows.ROWS,
        ClaimRegistry.HELD,
        GoalOverrides.ROWS);
    orderGoal(words, OrderSpec.HOLD);
    orderGoal(words, OrderSpec.OBEY).runsOrderedSteps = true;
  }

  private static GoalDef orderGoal(Vocabulary words, String name) {
    Tree standStill = Trees.repeatForever(Trees.waitFor(Duration.ofHours(1)));
    return (GoalDef)
        words.goal(Names.unqualified(name)).byOrderOnly().rank(Rank.ORDER).runs(standStill);
  }
}
