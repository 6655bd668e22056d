package dev.bestir.dialogue;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes untrusted text plain, and breaks it into words. */
final class PlainText {
  static final int LONGEST_LINE = 280;
  private static final int LONGEST_NAME = 60;

  /**
   * Controls, line breaks, and the invisible characters that reorder or hide text. The joiners
   * spell words, and stay.
   */
  private static final Pattern BLANKS =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}&&[^\\u200C\\u200D]]+");

  private static final Pattern DROPPED = Pattern.compile("['\\u2019\\u0300-\\u036F]");
  private static final Pattern WORD =
      Pattern.compile("(?<![\\p{L}\\p{N}])-\\d+|[\\p{L}\\p{M}\\p{N}]+|[,.;:!?\\u3001\\u3002]");
  private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d),(?=\\d{3})");
  private static final Pattern DIGITS = Pattern.compile("-?\\d+");
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z]\\w{0,39}");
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

  private PlainText() {}

  static String clean(String text) {
    return clean(text, LONGEST_LINE);
  }

  static String name(String text) {
    return clean(text, LONGEST_NAME);
  }

  /** Returns one line of printable characters, cut to the length. */
  static String clean(String text, int longest) {
    String plain = BLANKS.matcher(text).replaceAll(" ").strip();
    if (plain.length() <= longest) {
      return plain;
    }
    int end = longest - 3;
    return plain.substring(0, Character.isLowSurrogate(plain.charAt(end)) ? end - 1 : end) + "...";
  }

  /**
   * Returns the words and the stops between them, in lower case, without accents or apostrophes.
   */
  static List<String> tokens(String text) {
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    String bare = THOUSANDS.matcher(DROPPED.matcher(folded).replaceAll("")).replaceAll("");
    return WORD.matcher(bare).results().map(match -> match.group()).toList();
  }

  static boolean isPunctuation(String token) {
    return token.length() == 1 && !Character.isLetterOrDigit(token.charAt(0));
  }

  static List<String> words(String text) {
    return tokens(text).stream().filter(token -> !isPunctuation(token)).toList();
  }

  static Set<String> setOf(String words) {
    return Set.copyOf(words(words));
  }

  static List<List<String>> phrases(List<String> texts) {
    List<List<String>> phrases = texts.stream().map(PlainText::words).toList();
    if (phrases.stream().anyMatch(List::isEmpty)) {
      throw new IllegalArgumentException("Each phrase needs a word: " + texts);
    }
    return phrases;
  }

  /** Returns the digits of a number that is written in digits or as a word, or null. */
  static @Nullable String number(String word) {
    if (DIGITS.matcher(word).matches()) {
      return word;
    }
    return NUMBERS.contains(word)
        ? Integer.toString(NUMBERS.indexOf(word))
        : ROUND_NUMBERS.get(word);
  }

  /** Returns "stock logs" for "wood:StockLogs". */
  static String spoken(String identifier) {
    String brief = identifier.substring(identifier.indexOf(':') + 1);
    return brief.replaceAll("(?<=[a-z])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
  }

  /** Returns "a, b or c". */
  static String either(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " or " + items.get(last);
  }

  static String identifier(String kind, String name) {
    if (!IDENTIFIER.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "The "
              + kind
              + " name '"
              + name
              + "' must be a letter and then up to 39 letters, digits and underscores");
    }
    return name;
  }
}
