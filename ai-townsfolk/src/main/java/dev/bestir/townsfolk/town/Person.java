package dev.bestir.townsfolk.town;

import dev.bestir.fact.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A resident, or a visitor such as a player. The library implements this; users don't. */
public interface Person extends GoodsHolder {
  /** Returns the number that stands for this person, whatever their entity. */
  long identity();

  /** Returns their entity, or {@link Key#NONE} while they have none. */
  long entity();

  /** Returns the town that they live in, or null. */
  @Nullable Town town();

  /** Returns their trade, or "". */
  String trade();

  /** Returns their home, or null. */
  @Nullable Site home();

  /** Returns where they are, also while they are unloaded, or {@link Key#NONE}. */
  long place();

  /** Returns the site that they are going to, or else are at, or null. */
  @Nullable Site destination();

  /** Returns the recipe of their job in hand, or "". */
  String job();

  /** Returns what they have seen or been told and still remember, the surest first. */
  List<Rumour> rumours();

  /**
   * Returns what those rumours make them think of someone: from -1 to 1, and 0 if there are none.
   */
  double opinionOf(Person other);
}
