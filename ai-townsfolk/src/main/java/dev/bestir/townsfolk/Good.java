package dev.bestir.townsfolk;

import dev.bestir.fact.IntKey;
import java.util.List;
import java.util.Locale;

/**
 * What villagers make, carry and use up. A host maps each to one of its own items. Later releases
 * may add constants.
 */
public enum Good {
  /** Sown, baked, and eaten as porridge when there is nothing better. */
  GRAIN("Grain"),
  BREAD("Bread"),
  MEAT("Meat"),
  FRUIT("Fruit"),
  /** Logs, for hearths and ovens. */
  WOOD("Wood");

  static final List<Good> ALL = List.of(values());

  /** As it ends the name of an action. */
  final String title;

  Good(String title) {
    this.title = title;
  }

  /** Returns the sensed fact of how much of this a villager carries. */
  public IntKey carried() {
    return Pack.CARRIED.get(ordinal());
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
