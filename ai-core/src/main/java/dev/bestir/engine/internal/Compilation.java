package dev.bestir.engine.internal;

import dev.bestir.domain.Domain;
import dev.bestir.domain.internal.DomainCatalog;
import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.profile.Profiles;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A builder's domains and profiles, compiled when they are first needed. Its copies share one, and
 * may be on other threads.
 */
final class Compilation {
  private final List<Domain> domains;
  private final Profiles profiles;
  private @Nullable CompiledProfiles compiled;

  Compilation(List<Domain> domains, Profiles profiles) {
    this.domains = domains;
    this.profiles = profiles;
  }

  Compilation and(Domain domain) {
    return new Compilation(Stream.concat(domains.stream(), Stream.of(domain)).toList(), profiles);
  }

  Compilation and(Profiles more) {
    return new Compilation(domains, profiles.and(more));
  }

  synchronized CompiledProfiles result() {
    if (compiled == null) {
      compiled = new CompiledProfiles(new CompiledDomains(new DomainCatalog(domains)), profiles);
    }
    return compiled;
  }
}
