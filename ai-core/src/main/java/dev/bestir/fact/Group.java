package dev.bestir.fact;

import dev.bestir.fact.internal.Names;

/**
 * A kind of group, such as a pack or a household. An agent is in at most one group of each kind,
 * and each group has a board for the keys that are {@linkplain Key#sharedBy shared by} its kind. An
 * agent in no such group reads those facts as they were initially, and its writes go nowhere.
 *
 * @param name the kind's name; kinds with equal names are the same kind
 */
public record Group(String name) {
  /** Refuses a name that isn't letters, digits and underscores. */
  public Group {
    Names.check("group", name);
  }
}
