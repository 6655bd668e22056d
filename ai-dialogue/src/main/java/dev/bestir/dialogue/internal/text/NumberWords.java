package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads whole numbers in digits or in English. It never takes part of a number for the number. */
public final class NumberWords {
  private static final Pattern DIGITS = Pattern.compile("-?\\d+");
  private static final Pattern TIMES = Pattern.compile("x\\d+|\\d+x");
  private static final List<String> UNITS =
      Tokenizer.wordTokens(
          "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
              + " fifteen sixteen seventeen eighteen nineteen");
  private static final List<String> TENS =
      Tokenizer.wordTokens("twenty thirty forty fifty sixty seventy eighty ninety");
  private static final Map<String, Integer> ROUGH =
      Map.of("couple", 2, "pair", 2, "few", 3, "fourty", 40);
  private static final Map<String, Integer> SCALES =
      Map.of("dozen", 12, "hundred", 100, "thousand", 1000, "million", 1_000_000);

  /** Words that speak of an amount without giving one. */
  private static final Set<String> VAGUE =
      Tokenizer.setOf(
          "half quarter third several lots loads tons heaps plenty all every dozens hundreds thousands"
              + " millions billion trillion minus negative twice double stack stacks score umpteen");

  /** Passed over, "twelv" would leave a count at its default. */
  private static final Pattern MISSPELT =
      Pattern.compile(
          "(?:twe[nl]|thir|four|fif|six|seven|eigh|nine?)t(?:y|ie|e+n)\\w*|twelv|ele?ve?n|hundr\\w+|thous\\w+");

  private static final Set<String> BETWEEN_NUMBERS = Tokenizer.setOf("or to point times plus");
  private static final int MOST_DIGITS = 6;

  /**
   * A run of words that gives an amount.
   *
   * @param digits empty unless it is one whole number, as "2.5" and "three or four" aren't
   */
  public record Numeral(int length, String digits) {}

  private NumberWords() {}

  /** Returns "12" for "12", "twelve" or "dozen", or null if the word is no number. */
  public static @Nullable String digitsOf(String word) {
    if (DIGITS.matcher(word).matches()) {
      return word;
    }
    if (TIMES.matcher(word).matches()) {
      return word.replace("x", "");
    }
    if (UNITS.contains(word) || TENS.contains(word)) {
      return Integer.toString(
          TENS.contains(word) ? 20 + 10 * TENS.indexOf(word) : UNITS.indexOf(word));
    }
    Integer value = SCALES.containsKey(word) ? SCALES.get(word) : ROUGH.get(word);
    return value == null ? null : value.toString();
  }

  /** Returns the amount that starts at this token, or null if none does. */
  public static @Nullable Numeral read(List<String> tokens, int at) {
    int end = at;
    while (isAmount(tokens, end) || (end > at && joins(tokens, end))) {
      end++;
    }
    return end == at ? null : new Numeral(end - at, valueOf(tokens.subList(at, end)));
  }

  /** Returns whether the token is a word such as the "and" of "a hundred and five". */
  public static boolean joins(List<String> tokens, int at) {
    String before = at(tokens, at - 1);
    return switch (at(tokens, at)) {
      case "and" ->
          (SCALES.containsKey(before) && isAmount(tokens, at + 1))
              || (isAmount(tokens, at - 1)
                  && at(tokens, at + 1).equals("a")
                  && at(tokens, at + 2).equals("half"));
      case "a" -> (before.equals("half") || before.equals("and")) && isAmount(tokens, at + 1);
      case "of" -> SCALES.containsKey(at(tokens, at + 1));
      default -> BETWEEN_NUMBERS.contains(at(tokens, at)) && isAmount(tokens, at + 1);
    };
  }

  private static boolean isAmount(List<String> tokens, int at) {
    String word = at(tokens, at);
    return !word.isEmpty()
        && (digitsOf(word) != null
            || VAGUE.contains(word)
            || Character.isDigit(word.charAt(0))
            || MISSPELT.matcher(word).matches());
  }

  static String at(List<String> tokens, int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
  }

  private static String valueOf(List<String> run) {
    if (run.size() == 1) {
      return Objects.requireNonNullElse(digitsOf(run.get(0)), "");
    }
    if (String.join(" ", run).matches("half (a )?dozen")) {
      return "6";
    }
    long total = 0;
    long group = 0;
    // The next word that is added must be below this, as "five" is after "twenty".
    long room = Long.MAX_VALUE;
    for (String word : run) {
      if ((word.equals("and") && room >= 100) || word.equals("of")) {
        continue;
      }
      String digits = digitsOf(word);
      if (digits == null
          || digits.startsWith("-")
          || (!SCALES.containsKey(word) && digits.length() > MOST_DIGITS)) {
        return "";
      }
      long value = Long.parseLong(digits);
      if (!SCALES.containsKey(word)) {
        if (value >= room) {
          return "";
        }
        group += value;
        room = TENS.contains(word) ? 10 : 0;
        continue;
      }
      long times = room == Long.MAX_VALUE ? 1 : group;
      if (times == 0 || times >= Math.max(100, value)) {
        return "";
      }
      group = value < 1000 ? times * value : 0;
      total += value < 1000 ? 0 : times * value;
      room = word.equals("dozen") ? 0 : Math.min(value, 1000);
    }
    return Long.toString(total + group);
  }
}
