package dev.bestir.dialogue;

import java.util.List;

/** Tells a stop without the model. In doubt it says stop, which is the cheaper mistake. */
record StopWords(List<List<String>> stops, List<List<String>> exceptions) {
  static final StopWords ENGLISH =
      new StopWords(
          PlainText.phrases(
              List.of(
                  "stop",
                  "halt",
                  "cancel",
                  "never mind",
                  "nevermind",
                  "that's enough",
                  "forget it")),
          PlainText.phrases(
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

  boolean isStop(String line) {
    List<String> tokens = PlainText.tokens(line);
    int clause = 0;
    boolean unsaid = false;
    for (int at = 0; at < tokens.size(); at++) {
      if (PlainText.isPunctuation(tokens.get(at))) {
        clause = at + 1;
        unsaid = false;
        continue;
      }
      unsaid |= startsAt(exceptions, tokens, at);
      if (!unsaid && at - clause <= LATEST_START && startsAt(stops, tokens, at)) {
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
