package dev.bestir.dialogue.internal.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads lengths of time, such as "ninety seconds" and "a minute and a half". */
public final class TimeWords {
  private static final Map<String, Integer> UNITS =
      Map.of("second", 1, "seconds", 1, "minute", 60, "minutes", 60, "hour", 3600, "hours", 3600);
  private static final List<String> AND_A_HALF = List.of("and", "a", "half");
  private static final Pattern DECIMAL = Pattern.compile("\\d{1,6}\\.\\d{1,3}");

  /**
   * A run of words that gives a length of time.
   *
   * @param seconds NaN if its number can't be read
   * @param isSimple whether it is a whole number of one unit
   */
  public record TimeSpan(int length, double seconds, boolean isSimple) {}

  private TimeWords() {}

  /**
   * Rewrites each time that has fractions or several units as "N seconds", and "5 minute" as "5
   * minutes".
   */
  public static List<String> simplify(List<String> tokens) {
    List<String> simple = new ArrayList<>();
    int at = 0;
    while (at < tokens.size()) {
      TimeSpan span = read(tokens, at);
      NumberWords.Numeral numeral = NumberWords.read(tokens, at);
      int length = span != null ? span.length() : numeral != null ? numeral.length() : 1;
      simple.addAll(
          span == null || span.isSimple() || Double.isNaN(span.seconds())
              ? tokens.subList(at, at + length)
              : List.of(Long.toString(Math.round(span.seconds())), "seconds"));
      at += length;
      if (span != null && numeral != null && !simple.get(simple.size() - 1).endsWith("s")) {
        // Alone, "second" and "minute" are fillers.
        simple.add(simple.remove(simple.size() - 1) + "s");
      }
    }
    return simple;
  }

  /** Returns the time that starts at this token, or null if none does. */
  public static @Nullable TimeSpan read(List<String> tokens, int at) {
    int start = isArticle(tokens, at) ? at + 1 : at;
    NumberWords.Numeral numeral = NumberWords.read(tokens, start);
    int end = numeral == null ? start : start + numeral.length();
    double amount = numeral == null ? 1 : amount(tokens.subList(start, end));
    end += numeral != null && NumberWords.at(tokens, end).equals("of") ? 1 : 0;
    end += amount < 1 && isArticle(tokens, end) ? 1 : 0;
    Integer unit = UNITS.get(NumberWords.at(tokens, end));
    if (unit == null || end++ == at) {
      return null;
    }
    if (Collections.indexOfSubList(tokens.subList(end, tokens.size()), AND_A_HALF) == 0) {
      return new TimeSpan(end + AND_A_HALF.size() - at, (amount + 0.5) * unit, false);
    }
    int next = NumberWords.at(tokens, end).equals("and") ? end + 1 : end;
    TimeSpan more = read(tokens, next);
    return more == null
        ? new TimeSpan(end - at, amount * unit, amount == Math.rint(amount))
        : new TimeSpan(next + more.length() - at, amount * unit + more.seconds(), false);
  }

  private static boolean isArticle(List<String> tokens, int at) {
    return NumberWords.at(tokens, at).equals("a") || NumberWords.at(tokens, at).equals("an");
  }

  private static double amount(List<String> run) {
    String words = String.join(" ", run);
    if (words.equals("half") || words.equals("quarter")) {
      return words.equals("half") ? 0.5 : 0.25;
    }
    boolean half = words.endsWith(" and a half");
    List<String> whole = half ? run.subList(0, run.size() - AND_A_HALF.size()) : run;
    String digits =
        DECIMAL.matcher(words).matches()
            ? words
            : requireNonNull(NumberWords.read(whole, 0)).digits();
    return digits.isEmpty() ? Double.NaN : Double.parseDouble(digits) + (half ? 0.5 : 0);
  }
}
