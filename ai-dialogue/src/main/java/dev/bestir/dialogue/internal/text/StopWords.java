package dev.bestir.dialogue.internal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises a request to stop without asking the model, in English or by a host's own words. */
public record StopWords(
    List<List<String>> stops, List<List<String>> exceptions, boolean isEnglish) {
  /** English is read by its grammar, and needs no lists. */
  public static final StopWords ENGLISH = new StopWords(List.of(), List.of(), true);

  private static final int LATEST_START = 3;
  private static final int LONGEST_ECHO = 3;
  private static final Set<String> ASKING = Tokenizer.setOf("please you me we");

  /** Words that are a stop only as a whole line, unlike the "enough" of "is there enough?". */
  private static final Pattern BARE_STOP =
      Pattern.compile(
          "(?:(?:ok|okay|no|please|right|oh) )*"
              + "(?:enough|quit|freeze|hold it|drop it|no more|do not bother|do not move"
              + "|that will do|shut up|be quiet)(?: (?:now|please|thanks))*");

  /** A clause after which the rest of the sentence is only supposed, or quoted. */
  private static final Pattern SETS_ASIDE =
      Pattern.compile(
          "(?:if|when|whenever|suppose|imagine|unless)\\b.*"
              + "|.*(?<!\\bi )\\b"
              + VerbMood.REPORTING);

  /** A clause that makes a quotation of the one before, as in "go away, he said". */
  private static final Pattern ATTRIBUTION =
      Pattern.compile(
          "(?!i |you |no|who )(?:\\w+ ){1,2}" + VerbMood.REPORTING + "|(?:said|says) (?!i\\b).*");

  /** Returns whether the line asks the NPC to leave the speaker alone, which is a stop too. */
  public boolean isDismissal(String line) {
    return isEnglish && clauses(line, "").stream().anyMatch(DismissalPhrases::isDismissal);
  }

  /** Returns whether the line is a stop. The name is "" where it isn't known, as off the tick. */
  public boolean isStop(String line, String listenersName) {
    if (!isEnglish) {
      return hasStopWord(line);
    }
    List<List<String>> clauses = clauses(line, listenersName);
    return clauses.stream()
            .anyMatch(clause -> StopPhrases.isStop(clause) || DismissalPhrases.isDismissal(clause))
        || (!clauses.isEmpty()
            && clauses.stream()
                .allMatch(clause -> BARE_STOP.matcher(String.join(" ", clause)).matches()));
  }

  /** Returns whether the line sends the NPC away, given that it asks for nothing else. */
  public boolean isHint(String line, String listenersName) {
    return isEnglish && clauses(line, listenersName).stream().anyMatch(DismissalPhrases::isHint);
  }

  /** Returns the clauses that the speaker says in earnest. */
  private static List<List<String>> clauses(String line, String listenersName) {
    List<String> tokens = LineNormalizer.tokens(line, Tokenizer.wordTokens(listenersName));
    List<List<String>> clauses = new ArrayList<>();
    boolean isSetAside = false;
    for (int from = 0, at = 0; at <= tokens.size(); at++) {
      String token = at == tokens.size() ? "." : tokens.get(at);
      if (Tokenizer.isPunctuation(token)) {
        List<String> clause = tokens.subList(from, at);
        // "Leave? Never."
        boolean isEcho =
            token.equals("?")
                && clause.size() <= LONGEST_ECHO
                && Collections.disjoint(clause, ASKING);
        if (!clauses.isEmpty()
            && !",:".contains(token)
            && ATTRIBUTION.matcher(String.join(" ", clause)).matches()) {
          clauses.remove(clauses.size() - 1);
        } else if (!isSetAside && !isEcho && !clause.isEmpty()) {
          clauses.add(clause);
        }
        isSetAside =
            ",:".contains(token)
                && (isSetAside || SETS_ASIDE.matcher(String.join(" ", clause)).matches());
        from = at + 1;
      }
    }
    return clauses;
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
