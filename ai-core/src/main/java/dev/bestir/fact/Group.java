package dev.bestir.fact;

import dev.bestir.fact.internal.Names;
import org.jspecify.annotations.Nullable;

/**
 * A kind of group, such as a pack or a household. An agent is in at most one group of each kind,
 * and each group has a board for the keys that are {@linkplain Key#sharedBy shared by} its kind. An
 * agent in no such group reads those facts as they were initially, and its writes go nowhere.
 * Immutable; kinds with equal names are equal.
 */
public final class Group {
  private final String name;

  private Group(String name) {
    this.name = name;
  }

  /**
   * Returns the kind of this name.
   *
   * @throws IllegalArgumentException unless the name is up to 100 letters, digits, '_' and '-'
   */
  public static Group of(String name) {
    return new Group(Names.check("group", name));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Group that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
