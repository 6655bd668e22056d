package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.DataEntries;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Raw;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.profile.internal.Profile;
import dev.bestir.profile.internal.ProfileLoader;
import dev.bestir.tree.Service;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.store.OrdinalMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Domains and profiles, compiled. Immutable, and shared by engines. */
public final class CompiledProfiles {
  public final CompiledDomains domains;
  public final List<String> warnings = new ArrayList<>();
  public final OrdinalMap<DataEntries> data = new OrdinalMap<>();
  private final Map<String, Archetype> archetypes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final long dataHash;

  /** Throws a SetupException with every fault. */
  public CompiledProfiles(CompiledDomains compiled, Profiles profiles) {
    this.domains = compiled;
    List<SetupException.Problem> problems = new ArrayList<>();
    compiled.catalog.faults.forEach(fault -> problems.add(SetupException.Problem.of(fault)));
    boolean domainsAreSound = problems.isEmpty();
    ProfileLoader.Result loaded = ProfileLoader.load(profiles, compiled.schema());
    problems.addAll(loaded.problems());
    loaded.data().forEach((kind, entries) -> data.put(kind.ordinal, entries));
    dataHash = loaded.data().values().stream().mapToLong(DataEntries::hash).sum();
    Map<Set<String>, ArchetypeCompiler> compilers = new HashMap<>();
    Map<BootChecks.Subject, BootChecks> checksBySubject = new HashMap<>();
    for (Profile profile : domainsAreSound ? loaded.profiles() : List.<Profile>of()) {
      Archetype archetype =
          compilers
              .computeIfAbsent(profile.domains(), names -> new ArchetypeCompiler(compiled, names))
              .compile(profile);
      BootChecks checks =
          checksBySubject.computeIfAbsent(
              BootChecks.Subject.of(profile),
              subject -> new BootChecks(archetype, compiled.catalog));
      problems.addAll(checks.problemsOf(archetype));
      warnings.addAll(checks.warningsOf(archetype));
      archetypes.put(profile.identifier(), archetype);
    }
    if (!problems.isEmpty()) {
      throw new SetupException(problems);
    }
  }

  public Collection<Archetype> archetypes() {
    return archetypes.values();
  }

  /** Returns a hash of the profiles, the data and the senses, which triggers depend on. */
  public long hash() {
    long hash = dataHash;
    for (Archetype archetype : archetypes()) {
      hash += Raw.hash(archetype.profile.resolved().toString());
      for (Archetype.Sense sense : archetype.senses) {
        hash += Raw.hash(sense.where() + (sense.triggers() == null));
      }
    }
    return hash | 1;
  }

  public Archetype archetype(String identifier) {
    Archetype archetype = archetypes.get(identifier);
    if (archetype == null) {
      throw new IllegalArgumentException(
          "There is no archetype '"
              + identifier
              + "'"
              + (archetypes.isEmpty()
                  ? "; the engine has no profiles"
                  : Names.suggestion(identifier, archetypes.keySet())));
    }
    return archetype;
  }

  /**
   * Throws a SetupException that names every service that an archetype needs and the engine lacks.
   */
  public void requireServices(TickState tickState, boolean countProvided) {
    Collection<Declarations> all = domains.catalog.domains.all();
    List<SetupException.Problem> problems = new ArrayList<>();
    for (Declarations domain : all) {
      boolean used = isUsed(domain);
      for (Service<?> service : domain.needed) {
        if (used
            && tickState.find(service) == null
            && !(countProvided
                && all.stream().anyMatch(other -> other.provided.containsKey(service)))) {
          problems.add(
              SetupException.Problem.of(
                  "The domain %s needs a %s: pass one to host(...) or service(...)"
                      .formatted(domain.name, service.type().getName())));
        }
      }
    }
    if (!problems.isEmpty()) {
      throw new SetupException(problems);
    }
  }

  /** Returns the domains' warnings about services that the engine lacks. */
  public Stream<String> serviceWarnings(TickState tickState) {
    return domains.catalog.domains.all().stream()
        .filter(this::isUsed)
        .flatMap(domain -> domain.advised.entrySet().stream())
        .filter(advice -> advice.getValue().stream().allMatch(port -> tickState.find(port) == null))
        .map(Map.Entry::getKey);
  }

  private boolean isUsed(Declarations domain) {
    return archetypes().stream().anyMatch(archetype -> archetype.domains.contains(domain));
  }
}
