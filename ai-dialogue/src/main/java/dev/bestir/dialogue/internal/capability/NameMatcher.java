package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/**
 * Matches what a player typed against the names that an actor knows, forgiving plurals, partial
 * names and typos.
 */
public final class NameMatcher {
  public static final int NO_MATCH = Integer.MAX_VALUE;
  private static final int TYPO_COST = 2;
  private static final int PARTIAL_COST = 5;
  private static final Set<String> ARTICLES = Tokenizer.setOf("the a an some my your our");
  private static final DamerauLevenshteinDistance EDITS = new DamerauLevenshteinDistance(2);

  private NameMatcher() {}

  /** Returns the things that fit the words best: none, the one, or several that fit equally. */
  static List<KnownName> closest(String said, List<KnownName> known) {
    List<String> tokens = withoutArticle(Tokenizer.wordTokens(said));
    Map<Long, KnownName> best = new LinkedHashMap<>();
    int least = NO_MATCH - 1;
    for (KnownName each : known) {
      int distance = distance(tokens, withoutArticle(Tokenizer.wordTokens(each.name())));
      if (distance < least) {
        best.clear();
        least = distance;
      }
      if (distance == least) {
        best.putIfAbsent(each.value(), each);
      }
    }
    return List.copyOf(best.values());
  }

  public static List<String> withoutArticle(List<String> tokens) {
    return tokens.size() > 1 && ARTICLES.contains(tokens.get(0))
        ? tokens.subList(1, tokens.size())
        : tokens;
  }

  /**
   * Returns a lower number for a better match: the same tokens, then a plural, then part of the
   * name, then a typo.
   */
  public static int distance(List<String> said, List<String> name) {
    if (said.isEmpty() || said.size() > name.size()) {
      return !said.isEmpty() && isSpacedOtherwise(said, name) ? 1 : NO_MATCH;
    }
    if (said.size() < name.size() && isSpacedOtherwise(said, name)) {
      return 1;
    }

    int total = said.size() == name.size() ? 0 : PARTIAL_COST;
    int next = 0;
    for (String word : said) {
      while (next < name.size() && distance(word, name.get(next)) == NO_MATCH) {
        next++;
      }
      if (next == name.size()) {
        return NO_MATCH;
      }
      int distance = distance(word, name.get(next++));
      // A short word, misspelt, is too little to stand for a longer name: "eat" isn't "east post".
      if (distance > 1 && said.size() == 1 && name.size() > 1 && word.length() < 4) {
        return NO_MATCH;
      }
      total += distance;
    }
    return said.size() == name.size() || said.stream().anyMatch(NameMatcher::isDistinctive)
        ? total
        : NO_MATCH;
  }

  /** A number alone never matches part of a name, or the id 12 would select "house 12". */
  private static boolean isDistinctive(String word) {
    return word.length() > 2
        && NumberWords.digitsOf(word) == null
        && !ARTICLES.contains(word)
        && !word.equals("and");
  }

  public static int distance(String said, String name) {
    if (said.equals(name)) {
      return 0;
    }
    if (Math.abs(said.length() - name.length()) > 2 || hasDigit(said) || hasDigit(name)) {
      return NO_MATCH;
    }
    if (singular(said).equals(singular(name))) {
      return 1;
    }
    int longer = Math.max(said.length(), name.length());
    // A short word must start with the right letter: "food" is not a typo for "wood".
    if (longer < 4 || (longer < 6 && said.charAt(0) != name.charAt(0))) {
      return NO_MATCH;
    }
    // One wrong letter in a short word usually makes another word: "hell" is not "hill".
    if (longer < 6 && said.length() == name.length() && !hasSameLetters(said, name)) {
      return NO_MATCH;
    }
    int allowed = longer < 8 ? 1 : 2;
    int edits = EDITS.apply(said, name);
    return edits >= 0 && edits <= allowed ? PARTIAL_COST + TYPO_COST * edits : NO_MATCH;
  }

  private static String singular(String word) {
    if (word.length() > 4 && word.endsWith("ies")) {
      return word.substring(0, word.length() - 3) + "y";
    }
    if (word.length() > 4 && word.endsWith("ves")) {
      return word.substring(0, word.length() - 3) + "f";
    }
    return word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  private static boolean hasSameLetters(String one, String other) {
    char[] ones = one.toCharArray();
    char[] others = other.toCharArray();
    Arrays.sort(ones);
    Arrays.sort(others);
    return Arrays.equals(ones, others);
  }

  /** Returns whether they differ only in their spaces, as "wood shed" and "woodshed" do. */
  private static boolean isSpacedOtherwise(List<String> said, List<String> name) {
    return !name.isEmpty()
        && said.get(0).regionMatches(0, name.get(0), 0, 1)
        && String.join("", said).equals(String.join("", name));
  }

  private static boolean hasDigit(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (Character.isDigit(word.charAt(i))) {
        return true;
      }
    }
    return false;
  }
}
