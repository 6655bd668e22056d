package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers that are written in digits or as one English word. */
public final class NumberWords {
  private static final Pattern DIGITS = Pattern.compile("-?\\d+");
  private static final List<String> NUMBERS =
      List.of(
          "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
              .split(" ", -1));
  private static final Map<String, String> ROUND_NUMBERS =
      Map.of(
          "couple",
          "2",
          "dozen",
          "12",
          "thirty",
          "30",
          "forty",
          "40",
          "fifty",
          "50",
          "sixty",
          "60",
          "hundred",
          "100",
          "thousand",
          "1000");

  private NumberWords() {}

  /** Returns "12" for "12", "twelve" or "dozen", or null if the word is no number. */
  public static @Nullable String digitsOf(String word) {
    if (DIGITS.matcher(word).matches()) {
      return word;
    }
    return NUMBERS.contains(word)
        ? Integer.toString(NUMBERS.indexOf(word))
        : ROUND_NUMBERS.get(word);
  }
}
