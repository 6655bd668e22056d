package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.NameMatcher;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the capabilities' names and aliases in a clause. */
final class PhraseFinder {
  /** Words that may stand inside a phrase, as in "go back home". */
  private static final Set<String> ADVERBS =
      Tokenizer.setOf(
          "back over on along right straight just please really still ever even actually"
              + " exactly currently also all now yourself");

  private static final Set<String> WISHES = Tokenizer.setOf("need want like use");

  /** Everyday words that are one letter from another, and so are never taken for typos. */
  private static final Set<String> COMMON =
      Tokenizer.setOf(
          "were three tree sand wars ware thing think though through her hug sit not can"
              + " car mad hat fin bit star spar plan quit tim stat wit led fed red bred"
              + " form trial tried tired sale seal sell later");

  /** Each one is read in full, on the tick, so a line of "go go go" must not have ninety. */
  private static final int MOST_OCCURRENCES = 2;

  /** A phrase with a gap is looked for in all the rest of the clause, from each of its starts. */
  private static final int MOST_TRIES = 4;

  /**
   * One phrase in a clause.
   *
   * @param positions the index of each of its words
   * @param isParticiple whether its verb was in "-ing"
   */
  record Mention(CapabilitySpec capability, List<Integer> positions, boolean isParticiple) {
    int start() {
      return positions.get(0);
    }

    int end() {
      return positions.get(positions.size() - 1) + 1;
    }

    VerbMood mood(List<String> clause) {
      return isParticiple ? VerbMood.ofParticiple(clause, start()) : VerbMood.of(clause, start());
    }
  }

  private final List<CapabilitySpec> capabilities;
  private final Predicate<String> isPhraseWord;

  /** A clause is looked at several times, as it is split and read. */
  private final Map<List<String>, List<Mention>> found = new HashMap<>();

  PhraseFinder(List<CapabilitySpec> capabilities, Predicate<String> isPhraseWord) {
    this.capabilities = capabilities;
    this.isPhraseWord = isPhraseWord;
  }

  List<Mention> find(List<String> clause) {
    return found.computeIfAbsent(List.copyOf(clause), this::search);
  }

  private List<Mention> search(List<String> clause) {
    List<Mention> mentions = new ArrayList<>();
    for (CapabilitySpec capability : capabilities) {
      for (List<String> phrase : capability.wording().startingIn(clause, this::isForm)) {
        addMentions(capability, phrase, clause, mentions);
      }
    }
    return mentions;
  }

  private void addMentions(
      CapabilitySpec capability, List<String> phrase, List<String> clause, List<Mention> mentions) {
    String first = phrase.get(0);
    int limit = mentions.size() + MOST_OCCURRENCES;
    for (int at = 0, tries = 0;
        at < clause.size() && mentions.size() < limit && tries < MOST_TRIES;
        at++) {
      String said = clause.get(at);
      if (!isForm(said, first)) {
        continue;
      }
      tries++;
      List<Integer> positions = match(phrase, clause, at);
      if (!positions.isEmpty() && (capability.isQuestion() || !leadsToAVerb(clause, positions))) {
        mentions.add(
            new Mention(
                capability, positions, said.endsWith("ing") && said.length() > first.length()));
      }
    }
  }

  /** A word of one phrase is never a typo for that of another, as "head" would be for "heard". */
  private boolean isKnown(String word) {
    return COMMON.contains(word) || isPhraseWord.test(word);
  }

  /** "I need logs" asks for logs, but "I need to go" doesn't. */
  private static boolean leadsToAVerb(List<String> clause, List<Integer> positions) {
    int last = positions.get(positions.size() - 1);
    return WISHES.contains(clause.get(last))
        && last + 1 < clause.size()
        && (clause.get(last + 1).equals("to") || clause.get(last + 1).equals("you"));
  }

  private List<Integer> match(List<String> words, List<String> clause, int start) {
    List<Integer> positions = new ArrayList<>();
    int at = start;
    boolean inGap = false;
    for (String word : words) {
      if (word.equals(Tokenizer.GAP)) {
        inGap = true;
        continue;
      }
      while (at < clause.size()
          && !fits(clause, at, word)
          && (inGap || ADVERBS.contains(clause.get(at)))) {
        at++;
      }
      if (at == clause.size() || !fits(clause, at, word)) {
        return List.of();
      }
      positions.add(at++);
      inGap = false;
    }
    return positions;
  }

  /** "Sell us bread" is "sell me bread", but "let us" isn't "let me". */
  private boolean fits(List<String> clause, int at, String word) {
    return isForm(clause.get(at), word)
        || (word.equals("me") && clause.get(at).equals("us") && !clause.get(at - 1).equals("let"));
  }

  /** Forgives "-ing", a plural, and a typo inside a long word. The past tense is another word. */
  private boolean isForm(String said, String word) {
    if (said.equals(word)) {
      return true;
    }
    if (said.charAt(0) != word.charAt(0)) {
      return false;
    }
    if (said.endsWith("ing")) {
      String stem = said.substring(0, said.length() - 3);
      return word.equals(stem)
          || word.equals(stem + "e")
          || stem.equals(word + word.charAt(word.length() - 1));
    }
    if (word.length() == 4 && said.length() > 2) {
      return !isKnown(said) && isSlip(said, word);
    }
    return word.length() >= 5
        && !said.endsWith("ed")
        && !said.endsWith("er")
        && (!isKnown(said) || (said.startsWith(word) && said.equals(word + "s")))
        && NameMatcher.distance(said, word) != NameMatcher.NO_MATCH;
  }

  /** The typos that seldom turn a short word into another: "giv", "sel", "hed" and "wiat". */
  private static boolean isSlip(String said, String word) {
    return word.equals(said + "e")
        || word.equals(said + said.charAt(said.length() - 1))
        || word.replace("ea", "e").equals(said)
        || word.replace("ea", "ee").equals(said)
        || said.equals("" + word.charAt(0) + word.charAt(2) + word.charAt(1) + word.charAt(3))
        || said.equals(word.substring(0, 2) + word.charAt(3) + word.charAt(2));
  }
}
