package dev.bestir.dialogue.internal.text;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Puts a line into plain, direct words, so that one rule serves for many ways of saying a thing.
 */
public final class LineNormalizer {
  private static final Pattern QUOTATION =
      Pattern.compile("[\"\\u201c][^\"\\u201c\\u201d]*[\"\\u201d]|(?<=\\s)'[^']*'(?!\\w)");
  private static final Pattern REPORTING =
      Pattern.compile(
          "(?i)(?<!\\bi )\\b(?:said|says|saying|told|tells|shout|yell|scream|cried|whisper"
              + "|asked|reads|wrote|sang|sings|called|word|phrase)");

  private static final Set<String> BEFORE_AN_OBJECT =
      Tokenizer.setOf("to for with against about of from is the a know follow");
  private static final Set<String> TITLES =
      Tokenizer.setOf("good dear sweet fair kind old miss mistress lady dame");

  /** Short forms that mean another word only in their place. */
  private static final List<RewriteRule> SPELLINGS =
      List.of(
          RewriteRule.of("art(?= you)|(?<=you )art", "are"),
          RewriteRule.of(
              "<<your(?= (?:so|very|too|a|an|the|not|free|done|fired|dismissed|coming|going"
                  + "|being|with|annoying|bothering)\\b)",
              "you are"),
          RewriteRule.of(
              "<<were(?= (?:done|finished|through|off)\\b)"
                  + "|were(?= \\w{2,}ing\\b)(?<!\\b(?:you|we|they|there|who|that|i) were)",
              "we are"),
          RewriteRule.of("(can i) has", "$1 have"),
          RewriteRule.of("xs? and os?", "noughts and crosses"),
          RewriteRule.of("where ?abouts(?= is| are| do| can)", "where"),
          RewriteRule.of("<<hm(?= (?:is|are|for|4|does|do) )", "how much"),
          RewriteRule.of(
              "(?:<<|(?<=want to |can i |please ))by(?= (?:\\d+|me|some) (?!o ?clock|pm|am)\\w)",
              "buy"),
          RewriteRule.of(
              "2(?= (?:the|me|my|your|you|a|buy|sell|play|go|get|be|eat|do)\\b)"
                  + "|(?<=\\b(?:go|head|walk|run|come|way|far|directions"
                  + "|(?:take|lead|guide|walk|escort) me) )2(?! (?:steps|paces|minutes|seconds))",
              "to"),
          RewriteRule.of("4(?= (?:the|me|us|my|your|you|a|an|sale|\\d+)\\b)", "for"),
          RewriteRule.of(
              "(go|get|return|hie|come|fetch|bring|wait|stay|walk|run|take|betake|follow) you"
                  + "(?= (?:to|home|here|back|gone|hence|me)\\b)"
                  + "(?<=(?:^|[,.!] |please |now |then )\\w{2,6} you)",
              "$1 yourself"),
          RewriteRule.of(
              "(?<=^|[,.!] )(go|follow|come|bring|fetch|sell|buy|leave|stop|wait)((?: me)?) not",
              "do not $1$2"),
          RewriteRule.of("a score of", "20"),
          // Questions that leave out their "are you".
          RewriteRule.of(
              "<<(?:you )?(?=(?:feeling|keeping|doing|selling|working on|up to) any|busy\\b"
                  + "|feeling \\w+(?: \\w+){0,2} \\?)(\\w+)",
              "are you $1"),
          RewriteRule.of(
              "<<(?:getting |still )?(hungry|tired|cold|thirsty|sleepy|bored|peckish)"
                  + "(?=(?: \\w+){0,2} \\?)",
              "are you $1"),
          RewriteRule.of("<<need (a rest|a break|any help)(?= \\?)", "do you need $1"),
          RewriteRule.of("<<you(?= (?:an?|the) \\w+ \\?)", "are you"),
          RewriteRule.of("<<you are(?= \\?)", "who are you"));

  private LineNormalizer() {}

  /**
   * Returns the line's tokens, punctuation included, without the listener's name where it only
   * calls the listener. What the line only quotes becomes "that".
   */
  public static List<String> tokens(String line, List<String> name) {
    String unquoted = QUOTATION.matcher(line).replaceAll(" that ");
    List<String> said = Tokenizer.tokens(REPORTING.matcher(unquoted).find() ? unquoted : line);
    // Only ligatures, of which one may be four words, make more tokens than a line has characters.
    List<String> tokens =
        ChatAbbreviations.expand(said.subList(0, Math.min(said.size(), PlainText.LONGEST_LINE)));
    dropVocative(tokens, name);
    String text = String.join(" ", tokens);
    for (List<RewriteRule> rewrites :
        List.of(PaddingRules.REWRITES, SPELLINGS, IndirectRequestRules.REWRITES)) {
      text = RewriteRule.applyAll(rewrites, text);
    }
    return Tokenizer.tokens(text);
  }

  private static void dropVocative(List<String> tokens, List<String> name) {
    while (!name.isEmpty()) {
      int at = Collections.indexOfSubList(tokens, name);
      String before = NumberWords.at(tokens, at - 1);
      if (at < 0 || BEFORE_AN_OBJECT.contains(before)) {
        return;
      }
      tokens.subList(TITLES.contains(before) ? at - 1 : at, at + name.size()).clear();
    }
  }
}
