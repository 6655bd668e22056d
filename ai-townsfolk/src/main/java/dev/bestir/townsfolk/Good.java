package dev.bestir.townsfolk;

import dev.bestir.fact.IntKey;
import dev.bestir.townsfolk.internal.state.CarriedGoods;

/**
 * What villagers make, carry and use up. A host maps each to one of its own items. Later releases
 * may add constants.
 */
public enum Good {
  /** Sown, baked, and eaten as porridge when there is nothing better. */
  GRAIN,
  BREAD,
  MEAT,
  FRUIT,
  /** Logs, for hearths and ovens. */
  WOOD;

  /** Returns the sensed fact of how much of this a villager carries. */
  public IntKey carried() {
    return CarriedGoods.CARRIED.get(ordinal());
  }
}
