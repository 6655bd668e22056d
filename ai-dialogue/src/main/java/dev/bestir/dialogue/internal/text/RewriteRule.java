package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Puts one wording in place of another, in a line whose tokens have one space between them. In a
 * pattern, "<<" is the start of a clause, ">>" is its end, and "##" is a number above one.
 */
public final class RewriteRule {
  private static final String START =
      "(?<=^|[,.;:!?] |\\b(?:and|then|but|so) "
          + "|(?:^|[,.;:!?] )(?:ok|okay|oh|hey|yo|well|right|alright|now|just|please"
          + "|actually|yeah|sorry|thanks|come on|no|nah) )";
  private static final String END = "(?= [,.;:!?]| and\\b| then\\b|$)";
  private static final String NUMBER =
      "(?:\\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen"
          + "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|a dozen|a couple)";
  private static final Pattern LEFT_BEHIND = Pattern.compile("^[ ,.!]+| +(?= |$)");

  /** A "^", or a look-behind with up to two levels of groups in it. */
  private static final Pattern LOOKING_BACK =
      Pattern.compile("(?<!\\[)\\^|\\(\\?<[=!](?:[^()]++|\\((?:[^()]++|\\([^()]*+\\))*+\\))*+\\)");

  private final Pattern from;

  /**
   * The pattern after a space, and without looking back, which is slow to do at every word. It
   * matches wherever {@link #from} does, and so quickly rules out the lines that lack its words.
   * For that to hold, no negative look-ahead may look back.
   */
  private final Pattern filter;

  private final Function<MatchResult, String> to;

  private RewriteRule(String from, Function<MatchResult, String> to) {
    String words = "(?:" + from.replace("<<", START).replace(">>", END).replace("##", NUMBER) + ")";
    this.from = Pattern.compile("(?<![^ ])" + words + "(?![^ ])");
    this.filter = Pattern.compile(" " + LOOKING_BACK.matcher(words).replaceAll("") + "(?![^ ])");
    this.to = to;
  }

  /** Returns a rewrite of whole words. The replacement may refer to groups, as in "$1". */
  public static RewriteRule of(String from, String to) {
    return of(from, match -> to);
  }

  static RewriteRule of(String from, Function<MatchResult, String> to) {
    return new RewriteRule(from, to);
  }

  public String apply(String text) {
    if (!filter.matcher(" " + text).find()) {
      return text;
    }
    String changed = from.matcher(text).replaceAll(to);
    return changed.equals(text) ? text : LEFT_BEHIND.matcher(changed).replaceAll("");
  }

  /** Applies each rule to what the one before it made. */
  public static String applyAll(List<RewriteRule> rules, String text) {
    String result = text;
    for (RewriteRule rule : rules) {
      result = rule.apply(result);
    }
    return result;
  }
}
