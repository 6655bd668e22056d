package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells "stop" as an order from "our last stop", "it won't stop" and "stop by the mill". */
final class StopPhrases {
  private static final Set<String> VERBS =
      Tokenizer.setOf("stop halt cancel abort cease desist quit");

  /** What makes the verb a visit, a noun, or advice about something other than the task. */
  private static final Pattern OTHER_SENSE =
      Pattern.compile(
          "(?:by|at(?! once)|off|in|over|on|to|is|was|of|means?|signs?|him|her|them|me if"
              + "|thief|while you|\\w+ is|for (?:lunch|dinner|supper|some)"
              + "|the (?!game|errand|order|job|work|task|walk|request|plan|whole|last|\\w+ing)\\w+"
              + "|and (?:smell|think|consider|admire)|(?:right )?t?here and (?:wait|stay)"
              + "|(?:worry|be|teas|ly|jok|kidd|apologi[sz]|fuss|frett|blush|cry|frown|flatter"
              + "|mak|pull|exaggerat|complain|moan|whin|grumbl|dawdl|rain|snow|smok|drink)ing)\\b.*");

  /** What may follow the verb when the words before it may be a name, or may be its subject. */
  private static final Pattern PLAIN_OBJECT =
      Pattern.compile(
          "(?:(?:it|that|this|now|please|right|there|here|already|thanks|me|us|around"
              + "|about|stop|\\w+ing)(?: |$))*");

  private static final Pattern WISHING =
      Pattern.compile("(?:\\w+ )?(?:i (?:want|need|would like) to|(?:can|could|may) i)");

  private static final Pattern BEFORE_A_NOUN =
      Pattern.compile(
          ".*\\b(?:a|an|the|non|full|bus|pit|rest|next|last|first|final|one|quick|short"
              + "|dead|every|each)");

  /** These call a thing off when they have no object, or one that stands for the task. */
  private static final Pattern CALLING_OFF =
      Pattern.compile(
          "(?:\\w+ ){0,2}(?<!\\b(?:i|not|never|will|to|we|they|can|would) )"
              + "(?:never mind|forget(?= \\w)|scrap(?= \\w)|belay(?= \\w)|disregard(?= \\w)"
              + "|call(?= \\w+ off))(?: about)?"
              + "(?: (?:it|that|this|everything|all|off|then|now|please|thanks|following me"
              + "|what i (?:said|asked)|i asked"
              + "|(?:the|my|that) (?:whole |last )?"
              + "(?:thing|order|errand|request|job|task|plan)))*(?: (?:i|we|you) .*)?"
              + "|(?:\\w+ ){0,2}(?<!\\b(?:not|if|think) )"
              + "(?:that is (?:quite )?enough(?! (?!of|now|for|thanks|please|following)\\w+ \\w)"
              + "|enough (?:already|of (?:that|this|you)|is enough|following|with the))\\b.*"
              + "|(?:\\w+ )?drop (?:what(?:ever)? you are doing|everything)(?: now| please)*");

  private StopPhrases() {}

  /** Takes one clause's words, from {@link LineNormalizer}. */
  static boolean isStop(List<String> clause) {
    for (int at = 0; at < clause.size(); at++) {
      if (VERBS.contains(clause.get(at)) && isOrder(clause, at)) {
        return true;
      }
    }
    return CALLING_OFF.matcher(String.join(" ", clause)).matches();
  }

  private static boolean isOrder(List<String> clause, int verb) {
    String before = String.join(" ", clause.subList(0, verb));
    String after = String.join(" ", clause.subList(verb + 1, clause.size()));
    boolean isStop = clause.get(verb).equals("stop");
    if (BEFORE_A_NOUN.matcher(before).matches()
        || (OTHER_SENSE.matcher(after).matches() && (isStop || !after.startsWith("the ")))) {
      return false;
    }
    VerbMood mood = VerbMood.of(clause, verb);
    return mood == VerbMood.ORDER
        || (clause.get(verb).matches("cancel|abort") && WISHING.matcher(before).matches())
        || (mood == VerbMood.UNCLEAR
            && ((verb == 1 && !before.endsWith("s")) || PLAIN_OBJECT.matcher(after).matches()));
  }
}
