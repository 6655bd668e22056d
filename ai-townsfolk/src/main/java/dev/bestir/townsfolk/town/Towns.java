package dev.bestir.townsfolk.town;

import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The towns of one engine, and the people whom they know. The library implements this; users don't.
 * A method of this package that is given a name which no town file has throws
 * IllegalArgumentException. A load replaces every town, site and person, and a change through an
 * old one throws IllegalStateException.
 */
public interface Towns {
  /** The good that all trade is paid in. It needs no entry. */
  String COINS = "coins";

  /** Returns the towns of the context's engine, which must have a {@link TownDomain}. */
  static Towns of(Context context) {
    return TownZone.of(context);
  }

  /** Returns the names of the entries under {@code towns}. */
  List<String> layouts();

  /** Returns the names of the goods, {@link #COINS} first. */
  List<String> goods();

  /**
   * Lays out the sites of an entry under {@code towns}, with their first stock and no people.
   *
   * @param origin the {@linkplain Places place} from which the entry's coordinates count
   */
  Town found(String layout, long origin);

  /** Returns the towns, in the order in which they were founded. */
  List<Town> all();

  /**
   * Says who an entity is, as when a player joins or a resident's body is made again. One who was
   * known before keeps their goods, memories, reputation and personality.
   *
   * @param identity any number that stands for the person for good, such as part of a UUID
   * @param name up to 100 characters
   */
  Person identify(long entity, long identity, String name);

  /** Returns who an entity is, or null. */
  @Nullable Person personOf(long entity);

  /**
   * Says that someone has just done a deed. Each resident who is awake and can see the doer
   * remembers it. Returns how many did.
   *
   * @param deed its name in the town file
   * @param site what it was done to, or null
   */
  int witness(Person doer, String deed, @Nullable Site site);

  /** Makes everybody forget what they know of a person's deeds, and calls off the guards. */
  void pardon(Person doer);

  /** Returns how much of a good has ever been made, set by the host, or taken from its holdings. */
  long made(String good);

  /** Returns how much has ever been used, spoilt, destroyed, or given to the host's holdings. */
  long spent(String good);

  /** Counts a good in every store and pack but the host's. That is what was made and not spent. */
  long held(String good);
}
