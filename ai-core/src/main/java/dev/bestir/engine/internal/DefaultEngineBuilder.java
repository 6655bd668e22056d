package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Domain;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.engine.internal.HostBindings.Role;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.plan.Planner;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.internal.schema.JsonSchemaWriter;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The implementation of the engine's builder. */
public final class DefaultEngineBuilder implements EngineBuilder {
  private static final int MOST_STRETCH = 1000;

  private LazyCompiledProfiles compilation =
      new LazyCompiledProfiles(List.of(new CoreDomain()), List.of(), Profiles.none());
  private HostBindings bindings = new HostBindings();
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
  private boolean auditsTriggers;

  @Override
  public EngineBuilder domain(Domain domain) {
    compilation = compilation.and(requireNonNull(domain));
    return this;
  }

  @Override
  public EngineBuilder discoverDomains(ClassLoader loader) {
    compilation = compilation.andDiscovered(DomainDiscovery.load(requireNonNull(loader)));
    return this;
  }

  @Override
  public EngineBuilder profiles(Profiles more) {
    compilation = compilation.and(more);
    return this;
  }

  @Override
  public EngineBuilder seed(long value) {
    seed = value;
    return this;
  }

  @Override
  public <T> EngineBuilder service(Service<T> service, T implementation) {
    bindings.add(Role.SERVICE, implementation, service);
    return this;
  }

  @Override
  public EngineBuilder host(Object ports) {
    bindings.add(Role.HOST, ports, null);
    return this;
  }

  @Override
  public EngineBuilder listener(Listener listener) {
    bindings.add(Role.LISTENER, listener, null);
    return this;
  }

  @Override
  public EngineBuilder detail(DetailPolicy chosen) {
    bindings.add(Role.DETAIL, chosen, null);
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
  public EngineBuilder auditTriggers() {
    auditsTriggers = true;
    return this;
  }

  @Override
  public EngineBuilder copy() {
    return copyWith(bindings.copy());
  }

  @Override
  public EngineBuilder copyWithoutHost() {
    return copyWith(new HostBindings());
  }

  private EngineBuilder copyWith(HostBindings given) {
    DefaultEngineBuilder copy = new DefaultEngineBuilder();
    copy.compilation = compilation;
    copy.bindings = given;
    copy.strict = strict;
    copy.auditsTriggers = auditsTriggers;
    return copy.seed(seed)
        .stretch(reducedStretch, backgroundStretch)
        .cadence(Duration.ofMillis(perceiveMillis), Duration.ofMillis(thinkMillis))
        .searchLimit(searchLimit)
        .searchBudget(stepsPerSecond, stepsPerAgent)
        .inboxCapacity(inboxCapacity);
  }

  @Override
  public Engine build() {
    bindings.beginBuild();
    CompiledProfiles archetypes = compilation.result();
    List<Service<?>> ports = declaredServices(archetypes);
    bindings.resolve(ports);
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
            strict,
            auditsTriggers);
    EngineWiring wiring = new EngineWiring(archetypes, settings, policy(), seed);
    bindings.all(Role.LISTENER).forEach(binding -> wiring.listeners.add((Listener) binding.value));
    supplyServices(wiring.zone, ports);
    policy().onBuild(wiring.zone.zoneAgent);
    wiring.zone.builderWarnings =
        Stream.concat(bindings.warnings().stream(), archetypes.serviceWarnings(wiring.zone))
            .toList();

    wiring.engine.warnings().forEach(LoggerFactory.getLogger(Engine.class)::warn);
    return wiring.engine;
  }

  @Override
  public Map<String, Map<String, Object>> validate() {
    Map<String, Map<String, Object>> resolved = new LinkedHashMap<>();
    compilation
        .result()
        .archetypes()
        .forEach(archetype -> resolved.put(archetype.identifier, archetype.profile.resolved()));
    return resolved;
  }

  @Override
  public String jsonSchema() {
    return JsonSchemaWriter.write(compilation.schema());
  }

  private DetailPolicy policy() {
    List<HostBindings.Binding> given = bindings.all(Role.DETAIL);
    return given.isEmpty()
        ? DetailPolicy.always(Detail.FULL)
        : (DetailPolicy) given.get(given.size() - 1).value;
  }

  private static List<Service<?>> declaredServices(CompiledProfiles compiled) {
    return compiled.domains.catalog.domains.all().stream()
        .flatMap(domain -> Stream.of(domain.needed, domain.optional, domain.provided.keySet()))
        .<Service<?>>flatMap(Collection::stream)
        .toList();
  }

  private void supplyServices(ZoneState zone, List<Service<?>> ports) {
    for (HostBindings.Binding host : bindings.all(Role.HOST)) {
      ports.stream()
          .filter(port -> port.type().isInstance(host.value))
          .forEach(port -> zone.provide(port, host.value));
    }
    for (HostBindings.Binding binding : bindings.all(Role.SERVICE)) {
      zone.provide(requireNonNull(binding.service), binding.value);
    }
    zone.profiles.requireServices(zone, true);
    for (Declarations domain : zone.profiles.domains.catalog.domains.all()) {
      for (var adapter : domain.adapters) {
        if (zone.find(adapter.getKey()) != null) {
          zone.provide(adapter.getKey(), requireNonNull(adapter.getValue().apply(zone.zoneAgent)));
        }
      }
    }
    for (Declarations domain : zone.profiles.domains.catalog.domains.all()) {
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
