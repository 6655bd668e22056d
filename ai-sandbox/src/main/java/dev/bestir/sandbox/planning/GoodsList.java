package dev.bestir.sandbox.planning;

import dev.bestir.sandbox.LineReader;
import dev.bestir.sandbox.UnusableInputException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Reads {@code item:count,item:count}, or {@code -} for none. An item's counts add up. */
final class GoodsList {
  private static final int MOST = 1_000_000;

  private GoodsList() {}

  static Map<String, Integer> parse(String text, Function<String, UnusableInputException> error) {
    Map<String, Integer> goods = new LinkedHashMap<>();
    for (String entry : text.equals("-") ? new String[0] : text.split(",", -1)) {
      int colon = entry.lastIndexOf(':');
      String item = entry.substring(0, Math.max(0, colon)).strip();
      String count = entry.substring(colon + 1).strip();
      if (item.isEmpty() || !count.matches("[0-9]+")) {
        throw error.apply(
            LineReader.quote(entry) + " must be an item and a whole count, such as stick:4");
      }
      if (count.length() > 9 || goods.merge(item, Integer.parseInt(count), Integer::sum) > MOST) {
        throw error.apply("there may be at most " + MOST + " of " + LineReader.quote(item));
      }
    }
    return Collections.unmodifiableMap(goods);
  }
}
