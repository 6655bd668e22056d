package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.Locale;

/** Turns identifiers and lists into English that an NPC can say. */
public final class Phrasing {
  private Phrasing() {}

  /** Returns "stock logs" for "wood:StockLogs". */
  public static String spoken(String identifier) {
    String brief = identifier.substring(identifier.indexOf(':') + 1);
    return brief.replaceAll("(?<=[a-z])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
  }

  /** Returns "a, b or c". */
  public static String either(List<String> items) {
    return listed(items, " or ");
  }

  /** Returns "a, b and c". */
  public static String all(List<String> items) {
    return listed(items, " and ");
  }

  private static String listed(List<String> items, String conjunction) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + conjunction + items.get(last);
  }
}
