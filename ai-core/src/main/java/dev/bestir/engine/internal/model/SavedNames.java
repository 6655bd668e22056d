package dev.bestir.engine.internal.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * The names under which the slots that domains declare are saved: a kind, a space and a qualified
 * name. They are part of the save format.
 */
public final class SavedNames {
  private SavedNames() {}

  static String fact(String key) {
    return "key " + key;
  }

  static String expiry(String key) {
    return "expiry " + key;
  }

  static String cell(String cell) {
    return "cell " + cell;
  }

  static String group(String kind) {
    return "group " + kind;
  }

  /** The stamp of an agent's layout: a hash of the conditions that its cause refers to. */
  static String reasons(long hash) {
    return "reasons " + Long.toHexString(hash);
  }

  /** Returns whether a saved slot is one of the engine's own, whose names have no kind. */
  public static boolean isEngineSlot(String name) {
    return !name.contains(" ");
  }

  /** Returns "key hunger" for "key creatures:hunger", and any other name as it is. */
  static String bare(String name) {
    int space = name.indexOf(' ');
    int colon = name.indexOf(':');
    return space < 0 || colon < space
        ? name
        : name.substring(0, space + 1) + name.substring(colon + 1);
  }

  /** Returns the names by their bare names, leaving out those that share one. */
  public static Map<String, String> byBareName(Collection<String> names) {
    Map<String, String> unique = new HashMap<>();
    names.forEach(name -> unique.merge(bare(name), name, (first, second) -> ""));
    unique.values().removeIf(String::isEmpty);
    return unique;
  }
}
