package dev.bestir.world;

import dev.bestir.tree.Service;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Which navigators walk an engine's agents, in what order, and with what budget. The next is tried
 * when one fails. Immutable. Give it to the engine as {@code service(Navigation.SERVICE, it)}; by
 * default a host's {@link Navigator} is used alone if there is one, and otherwise the built-in one.
 */
public final class Navigation {
  /** The key of this setting. */
  public static final Service<Navigation> SERVICE = Service.of(Navigation.class);

  private static final int LONGEST_CHAIN = 8;
  private static final Navigation EMPTY = new Navigation(List.of(), 200_000, 200_000);

  /** An empty link stands for the built-in navigator. */
  final List<Optional<Navigator>> chain;

  final int stepsPerSecond;
  final int stepsPerSearch;

  private Navigation(List<Optional<Navigator>> chain, int stepsPerSecond, int stepsPerSearch) {
    this.chain = chain;
    this.stepsPerSecond = stepsPerSecond;
    this.stepsPerSearch = stepsPerSearch;
  }

  /** Returns a chain that starts with the built-in navigator. */
  public static Navigation builtIn() {
    return EMPTY.thenBuiltIn();
  }

  /** Returns a chain that starts with a host's navigator. */
  public static Navigation by(Navigator navigator) {
    return EMPTY.then(navigator);
  }

  /** Adds a host's navigator, and throws IllegalArgumentException if the chain has 8. */
  public Navigation then(Navigator navigator) {
    return with(Optional.of(navigator));
  }

  /** Adds the built-in navigator, and throws IllegalArgumentException if the chain has 8. */
  public Navigation thenBuiltIn() {
    return with(Optional.empty());
  }

  /**
   * Sets the steps that all route searches share in a game second, and the most that one may take.
   * Both are 200,000 by default.
   *
   * @throws IllegalArgumentException if either is under 1
   */
  public Navigation withBudget(int stepsPerSecond, int stepsPerSearch) {
    if (stepsPerSecond < 1 || stepsPerSearch < 1) {
      throw new IllegalArgumentException("A route budget must be 1 step or more");
    }
    return new Navigation(chain, stepsPerSecond, stepsPerSearch);
  }

  /** Returns this with each of the host's navigators replaced. */
  Navigation map(UnaryOperator<Navigator> change) {
    return new Navigation(
        chain.stream().map(link -> link.map(change)).toList(), stepsPerSecond, stepsPerSearch);
  }

  private Navigation with(Optional<Navigator> link) {
    if (chain.size() == LONGEST_CHAIN) {
      throw new IllegalArgumentException("A chain holds at most " + LONGEST_CHAIN + " navigators");
    }
    return new Navigation(
        Stream.concat(chain.stream(), Stream.of(link)).toList(), stepsPerSecond, stepsPerSearch);
  }
}
