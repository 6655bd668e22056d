package dev.bestir.townsfolk.town;

import java.util.List;
import java.util.Map;

/** One town. The library implements this; users don't. */
public interface Town {
  /** Returns the name of the entry under {@code towns} that it was founded from. */
  String name();

  /** Returns its sites, in the order in which they were added. */
  List<Site> sites();

  /** Returns its sites of one entry under {@code places}. */
  List<Site> sites(String kind);

  /**
   * Adds a site, with the first stock of its kind.
   *
   * @param kind the name of a kind of place
   * @param name up to 100 characters
   * @param place where one stands to use it
   */
  Site addSite(String kind, String name, long place);

  /** Has the host {@linkplain TownHost#spawn spawn} someone for each post that is vacant. */
  void populate();

  /**
   * Makes a person a resident with this trade, and finds a home for one who has none. The person's
   * entity needs an agent whose profile uses {@link TownDomain}, now or soon.
   */
  void settle(Person person, String trade);

  /** Returns its residents. One whose agent has been missing for a day no longer counts. */
  List<Person> residents();

  /** Returns how many workers each trade should have: its entry's {@code people}. */
  Map<String, Integer> posts();

  /** Returns how much of a good its stores hold. */
  long stock(String good);

  /** Returns what one of a good costs a stranger at its first store, or NaN if none keeps it. */
  double price(String good);

  /**
   * Makes its residents live as if unloaded, though they have bodies, or ends that. A resident who
   * has no body lives so in any case.
   */
  void setUnloaded(boolean unloaded);
}
