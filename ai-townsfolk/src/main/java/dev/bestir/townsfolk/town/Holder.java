package dev.bestir.townsfolk.town;

/** A site or a person, as one who has goods. The library implements this; users don't. */
public interface Holder {
  /** Returns what players call it. */
  String name();

  /** Returns how much of a good it has. */
  int count(String good);

  /**
   * Makes or destroys goods until it has this much.
   *
   * @throws IllegalArgumentException unless the count is from 0 to 1,000,000,000
   */
  void setCount(String good, int count);
}
