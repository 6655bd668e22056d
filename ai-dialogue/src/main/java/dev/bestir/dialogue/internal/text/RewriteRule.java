package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Puts one wording in place of another, in a line whose tokens have one space between them. In a
 * pattern, "<<" is the start of a clause and ">>" is its end.
 */
public record RewriteRule(Pattern from, Function<MatchResult, String> to) {
  private static final String START =
      "(?<=^|[,.;:!?] |\\b(?:and|then|but|so) "
          + "|(?:^|[,.;:!?] )(?:ok|okay|oh|hey|yo|well|right|alright|now|just|please"
          + "|actually|yeah|sorry|thanks|come on|no|nah) )";
  private static final String END = "(?= [,.;:!?]| and\\b| then\\b|$)";
  private static final Pattern SPACES = Pattern.compile(" {2,}");

  /** Returns a rewrite of whole words. The replacement may refer to groups, as in "$1". */
  public static RewriteRule of(String from, String to) {
    return of(from, match -> to);
  }

  static RewriteRule of(String from, Function<MatchResult, String> to) {
    String bounded = from.replace("<<", START).replace(">>", END);
    return new RewriteRule(Pattern.compile("(?<![^ ])(?:" + bounded + ")(?![^ ])"), to);
  }

  /** Applies each rewrite to what the one before it made. */
  public static String applyAll(List<RewriteRule> rewrites, String text) {
    String result = text;
    for (RewriteRule rewrite : rewrites) {
      String changed = rewrite.from().matcher(result).replaceAll(rewrite.to());
      result = changed.equals(result) ? result : SPACES.matcher(changed).replaceAll(" ").strip();
    }
    return result;
  }
}
