package dev.bestir.towntalk;

import java.util.stream.Stream;

/** Reads a list of aliases, in which "go (to|into) bed" stands for each of its choices. */
final class PhraseList {
  private PhraseList() {}

  /** Takes phrases with commas between them. A choice may be empty, and choices don't nest. */
  static String[] of(String text) {
    return Stream.of(text.split(",", -1)).flatMap(PhraseList::choices).toArray(String[]::new);
  }

  private static Stream<String> choices(String phrase) {
    int open = phrase.indexOf('(');
    if (open < 0) {
      return Stream.of(phrase.strip().replaceAll("\\s+", " "));
    }
    int close = phrase.indexOf(')', open);
    return Stream.of(phrase.substring(open + 1, close).split("\\|", -1))
        .flatMap(
            choice -> choices(phrase.substring(0, open) + choice + phrase.substring(close + 1)));
  }
}
