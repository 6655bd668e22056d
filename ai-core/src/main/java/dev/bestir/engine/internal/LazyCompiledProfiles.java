package dev.bestir.engine.internal;

import dev.bestir.domain.Domain;
import dev.bestir.domain.internal.DomainCatalog;
import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.profile.internal.ProfileLoader;
import dev.bestir.profile.internal.ProfileSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A builder's domains and profiles, compiled when they are first needed. Its copies share one, and
 * may be on other threads.
 */
final class LazyCompiledProfiles {
  private final List<Domain> domains;
  private final List<Domain> discovered;
  private final Profiles profiles;
  private @Nullable CompiledProfiles compiled;

  LazyCompiledProfiles(List<Domain> domains, List<Domain> discovered, Profiles profiles) {
    this.discovered = discovered;
    this.domains = domains;
    this.profiles = profiles;
  }

  LazyCompiledProfiles and(Domain domain) {
    return new LazyCompiledProfiles(
        Stream.concat(domains.stream(), Stream.of(domain)).toList(), discovered, profiles);
  }

  LazyCompiledProfiles andDiscovered(List<Domain> more) {
    return new LazyCompiledProfiles(
        domains, Stream.concat(discovered.stream(), more.stream()).toList(), profiles);
  }

  LazyCompiledProfiles and(Profiles more) {
    return new LazyCompiledProfiles(domains, discovered, profiles.and(more));
  }

  synchronized CompiledProfiles result() {
    if (compiled == null) {
      compiled = new CompiledProfiles(new CompiledDomains(catalog()), profiles);
    }
    return compiled;
  }

  /**
   * Returns what the domains let a file say. It reads no profile, so a faulty one is no obstacle.
   */
  ProfileSchema schema() {
    DomainCatalog catalog = catalog();
    ProfileSchema schema = new CompiledDomains(catalog).schema();
    List<SetupException.Problem> problems = new ArrayList<>();
    catalog.faults.forEach(fault -> problems.add(SetupException.Problem.of(fault)));
    problems.addAll(ProfileLoader.problemsOf(schema));
    if (!problems.isEmpty()) {
      throw new SetupException(problems);
    }
    return schema;
  }

  private DomainCatalog catalog() {
    return new DomainCatalog(DomainDiscovery.merge(domains, discovered));
  }
}
