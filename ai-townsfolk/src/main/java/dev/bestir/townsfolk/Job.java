package dev.bestir.townsfolk;

/**
 * A piece of work that changes the host's world. The villager spends the time, and then the host
 * {@linkplain Sites#work carries it out} in one go, so that an interruption leaves nothing half
 * made. Villagers bring what a job {@link #uses}; the host may give more or less than it {@link
 * #yields}. Later releases may add constants.
 */
public enum Job {
  /** At a field: uses 1 grain. */
  SOW,
  /** At a field. */
  TEND,
  /** At a field: yields 5 grain. */
  HARVEST,
  /** At a grove: yields 4 wood. */
  FELL,
  /** At an oven: uses 3 grain and 1 wood, and yields 6 bread. */
  BAKE,
  /** At a dead body: yields 4 meat. */
  BUTCHER,
  /** At an orchard: yields 1 fruit. */
  PICK;

  /** Returns how much of a good the job takes from the worker. */
  public int uses(Good good) {
    return switch (this) {
      case SOW -> good == Good.GRAIN ? 1 : 0;
      case BAKE -> good == Good.GRAIN ? 3 : good == Good.WOOD ? 1 : 0;
      default -> 0;
    };
  }

  /** Returns how much of a good the worker expects to be given. */
  public int yields(Good good) {
    return switch (this) {
      case HARVEST -> good == Good.GRAIN ? 5 : 0;
      case FELL -> good == Good.WOOD ? 4 : 0;
      case BAKE -> good == Good.BREAD ? 6 : 0;
      case BUTCHER -> good == Good.MEAT ? 4 : 0;
      case PICK -> good == Good.FRUIT ? 1 : 0;
      default -> 0;
    };
  }
}
