package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the amount in a clause, and tells it from a price. */
final class AmountReader {
  private static final Pattern BEFORE_PRICE =
      Pattern.compile(
          "(?:^| )(?:for|at|under|below|over|above|up to|worth)"
              + "(?: (?:about|around|only|just|least|most|(?:no )?(?:more|less) than))?$");
  static final Set<String> AFTER_PRICE =
      Tokenizer.setOf(
          "coin coins gold silver copper coppers gp pence pennies bucks dollars each apiece per");

  private AmountReader() {}

  /** Returns "" for an amount that isn't one whole number, so that the NPC asks which is meant. */
  static @Nullable String take(List<String> rest, List<String> tokens, boolean mayHavePrice) {
    for (int at = 0; at < rest.size(); at++) {
      NumberWords.Numeral numeral = NumberWords.read(rest, at);
      if (numeral != null && mayHavePrice && isPrice(rest, tokens, at, at + numeral.length())) {
        // It stays unread, so the NPC asks back. "One" would pass for a filler.
        rest.set(at, FillerWords.isFiller(rest.get(at)) ? numeral.digits() : rest.get(at));
        at += numeral.length() - 1;
      } else if (numeral != null) {
        Collections.fill(rest.subList(at, at + numeral.length()), "");
        boolean above = at >= 2 && rest.subList(at - 2, at).equals(List.of("more", "than"));
        return above && !numeral.digits().isEmpty()
            ? Double.toString(Double.parseDouble(numeral.digits()) + 1)
            : numeral.digits();
      }
    }
    return null;
  }

  /** The 2 of "sell bread for 2" is a price, but not that of "for 2 minutes" or "for 2 logs". */
  private static boolean isPrice(List<String> rest, List<String> tokens, int start, int end) {
    if (end < rest.size() && rest.get(end).isEmpty()) {
      return false;
    }
    return (end < rest.size() && AFTER_PRICE.contains(rest.get(end)))
        || BEFORE_PRICE.matcher(String.join(" ", tokens.subList(0, start))).find();
  }
}
