package dev.bestir.townsfolk.internal.state;

import dev.bestir.townsfolk.Good;
import java.util.List;

/**
 * The list of goods, and the text that stands for each in the names of keys, claims and actions.
 * Those names are saved, so they are literals.
 */
public final class Goods {
  public static final List<Good> ALL = List.of(Good.values());

  private Goods() {}

  /** Returns the name of the good's claim, which also starts the names of its keys. */
  public static String keyPrefix(Good good) {
    return switch (good) {
      case GRAIN -> "grain";
      case BREAD -> "bread";
      case MEAT -> "meat";
      case FRUIT -> "fruit";
      case WOOD -> "wood";
    };
  }

  /** Returns the end of the names of the good's actions, as in {@code storeGrain}. */
  public static String actionSuffix(Good good) {
    return switch (good) {
      case GRAIN -> "Grain";
      case BREAD -> "Bread";
      case MEAT -> "Meat";
      case FRUIT -> "Fruit";
      case WOOD -> "Wood";
    };
  }
}
