package dev.bestir.dialogue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what words mean among the names that an actor knows. */
final class NameMatcher {
  static final int NO_MATCH = Integer.MAX_VALUE;
  private static final int TYPO = 2;
  private static final int PART = 5;
  private static final Set<String> ARTICLES = PlainText.setOf("the a an some my your our");
  private static final DamerauLevenshteinDistance EDITS = new DamerauLevenshteinDistance(2);

  private NameMatcher() {}

  /** Returns the things that fit the words best: none, the one, or several that fit equally. */
  static List<Topic.Known> closest(String said, List<Topic.Known> known) {
    List<String> words = bare(PlainText.words(said));
    Map<Long, Topic.Known> best = new LinkedHashMap<>();
    int least = NO_MATCH - 1;
    for (Topic.Known each : known) {
      int distance = distance(words, bare(PlainText.words(each.name())));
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

  static List<String> bare(List<String> words) {
    return words.size() > 1 && ARTICLES.contains(words.get(0))
        ? words.subList(1, words.size())
        : words;
  }

  /** Ranks the same words first, then a plural, then part of the name, then a slip in either. */
  static int distance(List<String> said, List<String> name) {
    if (said.isEmpty() || said.size() > name.size()) {
      return !said.isEmpty() && String.join("", said).equals(String.join("", name)) ? 1 : NO_MATCH;
    }
    if (said.size() < name.size() && String.join("", said).equals(String.join("", name))) {
      return 1;
    }
    if (said.size() < name.size() && said.stream().noneMatch(NameMatcher::isTelling)) {
      return NO_MATCH;
    }
    int total = said.size() == name.size() ? 0 : PART;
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
    return total;
  }

  /** A number alone is never part of a name, or an id would do for "house 12". */
  private static boolean isTelling(String word) {
    return word.length() > 2
        && PlainText.number(word) == null
        && !ARTICLES.contains(word)
        && !word.equals("and");
  }

  static int distance(String said, String name) {
    if (said.equals(name)) {
      return 0;
    }
    if (Stream.of(said, name).anyMatch(word -> word.chars().anyMatch(Character::isDigit))) {
      return NO_MATCH;
    }
    if (singular(said).equals(singular(name))) {
      return 1;
    }
    int longer = Math.max(said.length(), name.length());
    // "Food" is no slip for "wood".
    if (longer < 4 || (longer < 6 && said.charAt(0) != name.charAt(0))) {
      return NO_MATCH;
    }
    int allowed = longer < 8 ? 1 : 2;
    int edits = EDITS.apply(said, name);
    return edits >= 0 && edits <= allowed ? PART + TYPO * edits : NO_MATCH;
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
}
