package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes lines that an NPC would understand, from its capabilities' examples. */
public final class Suggestions {
  /** An example with its names filled in, and how many of them the player had used. */
  private record Filled(String line, int echoes) {}

  private Suggestions() {}

  /** Returns the examples, those first that name something in the player's line. */
  public static List<String> after(String line, List<CapabilitySpec> offered, Request parties) {
    List<String> words = Tokenizer.wordTokens(line);
    List<Filled> examples = new ArrayList<>();
    for (CapabilitySpec capability : offered) {
      Filled filled = capability.example().isEmpty() ? null : fill(capability, words, parties);
      if (filled != null) {
        examples.add(filled);
      }
    }
    // With nothing to go by, the line picks where the list starts, so that suggestions vary.
    if (examples.stream().allMatch(filled -> filled.echoes() == 0)) {
      Collections.rotate(examples, line.hashCode() & 0xFFFF);
    }
    examples.sort(Comparator.comparingInt(filled -> -filled.echoes()));
    return examples.stream().map(filled -> '"' + filled.line() + '"').toList();
  }

  /** Returns null if the NPC knows no name for one of the example's arguments. */
  private static @Nullable Filled fill(
      CapabilitySpec capability, List<String> words, Request parties) {
    String line = capability.example();
    int echoes = 0;
    for (ArgumentSpec argument : capability.arguments()) {
      String slot = "{" + argument.name() + "}";
      TopicSpec topic = argument.topic();
      if (topic == null) {
        line =
            line.replace(
                slot, Integer.toString(Math.max(argument.least(), Math.min(2, argument.most()))));
      } else if (line.contains(slot)) {
        List<KnownName> known =
            topic.knownTo(parties).stream()
                .filter(each -> !each.name().equals(TopicSpec.ASKER_NAME))
                .toList();
        if (known.isEmpty()) {
          return null;
        }
        Optional<KnownName> used =
            known.stream()
                .filter(each -> isIn(words, Tokenizer.wordTokens(each.name())))
                .findFirst();
        echoes += used.isPresent() ? 1 : 0;
        // A thing's first name is its proper one.
        long value = used.orElse(known.get(0)).value();
        String name =
            known.stream().filter(each -> each.value() == value).findFirst().orElseThrow().name();
        line =
            (Character.isUpperCase(name.charAt(0)) ? line.replace("the " + slot, slot) : line)
                .replace(slot, name);
      }
    }
    return new Filled(line, echoes);
  }

  private static boolean isIn(List<String> words, List<String> name) {
    return !name.isEmpty()
        && (Collections.indexOfSubList(words, name) >= 0
            || (name.size() == 1 && words.contains(name.get(0) + "s")));
  }
}
