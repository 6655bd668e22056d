package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.internal.text.ChatAbbreviations;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/**
 * A capability's name and then its aliases, as tokens. There may be hundreds, so they are spelt out
 * and indexed once, and not for each line.
 */
public final class CapabilityPhrases {
  private final List<List<String>> written;
  private final List<List<String>> speltOut;
  private final Set<String> words = new HashSet<>();

  /** The phrases that start with one word, by their indexes. */
  private record Start(String word, BitSet phrases) {}

  private final List<Start> starts;

  /** The first letter of each start, in one string because that is quick to search. */
  private final String initials;

  public CapabilityPhrases(List<List<String>> written) {
    this.written = written;
    speltOut =
        written.stream().map(ChatAbbreviations::expand).map(List::copyOf).distinct().toList();
    Map<String, Start> byWord = new LinkedHashMap<>();
    for (int i = 0; i < speltOut.size(); i++) {
      words.addAll(speltOut.get(i));
      byWord
          .computeIfAbsent(speltOut.get(i).get(0), word -> new Start(word, new BitSet()))
          .phrases()
          .set(i);
    }
    starts = List.copyOf(byWord.values());
    initials =
        starts.stream().map(start -> start.word().substring(0, 1)).collect(Collectors.joining());
  }

  List<List<String>> written() {
    return written;
  }

  Set<String> words() {
    return words;
  }

  /**
   * Returns the spelt-out phrases whose first word is in the clause, in their declared order.
   *
   * @param isForm whether a word that was said stands for a word with the same first letter
   */
  public List<List<String>> startingIn(List<String> clause, BiPredicate<String, String> isForm) {
    BitSet found = new BitSet();
    for (String said : clause) {
      char initial = said.charAt(0);
      for (int at = initials.indexOf(initial); at >= 0; at = initials.indexOf(initial, at + 1)) {
        if (isForm.test(said, starts.get(at).word())) {
          found.or(starts.get(at).phrases());
        }
      }
    }
    return found.isEmpty() ? List.of() : found.stream().mapToObj(speltOut::get).toList();
  }
}
