package dev.bestir.dialogue.internal.parse;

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

  private static final Set<String> OWNERS =
      Tokenizer.setOf("my our the a an some supper dinner lunch breakfast");
  private static final Set<String> ENQUIRING = Tokenizer.setOf("will would do");

  /** A phrase that starts with one of these is asked for with a question mark. */
  private static final Set<String> INVITING =
      Tokenizer.setOf(
          "i you we are do can could shall will would how fancy up care want time rematch");

  private static final Set<String> MONEY = Tokenizer.setOf("coin coins money gold cash");
  private static final Set<String> COURTESIES =
      Tokenizer.setOf(
          "please now then thanks first again too for me quick quickly fast asap today");
  private static final Set<String> CORRECTING =
      Tokenizer.setOf("no nah oh well wait sorry actually rather or make");

  /**
   * A clause with one of these says something of its own, as "back in five" and "got 12 logs" do.
   */
  private static final Set<String> TELLING =
      Tokenizer.setOf("i we he she they you my our back got have not");

  /** What gives a verb another sense: "stand out", "hold on to it", "stay out of my way". */
  private static final Pattern IDIOM_ENDING =
      Pattern.compile(
          "up|out|off|about"
              + "|(?:.* )?(?:it|them|em|him|her|this|that|these|those|out of .*)(?: up| out| off)?");

  private static final Set<String> SOME = Tokenizer.setOf("a an some");

  private final ArgumentReader arguments;

  AmbiguityCheck(ArgumentReader arguments) {
    this.arguments = arguments;
  }

  /** Any word that wasn't read may be the point, as in "get a load of this bread". */
  boolean isDoubtful(ClauseReading order) {
    List<String> unused = order.unused();
    int purpose = purpose(order);
    List<String> left = new ArrayList<>(unused.subList(order.start(), purpose));
    left.removeIf(FillerWords::isHarmless);
    List<String> described = Tokenizer.wordTokens(order.capability().description());
    left.removeAll(described);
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
        || mayBeIdiom(order, described)
        || !Collections.disjoint(unused.subList(0, purpose), QUALIFYING_WORDS);
  }

  /**
   * Small words that went unread show an idiom when the order has little else to go on: no name or
   * number, as in "stick with it", or a bare name, as in "go well with you".
   */
  private static boolean mayBeIdiom(ClauseReading order, List<String> described) {

    List<String> after = order.unused().subList(order.end(), order.unused().size());
    List<String> unread =
        after.stream().filter(word -> !word.isEmpty() && !COURTESIES.contains(word)).toList();
    if (!unread.isEmpty() && described.contains(unread.get(unread.size() - 1))) {
      return false;
    }
    if (order.arguments().isEmpty()) {
      return IDIOM_ENDING.matcher(String.join(" ", unread)).matches()
          || (unread.size() == 1
              && unread.get(0).equals(after.get(0))
              && FillerWords.isDescribing(unread.get(0)));
    }
    boolean isBareName =
        order.phrase().size() == 1
            && order.recognised() > 0
            && after.indexOf("") == 0
            && order.capability().arguments().size() == 1
            && order.capability().arguments().get(0).required();
    // With no "the" before it, "well" is as likely the adverb.
    return isBareName && (!unread.isEmpty() || order.arguments().containsValue("well"));
  }

  /**
   * Returns whether a clause that was passed over has a name or a number that no request uses, as
   * in "go to the pond, no, the mill", "Bo, go home" and "get logs, five will do".
   */
  boolean mayBeAmended(List<ClauseReading> requests, List<List<String>> passedOver) {
    if (requests.isEmpty()) {
      return false;
    }
    List<String> used =
        requests.stream()
            .flatMap(request -> request.arguments().values().stream())
            .flatMap(said -> Tokenizer.wordTokens(said).stream())
            .toList();
    boolean isCounted = requests.stream().anyMatch(request -> request.capability().takesNumber());
    return passedOver.stream()
        .filter(clause -> !isTelling(clause))
        .anyMatch(clause -> amends(clause, used, isCounted));
  }

  private static boolean isTelling(List<String> clause) {
    return VerbMood.isRemark(clause) || !Collections.disjoint(clause, TELLING);
  }

  private boolean amends(List<String> clause, List<String> used, boolean isCounted) {
    List<String> words =
        new ArrayList<>(
            clause.stream()
                .dropWhile(CORRECTING::contains)
                .filter(word -> !FillerWords.isHarmless(word) && !used.contains(word))
                .toList());
    String amount = AmountReader.take(words, List.copyOf(words), true);
    words.removeIf(String::isEmpty);
    return (isCounted && amount != null && !amount.isEmpty() && !used.contains(amount))
        || (!words.isEmpty() && words.stream().allMatch(word -> arguments.hasName(List.of(word))));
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
      if (unused.get(at).equals("for") && tail.size() == 1 && MONEY.contains(tail.get(0))) {
        return at;
      }
      if ((unused.get(at).equals("for") || unused.get(at).equals("on"))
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
    boolean isCounted = order.capability().takesNumber();
    boolean hasAmount = order.hasAmount() || !Collections.disjoint(tokens, SOME);
    boolean lacksAmount = isCounted && !hasAmount;
    String first = tokens.get(order.start());
    // "May I have a loaf?" is always a request.
    if (hasAmount
        && order.phrase().stream().map(tokens::get).anyMatch(word -> word.matches("have|get"))) {
      return false;
    }
    if ((asksLeave && first.equals("i")) || (isCounted && ENQUIRING.contains(first))) {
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
