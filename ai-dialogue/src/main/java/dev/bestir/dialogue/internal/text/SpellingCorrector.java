package dev.bestir.dialogue.internal.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mends slips of typing in the words that the grammar hangs on. Verbs and names are mended
 * elsewhere.
 */
final class SpellingCorrector {
  private static final List<String> WATCHED =
      Tokenizer.wordTokens(
          "the get buy you your can could would please what where when which who how why"
              + " much many does have and then"
              + " here with some want need about there just leave alone away stop cancel enough"
              + " thanks hello sorry"
              + " whats wheres dont following minutes seconds");

  /** Real words that are one slip from a watched one. */
  private static final Set<String> REAL =
      Tokenizer.setOf(
          "three thee cold wold lave aloe abut tanks dose minuets flowing were wast wats whet");

  private static final Pattern DRAWN_OUT = Pattern.compile("([a-z])\\1{2,}");
  private static final Set<String> WITH_A_PAIR =
      Tokenizer.setOf(
          "good food wood cool shoo too need see off well sell hello follow sorry brr hmm");

  /** Verbs that are met without their "g", or with an old ending: "sellin", "knowest". */
  private static final Pattern ODD_ENDING =
      Pattern.compile(
          "(sell|buy|gett|bring|fetch|wait|walk|talk|work|look|feel|com|happen|carry|head|play|eat|hav"
              + "|stay|bother|bugg|trail|tail|liv|cook|morn|even|noth|someth|anyth|freez|rain|starv)in"
              + "|(know|sell|think|need|want|dwell|cost|stand|keep|work|feel|ask|say|call)e(?:st|th)");

  private static final Map<String, String> SLIPS = slips();

  private SpellingCorrector() {}

  /** Returns the word that was meant, which is mostly the word itself. */
  static String mend(String token) {
    // "Stoppp" has one "p", but "helllo" and "gooood" keep a pair.
    String word = DRAWN_OUT.matcher(token).replaceAll(run -> keepsPair(token, run) ? "$1$1" : "$1");
    Matcher odd = ODD_ENDING.matcher(word);
    if (odd.matches()) {
      return odd.group(1) != null ? word + "g" : odd.group(2);
    }
    return SLIPS.getOrDefault(word, word);
  }

  private static boolean keepsPair(String token, MatchResult run) {
    return WITH_A_PAIR.contains(token.substring(0, run.start() + 2) + token.substring(run.end()));
  }

  /** Two letters swapped, the last one doubled, or an inner one lost from a longer word. */
  private static Map<String, String> slips() {
    Map<String, String> slips = new HashMap<>();
    for (String word : WATCHED) {
      for (int at = 1; at < word.length(); at++) {
        String head = word.substring(0, at - 1);
        slips.putIfAbsent(
            head + word.charAt(at) + word.charAt(at - 1) + word.substring(at + 1), word);
        if (word.length() > 4 && at > 1) {
          slips.putIfAbsent(head + word.substring(at), word);
        }
      }
      slips.putIfAbsent(word + word.charAt(word.length() - 1), word);
    }
    WATCHED.forEach(slips::remove);
    REAL.forEach(slips::remove);
    return Map.copyOf(slips);
  }
}
