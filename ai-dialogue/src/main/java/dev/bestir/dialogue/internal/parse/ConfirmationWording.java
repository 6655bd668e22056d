package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a deed into the NPC's words, for "Do you want me to ...?". */
final class ConfirmationWording {
  /** The only unread words that are retold from a clause that has strange ones too. */
  private static final Set<String> JOINERS = Tokenizer.setOf("me us to the from by at with");

  /** A phrase that starts with one of these can't follow "do you want me to". */
  private static final Set<String> NOT_COMMANDS =
      Tokenizer.setOf(
          "i need want will would do can shall how fancy off over up this you we let back"
              + " home with after here are care feel time on out closer bit little a");

  private static final Map<String, String> TURNED_ROUND =
      Map.of(
          "me", "you", "my", "your", "your", "my", "you", "me", "us", "you", "yourself", "myself");

  private ConfirmationWording() {}

  /** Retells only the words that were read, so that the player agrees to what would be done. */
  static String of(ClauseReading reading, List<String> tokens) {
    List<String> unused = reading.unused();
    if (NOT_COMMANDS.contains(tokens.get(reading.start()))) {
      return String.join(
          " ",
          Stream.concat(
                  Stream.of(Phrasing.spoken(reading.capability().name())),
                  reading.capability().arguments().stream()
                      .sorted(Comparator.comparing(argument -> argument.topic() != null))
                      .map(argument -> reading.arguments().get(argument.name()))
                      .filter(Objects::nonNull))
              .toList());
    }
    int end = unused.lastIndexOf("") + 1;
    boolean isPlain = unused.subList(reading.start(), end).stream().allMatch(FillerWords::isFiller);
    return IntStream.range(reading.start(), end)
        .filter(at -> isPlain || unused.get(at).isEmpty() || JOINERS.contains(unused.get(at)))
        .filter(
            at ->
                FillerWords.isFiller(unused.get(at))
                    && !AmbiguityCheck.QUALIFYING_WORDS.contains(unused.get(at)))
        .mapToObj(at -> TURNED_ROUND.getOrDefault(tokens.get(at), tokens.get(at)))
        .collect(Collectors.joining(" "));
  }
}
