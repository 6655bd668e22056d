package dev.bestir.world.query;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Lens;
import dev.bestir.world.Bodies;
import dev.bestir.world.WorldDomain;

/**
 * The domain that runs {@link PositionQuery position queries}. Another domain calls {@code
 * words.uses(new PositionQueryDomain())}. It adds nothing to an agent's size.
 */
public final class PositionQueryDomain implements Domain {
  private final int spotsPerSecond;

  /** Makes the domain, with a budget of 40,000 spots for each second of game time. */
  public PositionQueryDomain() {
    this(40_000);
  }

  /**
   * Makes the domain with another budget, for a host to add to its engine's builder.
   *
   * @throws IllegalArgumentException unless the budget is 1 or more
   */
  public PositionQueryDomain(int spotsPerSecond) {
    if (spotsPerSecond < 1) {
      throw new IllegalArgumentException("A budget is 1 or more spots, not " + spotsPerSecond);
    }
    this.spotsPerSecond = spotsPerSecond;
  }

  /** Returns "bestir_queries". */
  @Override
  public String name() {
    return "bestir_queries";
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new WorldDomain());
    words.cells(QueryBudget.SPENT_UNTIL);
    words.provides(QueryBudget.SERVICE, zone -> new QueryBudget(spotsPerSecond));
    words.provides(QueryLog.SERVICE, zone -> new QueryLog());
    words.provides(CrowdCounter.SERVICE, zone -> new CrowdCounter(zone.service(Bodies.SERVICE)));
    words.provides(QueryRunner.SERVICE, zone -> new QueryRunner(zone.service(QueryLog.SERVICE)));
    words.contributes(Lens.SERVICE, new QueryLens());
  }
}
