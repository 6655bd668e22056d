package dev.bestir.townsfolk.town;

import dev.bestir.townsfolk.town.internal.state.RumourBook;
import org.jspecify.annotations.Nullable;

/** What a resident has seen or been told. Immutable. */
public sealed interface Rumour permits RumourBook.Known {
  /** Returns who did it. */
  Person doer();

  /** Returns the deed's name in the town file. */
  String deed();

  /** Returns what it was done to, or null. */
  @Nullable Site site();

  /** Returns whether they saw it themselves. */
  boolean isWitnessed();

  /** Returns 1 for a witness at the time. It falls with each telling, and with age. */
  double certainty();

  /** Returns a sentence with no full stop, such as "Ash set fire to field 3". */
  String text();
}
