package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.text.RewriteRule;
import java.util.List;
import java.util.regex.Pattern;

/** Supplies the verb that a line leaves out, as in "three loaves, please" or "to the mill!". */
final class VerblessOrders {
  private static final String LEAD = "(?<=^|[,.;:!?] )(?:(?:ok|right|now|so|just|hey|well) )*";

  private static final String NOT_GOING =
      "(?:i|it|is|was|welcome|look|point|give|hand|send|pass|leave|throw|toss|take"
          + "|bring|sell|tell|say|show|went|ran|came|got|been|gone|made|took|gave|sent|left"
          + "|sold|put|all|not|\\w+ought)";

  /** Each is tried alone. A guess counts only if it makes a clear order with a known name. */
  private static final List<RewriteRule> GUESSES =
      List.of(
          RewriteRule.of(
              "(?<=^|^\\w{1,12} [,.!] )(?:(?:ok|right|now|so) )*"
                  + "(?:away |onwards? |on |over |back |up |down )?to"
                  + "(?= the \\w+(?: \\w+){0,3}(?: , (?:please|now|then|go|quick\\w*))?(?: [.!])*$)",
              "go to"),
          RewriteRule.of(
              LEAD
                  + "((?:##|an?|some|one|half)(?: \\w+){1,5}?)"
                  + "(?: ,)? (?:please|now|asap|for me|thanks)>>",
              "i want $1 please"),
          RewriteRule.of(
              LEAD
                  + "(?:(?:do you |are you |you )?(?:fancy|up for|down for|care for|want|feel like"
                  + "|ready for)|(?:how|what) about|(?:a |quick )*(?:game|round) of|time for"
                  + "|i (?:bet i )?(?:can|will) beat you at|bet i can beat you at|we play)",
              "please play"),
          RewriteRule.of(
              "(?<=^|, )(?!you and|me and)(\\w+(?: \\w+){0,3})"
                  + "(?= \\?$| [,?] (?:you and me|me and you|now|let us go|anyone)|(?<!, .{1,40})$)",
              "please play $1"),
          RewriteRule.of(
              "^(?:\\W )*(?:the )?(\\w+(?: \\w+)?) [,.!] (?:now|go|move)(?: please)?(?: [.!])*$",
              "go to the $1"),
          // Any verb is one of going in "duck over to the mill" and "hoof it to the mill".
          RewriteRule.of(
              LEAD
                  + "(?:please |(?:can|could|would) you )*(?!"
                  + NOT_GOING
                  + " )\\w+(?<!ing|ed|[^s]s) (?:it|on over|over|on down|on up|across|along) to(?= the )",
              "please go to"),
          RewriteRule.of(
              "(?<=, )(## \\w+)$" + "(?<=(?:money|coins?|gold|cash) , \\w{1,6} \\w{1,12})",
              "i want $1"),
          RewriteRule.of(
              LEAD
                  + "(?:let us (?:go|move|roll|get going|get moving|head out|be off)"
                  + "|we are (?:going|leaving|off)(?= now|>>))(?: now| then)?>>",
              "follow me"));

  private static final Pattern PAYING =
      Pattern.compile("\\b(?:money|coins?|gold|cash|pay|paying)\\b");

  private VerblessOrders() {}

  /**
   * Returns what the line may stand for. Goods that are named along with money are to be bought.
   */
  static List<String> completions(String text) {
    boolean pays = PAYING.matcher(text).find();
    return GUESSES.stream()
        .map(guess -> guess.apply(text))
        .filter(whole -> !whole.equals(text))
        .map(whole -> pays ? whole.replace("i want ", "i want to buy ") : whole)
        .toList();
  }
}
