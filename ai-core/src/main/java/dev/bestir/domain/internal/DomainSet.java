package dev.bestir.domain.internal;

import dev.bestir.domain.Domain;
import dev.bestir.fact.internal.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** The declarations of an engine's domains, each after those that it uses. */
public final class DomainSet {
  private final Map<String, Declarations> declared = new LinkedHashMap<>();
  private final Map<String, Domain> given = new HashMap<>();
  private final Set<String> started = new HashSet<>();
  private final Consumer<String> faults;

  public DomainSet(List<Domain> domains, Consumer<String> faults) {
    this.faults = faults;
    for (Domain domain : domains) {
      Domain earlier = given.putIfAbsent(domain.name(), domain);
      if (earlier != null && !earlier.equals(domain)) {
        faults.accept("Two domains are named '" + domain.name() + "'");
      }
    }
    domains.forEach(this::declare);
  }

  public Collection<Declarations> all() {
    return declared.values();
  }

  /** Returns the names of the domains that come with this one, itself included. */
  public Set<String> closure(Declarations domain) {
    Set<String> names = new TreeSet<>();
    reach(domain.name, names);
    all().stream().filter(other -> other.universal).forEach(other -> reach(other.name, names));
    return names;
  }

  private void reach(String name, Set<String> names) {
    Declarations domain = declared.get(name);
    if (domain != null && names.add(name)) {
      domain.used.forEach(other -> reach(other.name(), names));
    }
  }

  private void declare(Domain wanted) {
    String name = wanted.name();
    if (!started.add(name)) {
      return;
    }
    try {
      Names.check("domain", name);
    } catch (IllegalArgumentException e) {
      faults.accept(
          "A domain needs a name of letters and digits: override name(), or use Domain.of");
      return;
    }
    Declarations domain = new Declarations(name, faults);
    try {
      given.getOrDefault(name, wanted).declare(domain);
    } catch (IllegalArgumentException e) {
      faults.accept("In the domain " + name + ": " + e.getMessage());
    }
    domain.used.forEach(this::declare);
    declared.put(name, domain);
  }
}
