package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a reason or a remark that follows a request with no comma, as in "go home it is late". */
final class TrailingReasons {
  private static final Pattern REASON =
      Pattern.compile(
          "(?:because|cause|since|so(?! far)|i|as(?! soon| long)|thanks for|or (?:else|i|you|we)|in case"
              + "|you (?:(?:look|must|need|deserve|have|promised|can|will|should|seem)"
              + "|are (?!carrying|holding)\\w+|\\w+$(?<!say|said|mean|think|reckon|know))"
              + "|while (?!you)\\w+|whilst|before "
              + "(?:it|i|we|you|they|dark|nightfall|sunset|the \\w+ \\w+)"
              + "|(?:it|there) (?:is|looks)|we (?:are|have|need|got|can|will)"
              + "|(?:my|your|our|the|his|her) \\w+ (?:is|are|will|needs?|wants?|has|hurts?)"
              + "|(?:he|she|they) (?!say|"
              + VerbMood.REPORTING
              + ")\\w+|it will|that is (?:an order|all)"
              + "|to (?:build|make|cook|bake|feed|burn|keep|mend|fix|repair|light|heat|warm"
              + "|share|rest|pray|look|check|pass)"
              + ")\\b");

  private TrailingReasons() {}

  /** Returns the clause up to any reason that starts at this index or later. */
  static List<String> cutOff(List<String> tokens, int from) {
    String text = String.join(" ", tokens);
    Matcher reason = REASON.matcher(text);
    for (int word = 0, at = 0; word < tokens.size(); at += tokens.get(word++).length() + 1) {
      // Straight after the verb, "you" is its object.
      if ((word > from || (word == from && !tokens.get(word).equals("you")))
          && reason.region(at, text.length()).lookingAt()) {
        return tokens.subList(0, word);
      }
    }
    return tokens;
  }
}
