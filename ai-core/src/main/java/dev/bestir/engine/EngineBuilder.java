package dev.bestir.engine;

import dev.bestir.domain.Domain;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Service;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/**
 * Sets an engine up. The library implements this; users don't. One thread at a time. A method
 * throws IllegalArgumentException for a time, factor or size that isn't above 0.
 *
 * <p>It can build any number of engines, and keeps what it was given until that is replaced. After
 * a {@link #build}, a new {@linkplain #host host} or {@linkplain #listener listener} replaces its
 * counterpart from earlier builds. To be sure that nothing passes from one zone to the next, build
 * each from a {@link #copy}.
 */
public interface EngineBuilder {
  /** Adds a domain. */
  EngineBuilder domain(Domain domain);

  /**
   * Adds every domain that the loader {@linkplain java.util.ServiceLoader provides}: those named in
   * a {@code META-INF/services/dev.bestir.domain.Domain} file, or by a module's {@code provides}.
   * Bestir's own domains aren't providers.
   *
   * <p>They are made at once. They come after the domains given to {@link #domain}, in the order of
   * their names. One is left out if a domain of the same class and name is added as well.
   *
   * @throws SetupException if a provider can't be loaded or made; none is added then
   */
  EngineBuilder discoverDomains(ClassLoader loader);

  /** Adds profiles. */
  EngineBuilder profiles(Profiles profiles);

  /** Adds the profile in a file, or those in a folder. */
  default EngineBuilder profiles(Path fileOrFolder) {
    return profiles(Profiles.at(fileOrFolder));
  }

  /** Sets the seed, 0 by default. The same seed and inputs give the same run. */
  EngineBuilder seed(long seed);

  /** Supplies a service, in place of any supplied before. */
  <T> EngineBuilder service(Service<T> service, T implementation);

  /**
   * Supplies every service of the domains' that the object implements and {@link #service} didn't
   * name. Of two such objects for one engine, the later wins where they overlap.
   *
   * <p>An earlier engine's host that supplied any of the same services is dropped whole, also as a
   * service, listener or detail policy. Anything else that was given after that host is kept, with
   * a {@linkplain Engine#warnings warning} until it is replaced or given again.
   */
  EngineBuilder host(Object ports);

  /** Adds a listener, in place of the last of the same class that an earlier engine got. */
  EngineBuilder listener(Listener listener);

  /** Sets what chooses the agents' tiers. By default all are FULL. */
  EngineBuilder detail(DetailPolicy policy);

  /**
   * Sets how many times the lower tiers stretch each cadence: 4 and 16 by default, 1,000 at most.
   */
  EngineBuilder stretch(int reduced, int background);

  /** Sets how often a FULL agent perceives and thinks, every 0.5 s by default. */
  EngineBuilder cadence(Duration perceive, Duration think);

  /** Sets the most steps that one search may take, 10,000 by default. */
  EngineBuilder searchLimit(int steps);

  /**
   * Sets the search steps that all agents share in a game second: 100,000 by default, or 2 for each
   * agent if that is more.
   */
  EngineBuilder searchBudget(int stepsPerSecond, int stepsPerAgent);

  /** Sets how many messages the inbox holds, 4,096 by default. */
  EngineBuilder inboxCapacity(int messages);

  /**
   * Makes a fault in anyone's code leave the tick as an exception, after the clean-up. For tests.
   */
  EngineBuilder strict();

  /**
   * Has agents take the turns that their senses' triggers would skip, and reports as a fault each
   * sense that changes a fact in one. For tests.
   */
  EngineBuilder auditTriggers();

  /**
   * Returns a builder with all that this one has been given. Neither is changed by calls of the
   * other, and they may be used on different threads.
   */
  EngineBuilder copy();

  /**
   * Returns a {@linkplain #copy copy} with the domains, profiles and settings, but with no host,
   * service, listener or detail policy.
   */
  EngineBuilder copyWithoutHost();

  /**
   * Returns a new engine. Engines from one builder and its copies share their compiled domains and
   * archetypes, unless domains or profiles were added in between.
   *
   * @throws SetupException with every fault in the domains and profiles
   */
  Engine build();

  /**
   * Checks the domains and profiles without a host, and returns each {@linkplain Engine#profile
   * resolved profile} by its identifier.
   *
   * @throws SetupException with every fault in them
   */
  Map<String, Map<String, Object>> validate();

  /**
   * Returns a JSON Schema (draft-07) for the profiles and data files of this builder's domains,
   * with which an editor completes and checks them. It reads no profile, and the same domains give
   * the same text. The schema's layout may change between versions.
   *
   * @throws SetupException with every fault in the domains
   */
  String jsonSchema();
}
