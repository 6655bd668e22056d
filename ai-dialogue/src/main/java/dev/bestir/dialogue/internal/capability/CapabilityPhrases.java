package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.internal.text.ChatAbbreviations;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A capability's name and then its aliases, as tokens. There may be hundreds, so they are made
 * ready for the parser once, and not for each line.
 *
 * @param words every word of the phrases that are spelt out
 */
public record CapabilityPhrases(
    List<List<String>> written, List<List<String>> speltOut, Set<String> words) {
  public static CapabilityPhrases of(List<List<String>> written) {
    List<List<String>> speltOut =
        written.stream().map(ChatAbbreviations::expand).map(List::copyOf).toList();
    return new CapabilityPhrases(
        written,
        speltOut,
        speltOut.stream().flatMap(List::stream).collect(Collectors.toUnmodifiableSet()));
  }
}
