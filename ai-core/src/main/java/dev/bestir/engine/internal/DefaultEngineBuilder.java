package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Domain;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.DomainCatalog;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.plan.Planner;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The implementation of the engine's builder. */
public final class DefaultEngineBuilder implements EngineBuilder {
  private static final int MOST_STRETCH = 1000;

  private final List<Domain> domains = new ArrayList<>(List.of(new CoreDomain()));
  private final Map<Service<?>, Object> services = new LinkedHashMap<>();
  private final List<Object> hosts = new ArrayList<>();
  private final List<Listener> listeners = new ArrayList<>();
  private Profiles profiles = Profiles.none();
  private DetailPolicy policy = DetailPolicy.always(Detail.FULL);
  private @Nullable CompiledProfiles compiled;
  private long seed;
  private int reducedStretch = 4;
  private int backgroundStretch = 16;
  private long perceiveMillis = 500;
  private long thinkMillis = 500;
  private int searchLimit = Planner.DEFAULT_LIMIT;
  private int stepsPerSecond = 100_000;
  private int stepsPerAgent = 2;
  private int inboxCapacity = 4096;
  private boolean strict;

  @Override
  public EngineBuilder domain(Domain domain) {
    domains.add(requireNonNull(domain));
    compiled = null;
    return this;
  }

  @Override
  public EngineBuilder profiles(Profiles more) {
    profiles = profiles.and(more);
    compiled = null;
    return this;
  }

  @Override
  public EngineBuilder seed(long value) {
    seed = value;
    return this;
  }

  @Override
  public <T> EngineBuilder service(Service<T> service, T implementation) {
    services.put(service, requireNonNull(implementation));
    return this;
  }

  @Override
  public EngineBuilder host(Object ports) {
    hosts.add(requireNonNull(ports));
    return this;
  }

  @Override
  public EngineBuilder listener(Listener listener) {
    listeners.add(requireNonNull(listener));
    return this;
  }

  @Override
  public EngineBuilder detail(DetailPolicy chosen) {
    policy = requireNonNull(chosen);
    return this;
  }

  @Override
  public EngineBuilder stretch(int reduced, int background) {
    require(
        1 <= reduced && reduced <= background && background <= MOST_STRETCH,
        "Stretches must rise, from 1 to 1,000");
    reducedStretch = reduced;
    backgroundStretch = background;
    return this;
  }

  @Override
  public EngineBuilder cadence(Duration perceive, Duration think) {
    require(
        Stream.of(perceive, think).allMatch(time -> time.toDays() == 0 && time.toMillis() > 0),
        "A cadence is from 1 ms up to a day");
    perceiveMillis = perceive.toMillis();
    thinkMillis = think.toMillis();
    return this;
  }

  @Override
  public EngineBuilder searchLimit(int steps) {
    require(steps > 0, "The search limit must be above 0");
    searchLimit = steps;
    return this;
  }

  @Override
  public EngineBuilder searchBudget(int perSecond, int perAgent) {
    require(perSecond > 0 && perAgent >= 0, "The search budget must be above 0");
    stepsPerSecond = perSecond;
    stepsPerAgent = perAgent;
    return this;
  }

  @Override
  public EngineBuilder inboxCapacity(int messages) {
    require(messages > 0, "The inbox's capacity must be above 0");
    inboxCapacity = messages;
    return this;
  }

  @Override
  public EngineBuilder strict() {
    strict = true;
    return this;
  }

  @Override
  public Engine build() {
    CompiledProfiles archetypes = compile();
    EngineSettings settings =
        new EngineSettings(
            reducedStretch,
            backgroundStretch,
            perceiveMillis,
            thinkMillis,
            searchLimit,
            stepsPerSecond,
            stepsPerAgent,
            inboxCapacity,
            strict);
    EngineWiring wiring = new EngineWiring(archetypes, settings, policy, seed);
    listeners.forEach(wiring.listeners::add);
    supplyServices(wiring.zone);
    archetypes.warnings.forEach(LoggerFactory.getLogger(Engine.class)::warn);
    return wiring.engine;
  }

  @Override
  public Map<String, Map<String, Object>> validate() {
    Map<String, Map<String, Object>> resolved = new LinkedHashMap<>();
    compile()
        .archetypes()
        .forEach(archetype -> resolved.put(archetype.identifier, archetype.profile.resolved()));
    return resolved;
  }

  private CompiledProfiles compile() {
    if (compiled == null) {
      compiled = new CompiledProfiles(new CompiledDomains(new DomainCatalog(domains)), profiles);
    }
    return compiled;
  }

  private void supplyServices(ZoneState zone) {
    Collection<Declarations> declared = zone.profiles.domains.catalog.domains.all();
    for (Declarations domain : declared) {
      for (Service<?> service :
          Stream.of(domain.needed, domain.optional, domain.provided.keySet())
              .flatMap(Collection::stream)
              .toList()) {
        hosts.stream()
            .filter(service.type()::isInstance)
            .forEach(host -> zone.provide(service, host));
      }
    }
    services.forEach(zone::provide);
    zone.profiles.requireServices(zone, true);
    for (Declarations domain : declared) {
      domain.provided.forEach(
          (service, factory) -> {
            if (zone.find(service) == null) {
              zone.provide(service, requireNonNull(factory.apply(zone.zoneAgent)));
            }
          });
    }
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new IllegalArgumentException(message);
    }
  }
}
