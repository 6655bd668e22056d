package dev.bestir.townsfolk.town;

import dev.bestir.fact.Key;
import dev.bestir.tree.Service;
import org.jspecify.annotations.Nullable;

/**
 * The optional port by which a host shows what happens in its towns, and takes over any of their
 * rules. Called during ticks. Where a method is given what the town {@code builtIn}, the host
 * returns that or its own answer.
 */
public interface TownHost {
  /** The key of this port. */
  Service<TownHost> SERVICE = Service.of(TownHost.class);

  /**
   * Makes a body with an agent of this archetype for a new resident, and returns its entity. The
   * agent may be attached on a later tick. With {@link Key#NONE}, nobody comes.
   */
  default long spawn(Person newcomer, String archetype, long place) {
    return Key.NONE;
  }

  /** Is told that a site or a person now has this much of a good. */
  default void countChanged(GoodsHolder holder, String good, int count) {}

  /** Is told that a site's stage, fire or ruin has changed. */
  default void siteChanged(Site site) {}

  /** Is told that a resident has finished a recipe at a site. */
  default void worked(Person worker, Site site, String recipe) {}

  /** Is told that a resident has lain down at a site, or on the ground if that is null. */
  default void fellAsleep(Person sleeper, @Nullable Site site) {}

  /** Is told that a resident has got up, for whatever reason. */
  default void wokeUp(Person sleeper) {}

  /** Is told that a resident greets a visitor who is within 4 cells, at most once a minute. */
  default void greeted(Person resident, Person visitor, Attitude attitude) {}

  /** Returns whether a recipe can be started at a site. A host with its own crops decides this. */
  default boolean isReady(Site site, String recipe, boolean builtIn) {
    return builtIn;
  }

  /** Returns whether a site's fire is burning. A host with its own fuel decides this. */
  default boolean isLit(Site site, boolean builtIn) {
    return builtIn;
  }

  /** Returns the place of a site's numbered bed or seat. A host with its own beds decides this. */
  default long spot(Site site, int number, long builtIn) {
    return builtIn;
  }

  /** Returns the temperature at a resident in degrees Celsius. */
  default double temperature(Person resident, double builtIn) {
    return builtIn;
  }
}
