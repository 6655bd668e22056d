package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Recognises a request to stop without asking the model. In doubt it says stop, which is the
 * cheaper mistake.
 */
public record StopWords(
    List<List<String>> stops, List<List<String>> exceptions, boolean isEnglish) {
  public static final StopWords ENGLISH =
      new StopWords(
          Tokenizer.phrases(
              List.of(
                  "stop",
                  "halt",
                  "cancel",
                  "never mind",
                  "nevermind",
                  "nvm",
                  "abort",
                  "cease",
                  "that is enough",
                  "enough already",
                  "enough of that",
                  "forget about it",
                  "forget that",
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
                  "stop at the",
                  "did",
                  "where",
                  "will stop",
                  "you ever",
                  "does")),
          true);

  private static final int LATEST_START = 3;

  /** Words that are a stop only as a whole line, unlike the "enough" of "is there enough?". */
  private static final Pattern BARE_STOP =
      Pattern.compile(
          "(?:(?:ok|okay|no|please|right|oh) )*(?:enough|quit|freeze|hold it|drop it|no more|do not bother|do not move|that will do)(?: (?:now|please|thanks))*");

  /** Returns whether the line asks the NPC to leave the speaker alone, which is a stop too. */
  public boolean isDismissal(String line) {
    List<String> tokens = isEnglish ? ChatAbbreviations.expand(Tokenizer.tokens(line)) : List.of();
    for (int from = 0, at = 0; at <= tokens.size(); at++) {
      if (at == tokens.size() || Tokenizer.isPunctuation(tokens.get(at))) {
        if (DismissalPhrases.isDismissal(tokens.subList(from, at))) {
          return true;
        }
        from = at + 1;
      }
    }
    return false;
  }

  public boolean isStop(String line) {
    return hasStopWord(line)
        || isDismissal(line)
        || (isEnglish && BARE_STOP.matcher(ChatAbbreviations.plainWords(line)).matches());
  }

  private boolean hasStopWord(String line) {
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
