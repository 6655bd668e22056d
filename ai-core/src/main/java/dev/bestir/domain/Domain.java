package dev.bestir.domain;

import java.util.Locale;

/**
 * A module of behaviour: keys, senses, drives, goals and actions. Everything that it declares is
 * shared by all agents and engines, so it must hold no agent's state.
 */
@FunctionalInterface
public interface Domain {
  /** Returns a domain of this name that declares itself through the code. */
  static Domain of(String name, Domain declaration) {
    return new Domain() {
      @Override
      public void declare(Vocabulary words) {
        declaration.declare(words);
      }

      @Override
      public String name() {
        return name;
      }
    };
  }

  /** Registers everything that the domain brings. Called once, at boot. */
  void declare(Vocabulary words);

  /**
   * Returns the name that qualifies the domain's own, as in {@code creatures:Sleep}, and by which
   * snapshots find them. By default it is the class's simple name in lower case.
   */
  default String name() {
    return getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }
}
