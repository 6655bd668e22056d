package dev.bestir.dialogue.internal.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Breaks a line into lower-case tokens, which the parser and the name matcher compare. */
public final class Tokenizer {
  private static final Pattern DROPPED = Pattern.compile("['\\u2019\\u0300-\\u036F]");
  private static final Pattern WORD =
      Pattern.compile(
          "\\d+(?:[./:-]\\d+)+|(?<![\\p{L}\\p{N}])-\\d+|[\\p{L}\\p{M}\\p{N}]+|[,.;:!?\\u3001\\u3002]");
  private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d),(?=\\d{3})");

  /** Without their apostrophes, these would be "well", "were", "hell", "shell" and "shed". */
  private static final Pattern CONTRACTION = Pattern.compile("\\b(we|s?he)['\\u2019](ll|d|re)\\b");

  private static final Map<String, String> CONTRACTED =
      Map.of("ll", "$1 will", "d", "$1 would", "re", "$1 are");

  /** In a phrase, it stands for any words. */
  public static final String GAP = "...";

  private Tokenizer() {}

  /** Returns the words and the punctuation marks, in lower case, without accents or apostrophes. */
  public static List<String> tokens(String text) {
    if (isPlain(text)) {
      return splitPlain(text);
    }
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    String spelt = CONTRACTION.matcher(folded).replaceAll(match -> CONTRACTED.get(match.group(2)));
    String bare = THOUSANDS.matcher(DROPPED.matcher(spelt).replaceAll("")).replaceAll("");
    return WORD.matcher(bare).results().map(match -> match.group()).toList();
  }

  /** Most names are only ASCII letters, digits and spaces, and hundreds are read for each line. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter != ' ' && !(letter < 128 && Character.isLetterOrDigit(letter))) {
        return false;
      }
    }
    return !text.isEmpty() && text.charAt(0) != ' ' && !text.contains("  ");
  }

  private static List<String> splitPlain(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return lower.indexOf(' ') < 0 ? List.of(lower) : List.of(lower.split(" ", 0));
  }

  public static boolean isPunctuation(String token) {
    return token.length() == 1 && !Character.isLetterOrDigit(token.charAt(0));
  }

  /** Returns the tokens without the punctuation marks. */
  public static List<String> wordTokens(String text) {
    return isPlain(text)
        ? splitPlain(text)
        : tokens(text).stream().filter(token -> !isPunctuation(token)).toList();
  }

  public static Set<String> setOf(String text) {
    return Set.copyOf(wordTokens(text));
  }

  public static List<List<String>> phrases(List<String> texts) {
    List<List<String>> phrases = texts.stream().map(Tokenizer::wordTokens).toList();
    if (phrases.stream().anyMatch(List::isEmpty)) {
      throw new IllegalArgumentException("Each phrase needs a word: " + texts);
    }
    return phrases;
  }

  /** As {@link #phrases}, but "..." between two words is kept as a {@link #GAP}. */
  public static List<List<String>> phrasesWithGaps(List<String> texts) {
    List<List<String>> plain = phrases(texts);
    List<List<String>> phrases = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      String[] parts = texts.get(i).split(" \\.{3} ", -1);
      phrases.add(
          parts.length == 1
              ? plain.get(i)
              : List.of(
                  phrases(List.of(parts)).stream()
                      .map(part -> String.join(" ", part))
                      .collect(Collectors.joining(" " + GAP + " "))
                      .split(" ", -1)));
    }
    return phrases;
  }
}
