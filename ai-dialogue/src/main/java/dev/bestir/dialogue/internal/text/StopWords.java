package dev.bestir.dialogue.internal.text;

import java.util.List;

/**
 * Recognises a request to stop without asking the model. In doubt it says stop, which is the
 * cheaper mistake.
 */
public record StopWords(List<List<String>> stops, List<List<String>> exceptions) {
  public static final StopWords ENGLISH =
      new StopWords(
          Tokenizer.phrases(
              List.of(
                  "stop",
                  "halt",
                  "cancel",
                  "never mind",
                  "nevermind",
                  "that's enough",
                  "forget it")),
          Tokenizer.phrases(
              List.of(
                  "don't",
                  "not",
                  "never stop",
                  "never halt",
                  "never cancel",
                  "can't",
                  "won't",
                  "why",
                  "until",
                  "when",
                  "without",
                  "no need",
                  "stop by",
                  "stop at the")));

  private static final int LATEST_START = 3;

  public boolean isStop(String line) {
    List<String> tokens = Tokenizer.tokens(line);
    int clauseStart = 0;
    boolean excepted = false;
    for (int at = 0; at < tokens.size(); at++) {
      if (Tokenizer.isPunctuation(tokens.get(at))) {
        clauseStart = at + 1;
        excepted = false;
        continue;
      }
      excepted |= startsAt(exceptions, tokens, at);
      if (!excepted && at - clauseStart <= LATEST_START && startsAt(stops, tokens, at)) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsAt(List<List<String>> phrases, List<String> tokens, int at) {
    return phrases.stream()
        .anyMatch(
            phrase ->
                tokens.subList(at, Math.min(tokens.size(), at + phrase.size())).equals(phrase));
  }
}
