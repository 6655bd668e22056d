package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import java.util.List;
import java.util.Map;

/**
 * A clause, read as a use of one capability.
 *
 * @param phrase the indexes of the words that name the capability
 * @param recognised the points for the known names that were found: 3 each, or 2 with a typo
 * @param missing how many required arguments have no known name or number
 * @param unused the clause, with "" for each word that this reading accounts for
 */
record ClauseReading(
    CapabilitySpec capability,
    List<Integer> phrase,
    Map<String, String> arguments,
    int recognised,
    int missing,
    List<String> unused) {

  int start() {
    return phrase.get(0);
  }

  int end() {
    return phrase.get(phrase.size() - 1) + 1;
  }

  boolean isComplete() {
    return missing == 0;
  }

  /** Returns whether it found words for a name, whether or not the name is known. */
  boolean namesSomething() {
    return capability.arguments().stream()
        .anyMatch(argument -> argument.topic() != null && arguments.containsKey(argument.name()));
  }

  boolean hasAmount() {
    return capability.arguments().stream()
        .anyMatch(argument -> argument.topic() == null && arguments.containsKey(argument.name()));
  }

  /** Returns more for a reading that accounts for more of the clause. */
  int score() {
    return 2 * phrase.size() + recognised - 3 * missing;
  }

  /** Returns the words after the start of the phrase that mean something and weren't read. */
  List<String> leftOver() {
    return unused.subList(start(), unused.size()).stream()
        .filter(word -> !FillerWords.isHarmless(word))
        .toList();
  }
}
