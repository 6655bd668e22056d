package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.tree.Service;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The host's objects that a builder was given: hosts, services, listeners and the detail policy.
 * Any of them may belong to one zone, so those given for one build replace their counterparts from
 * earlier builds, by the rules in {@link dev.bestir.engine.EngineBuilder}.
 */
final class HostBindings {
  enum Role {
    HOST("host"),
    SERVICE("service"),
    LISTENER("listener"),
    DETAIL("detail policy");

    private final String label;

    Role(String label) {
      this.label = label;
    }
  }

  /** One call of the builder. Compared by identity, since a host's equals may mean anything. */
  static final class Binding {
    final Role role;
    final Object value;
    final @Nullable Service<?> service;

    Binding(Role role, Object value, @Nullable Service<?> service) {
      this.role = role;
      this.value = requireNonNull(value);
      this.service = service;
    }
  }

  /** What the last engine got, in the order in which it was given. */
  private final List<Binding> inUse = new ArrayList<>();

  /** Those of them that followed a host that has been replaced, and may be that zone's. */
  private final Set<Binding> doubtful = new HashSet<>();

  /** What was given for each build that hasn't been resolved, because compiling failed. */
  private final List<List<Binding>> unresolved = new ArrayList<>();

  private final List<Binding> given = new ArrayList<>();

  HostBindings copy() {
    HostBindings copy = new HostBindings();
    copy.inUse.addAll(inUse);
    copy.doubtful.addAll(doubtful);
    copy.unresolved.addAll(unresolved);
    copy.given.addAll(given);
    return copy;
  }

  void add(Role role, Object value, @Nullable Service<?> service) {
    given.add(new Binding(role, value, service));
  }

  /** Ends what is given for one engine. */
  void beginBuild() {
    unresolved.add(List.copyOf(given));
    given.clear();
  }

  /** Works out what the engine gets, now that the domains' services are known. */
  void resolve(Collection<Service<?>> ports) {
    for (List<Binding> next : unresolved) {
      replaceListeners(next);
      replaceHosts(next, ports);
      inUse.removeIf(old -> next.stream().anyMatch(binding -> isDuplicate(old, binding)));
      inUse.addAll(next);
    }
    unresolved.clear();
    doubtful.retainAll(inUse);
  }

  /** Returns the engine's bindings in a role, of which later ones win. */
  List<Binding> all(Role role) {
    return inUse.stream().filter(binding -> binding.role == role).toList();
  }

  List<String> warnings() {
    return inUse.stream()
        .filter(doubtful::contains)
        .map(
            binding ->
                "This engine inherits the %s %s, which was given after another zone's host. If zones share it, give it before the host. If not, build each from a copy() of the builder."
                    .formatted(binding.role.label, binding.value.getClass().getName()))
        .toList();
  }

  private static boolean isDuplicate(Binding old, Binding next) {
    return old.role == next.role
        && switch (old.role) {
          case HOST, LISTENER -> old.value == next.value;
          case SERVICE -> old.service == next.service;
          case DETAIL -> true;
        };
  }

  private void replaceHosts(List<Binding> next, Collection<Service<?>> ports) {
    List<Binding> replaced = new ArrayList<>();
    for (Service<?> port : ports) {
      Predicate<Binding> supplies =
          host -> host.role == Role.HOST && port.type().isInstance(host.value);
      Binding supplier = last(supplies);
      if (supplier != null
          && next.stream().anyMatch(supplies)
          && next.stream().noneMatch(binding -> isDuplicate(supplier, binding))) {
        replaced.add(supplier);
      }
    }
    replaced.forEach(host -> doubtful.addAll(inUse.subList(inUse.indexOf(host), inUse.size())));
    replaced.forEach(host -> inUse.removeIf(old -> old.value == host.value));
  }

  private void replaceListeners(List<Binding> next) {
    for (Binding binding : next) {
      if (binding.role == Role.LISTENER && last(old -> isDuplicate(old, binding)) == null) {
        inUse.remove(
            last(
                old ->
                    old.role == Role.LISTENER && old.value.getClass() == binding.value.getClass()));
      }
    }
  }

  private @Nullable Binding last(Predicate<Binding> test) {
    return inUse.stream().filter(test).reduce((earlier, later) -> later).orElse(null);
  }
}
