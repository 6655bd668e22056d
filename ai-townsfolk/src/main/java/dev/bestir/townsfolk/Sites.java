package dev.bestir.townsfolk;

import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import org.jspecify.annotations.Nullable;

/**
 * The port for the places of a village. A site is an entity without a body: the host gives it an id
 * that no other entity has, and tells the engine when it is gone. Called during ticks, so it should
 * allocate nothing.
 */
public interface Sites {
  /** The key of this port. */
  Service<Sites> SERVICE = Service.of(Sites.class);

  /**
   * What a site is for. A village may have any number of each, or none. Later releases may add
   * constants.
   */
  enum Kind {
    /** {@link Furniture} for one sleeper. */
    BED,
    /** {@link Furniture} for one who eats. */
    SEAT,
    /** It is lit while its inventory holds wood, which the host burns. */
    HEARTH,
    /** A granary, a larder or a woodshed: an inventory with a {@link StockPolicy}. */
    STORE,
    /** A plot for one farmer at a time. */
    FIELD,
    /** A fruit tree, for one picker at a time. */
    ORCHARD,
    /** A stand of timber, for one woodcutter at a time. */
    GROVE,
    /** For one baker at a time. */
    OVEN,
    /** Where hunters look for prey. */
    HUNTING_GROUND,
    /** Where a guard stands. */
    POST,
    /** Where people meet and loiter, such as a well. */
    SQUARE,
    /** The curious go there for the view. */
    LOOKOUT,
    /** The cautious fish there. */
    POND,
    /** The sociable play dice there. */
    TAVERN,
    /** The fearful pray there. */
    SHRINE,
    /** The aggressive spar there. */
    YARD
  }

  /** Returns any number that stands for an entity's village, or {@link Key#NONE}. */
  long village(long entity);

  /** Returns how many sites of a kind a village has. */
  int count(long village, Kind kind);

  /** Returns one of those, counted from 0, in an order that is the same in every run. */
  long site(long village, Kind kind, int index);

  /** Returns the place where a site is used, or {@link Key#NONE} if it is no site or is gone. */
  long place(long site);

  /** Returns what players call a site or a person, such as "woodshed" or "Edda", or "". */
  String nameOf(long entity);

  /** Returns the job that a site is ready for now, or null. */
  @Nullable Job job(long site);

  /**
   * Carries out a job wholly or not at all: takes what it uses from the worker's inventory, puts
   * what it yields there, and changes the site.
   *
   * @param site the site, or for {@link Job#BUTCHER} the dead body
   * @return {@link Reason#DONE}, or why not, such as {@link Inventories#FULL}
   */
  Reason work(long worker, long site, Job job);

  /** Returns how warm it is where a villager is, in degrees Celsius, fires included. */
  double temperature(long villager);

  /**
   * Returns whether the host calls {@code senseAgain} on a villager whose goods it changes, or whom
   * it takes off its furniture. If this object is also the {@link Inventories} and the {@link
   * Furniture}, a sleeping villager then senses only every 15 s, for the temperature.
   */
  default boolean reportsChanges() {
    return false;
  }
}
