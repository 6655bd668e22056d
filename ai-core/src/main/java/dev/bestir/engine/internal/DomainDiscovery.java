package dev.bestir.engine.internal;

import dev.bestir.domain.Domain;
import dev.bestir.profile.SetupException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Finds the domains that a class loader provides. */
final class DomainDiscovery {
  private DomainDiscovery() {}

  /** Stops at the first broken provider, since a ServiceLoader may never get past one. */
  static List<Domain> load(ClassLoader loader) {
    try {
      return ServiceLoader.load(Domain.class, loader).stream()
          .map(ServiceLoader.Provider::get)
          .toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      SetupException fault =
          new SetupException(
              List.of(SetupException.Problem.of("A domain can't be loaded: " + describe(e))));
      fault.initCause(e);
      throw fault;
    }
  }

  /** Sorts what was discovered, so that the order of the class path doesn't change a run. */
  static List<Domain> merge(List<Domain> byHand, List<Domain> discovered) {
    List<Domain> all = new ArrayList<>(byHand);
    for (Domain found : discovered.stream().sorted(Comparator.comparing(Domain::name)).toList()) {
      if (all.stream()
          .noneMatch(
              known -> known.getClass() == found.getClass() && known.name().equals(found.name()))) {
        all.add(found);
      }
    }
    return all;
  }

  private static String describe(Throwable failure) {
    if (failure instanceof NoClassDefFoundError
        && failure.getCause() instanceof ClassNotFoundException missing) {
      return "it needs the class " + missing.getMessage() + ", which is missing";
    }
    if (failure instanceof UnsupportedClassVersionError) {
      return "it needs a newer Java than "
          + Runtime.version().feature()
          + ": "
          + failure.getMessage();
    }
    Throwable cause = failure.getCause();
    if (failure instanceof ExceptionInInitializerError && cause != null) {
      return cause.toString();
    }
    if (failure instanceof ServiceConfigurationError) {
      String message =
          String.valueOf(failure.getMessage()).replace(Domain.class.getName() + ": ", "");
      return cause == null ? message : message + ": " + describe(cause);
    }
    return failure.toString();
  }
}
