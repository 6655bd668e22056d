package dev.bestir.dialogue.internal.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Breaks a line into lower-case tokens, which the parser and the name matcher compare. */
public final class Tokenizer {
  private static final Pattern DROPPED = Pattern.compile("['\\u2019\\u0300-\\u036F]");
  private static final Pattern WORD =
      Pattern.compile("(?<![\\p{L}\\p{N}])-\\d+|[\\p{L}\\p{M}\\p{N}]+|[,.;:!?\\u3001\\u3002]");
  private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d),(?=\\d{3})");

  private Tokenizer() {}

  /** Returns the words and the punctuation marks, in lower case, without accents or apostrophes. */
  public static List<String> tokens(String text) {
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    String bare = THOUSANDS.matcher(DROPPED.matcher(folded).replaceAll("")).replaceAll("");
    return WORD.matcher(bare).results().map(match -> match.group()).toList();
  }

  static boolean isPunctuation(String token) {
    return token.length() == 1 && !Character.isLetterOrDigit(token.charAt(0));
  }

  /** Returns the tokens without the punctuation marks. */
  public static List<String> wordTokens(String text) {
    return tokens(text).stream().filter(token -> !isPunctuation(token)).toList();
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
}
