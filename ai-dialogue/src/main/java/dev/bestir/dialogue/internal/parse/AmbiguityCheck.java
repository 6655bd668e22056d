package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.NameMatcher;
import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Decides whether a clause that reads as an order may mean something else, and needs asking back.
 */
final class AmbiguityCheck {
  /** Words that put a deed off, turn it round, or show that the clause is about something else. */
  static final Set<String> QUALIFYING_WORDS =
      Tokenizer.setOf(
          "not no never without except but away rid neither nor or later tomorrow tonight"
              + " yesterday someday"
              + " sometime when whenever after before once was were is did how what where why"
              + " who whether"
              + " means said says dawn dusk noon midnight morning evening night might");

  /** The start of a reason or a remark, which isn't part of the request that it follows. */
  private static final Pattern REASON =
      Pattern.compile(
          "(?:because|cause|since|so|i|as|or (?:else|i|you|we)|in case"
              + "|you (?:(?:look|must|need|deserve|have|promised|can|will|should|seem)"
              + "|are (?!carrying|holding)\\w+|\\w+$(?<!say|said|mean|think|reckon|know))"
              + "|while (?!you)\\w+|whilst|before "
              + "(?:it|i|we|you|they|dark|nightfall|sunset|the \\w+ \\w+)"
              + "|(?:it|there) (?:is|looks)|we (?:are|have|need|got|can|will)"
              + "|(?:my|your|our|the|his|her) \\w+ (?:is|are|will|needs?|wants?|has|hurts?)"
              + "|(?:he|she|they) (?!said|says?|asked|told)\\w+|it will|that is (?:an order|all)"
              + "|to (?:build|make|cook|bake|feed|burn|keep|mend|fix|repair|light|heat|warm"
              + "|share|rest|pray|look|check|pass)"
              + ")\\b");

  private static final Set<String> OWNERS =
      Tokenizer.setOf("my our the a an some supper dinner lunch breakfast");
  private static final Set<String> ENQUIRING = Tokenizer.setOf("will would do");

  /** A phrase that starts with one of these is asked for with a question mark. */
  private static final Set<String> INVITING =
      Tokenizer.setOf(
          "i you we are do can could shall will would how fancy up care want time rematch");

  private static final Set<String> SOME = Tokenizer.setOf("a an some");

  private final ArgumentReader arguments;

  AmbiguityCheck(ArgumentReader arguments) {
    this.arguments = arguments;
  }

  /** Returns the clause up to any reason that starts at this index or later. */
  static List<String> withoutReason(List<String> tokens, int from) {
    int end = from;
    // Straight after the verb, "you" is its object.
    while (end < tokens.size()
        && ((end == from && tokens.get(end).equals("you"))
            || !REASON.matcher(String.join(" ", tokens.subList(end, tokens.size()))).lookingAt())) {
      end++;
    }
    return tokens.subList(0, end);
  }

  /** Any word that wasn't read may be the point, as in "get a load of this bread". */
  boolean isDoubtful(ClauseReading order) {
    List<String> unused = order.unused();
    int purpose = purpose(order);
    List<String> left = new ArrayList<>(unused.subList(order.start(), purpose));
    left.removeIf(FillerWords::isHarmless);
    left.removeAll(Tokenizer.wordTokens(order.capability().description()));
    // A number may be named for its unit, as in "ten mugs of cider".
    order.capability().arguments().stream()
        .filter(argument -> argument.topic() == null)
        .forEach(unit -> left.removeIf(word -> NameMatcher.distance(word, unit.name()) <= 1));
    // "Get yourself a loaf" isn't for the speaker, who would pay for it.
    boolean isForOwnUse =
        unused.contains("yourself")
            && order.recognised() > 0
            && order.capability().arguments().size() > 1
            && !unused.contains("by")
            && !unused.contains("at");
    return !left.isEmpty()
        || isForOwnUse
        || !Collections.disjoint(unused.subList(0, purpose), QUALIFYING_WORDS);
  }

  /**
   * Returns where a purpose such as "for my stove" starts, or the clause's length. It follows a
   * known name, and has no name or number of its own.
   */
  private int purpose(ClauseReading order) {
    List<String> unused = order.unused();
    for (int at = unused.lastIndexOf("") + 1;
        order.recognised() > 0 && at + 1 < unused.size();
        at++) {
      List<String> tail = unused.subList(at + 1, unused.size());
      if (unused.get(at).matches("for|on")
          && OWNERS.contains(tail.get(0))
          && tail.stream()
              .noneMatch(
                  word -> NumberWords.digitsOf(word) != null || QUALIFYING_WORDS.contains(word))
          && !(unused.get(at).equals("on") && !tail.get(0).matches("my|our"))
          && !arguments.hasName(tail)) {
        return at;
      }
    }
    return unused.size();
  }

  /**
   * "Can I sell bread?" and "will you buy logs?" may only ask what is possible. They are orders
   * with a "please", or with an amount and no question mark.
   */
  static boolean mayBeEnquiry(
      ClauseReading order, List<String> tokens, boolean queried, boolean asksLeave) {
    if (tokens.contains("please")) {
      return false;
    }
    List<ArgumentSpec> amounts =
        order.capability().arguments().stream()
            .filter(argument -> argument.topic() == null)
            .toList();
    boolean hasAmount =
        !Collections.disjoint(tokens, SOME)
            || amounts.stream().anyMatch(amount -> order.arguments().containsKey(amount.name()));
    boolean lacksAmount = !amounts.isEmpty() && !hasAmount;
    String first = tokens.get(order.start());
    // "May I have a loaf?" is always a request.
    if (hasAmount
        && order.phrase().stream().map(tokens::get).anyMatch(word -> word.matches("have|get"))) {
      return false;
    }
    if ((asksLeave && first.equals("i")) || (!amounts.isEmpty() && ENQUIRING.contains(first))) {
      return queried || lacksAmount;
    }
    // "Can you sell bread here?"
    if (lacksAmount
        && order.recognised() > 0
        && order.unused().contains("here")
        && VerbMood.isQuestion(tokens)) {
      return true;
    }
    return queried
        && order.start() == 0
        && !INVITING.contains(first)
        && !(tokens.size() > 1
            && tokens.get(1).matches("me|us")
            && !first.matches("after|see|meet"))
        && !VerbMood.asksOutright(tokens);
  }
}
