package dev.bestir.engine.internal;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Lens;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.tree.internal.AgentTimers;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What every archetype has: the engine's own tables, personality, and the goals of orders. */
public final class CoreDomain implements Domain {
  public static final String HOLD = "bestir:Hold";
  public static final String OBEY = "bestir:Obey";

  static final List<FieldDef<FieldDef.Range>> TRAITS =
      Arrays.stream(Trait.values())
          .map(
              trait ->
                  FieldDef.range(
                      "personality." + trait.name().toLowerCase(Locale.ROOT), 0, 1, 0.25, 0.75))
          .toList();
  static final FieldDef<FieldDef.Range> REACTION =
      FieldDef.range("personality.reaction_seconds", 0, 60, 0.2, 0.6);

  @Override
  public String name() {
    return "bestir";
  }

  @Override
  public void declare(Vocabulary words) {
    words.mayUse(Lens.SERVICE);
    words.appliesToEveryArchetype();
    TRAITS.forEach(words::fields);
    words.fields(REACTION);
    AgentTimers.CELLS.forEach(words::cells);
    words.cells(
        StepQueue.PLAN.rows,
        StepQueue.ORDERED.rows,
        OrderLifecycle.LATEST,
        GoalBackoff.ROWS,
        ActionBackoff.ROWS,
        ClaimRegistry.HELD,
        GoalScoring.TWEAKS);
    Tree standStill = Trees.repeatForever(Trees.waitFor(Duration.ofHours(1)));
    words.goal(Names.unqualified(HOLD)).byOrderOnly().rank(Rank.ORDER).runs(standStill);
    // The order's own steps take the place of this tree.
    words.goal(Names.unqualified(OBEY)).byOrderOnly().rank(Rank.ORDER).runs(standStill);
  }
}
