package dev.bestir.dialogue.internal.parse;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.KnownName;
import dev.bestir.dialogue.internal.capability.NameMatcher;
import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.text.TimeWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the words for each of a capability's arguments in a clause. */
final class ArgumentReader {
  private static final int LONGEST_NAME = 4;

  private final List<CapabilitySpec> capabilities;
  private final Request parties;
  private final Map<TopicSpec, List<List<String>>> names = new HashMap<>();

  /**
   * A clause is read for several capabilities, which compare the same words with the same names.
   */
  private final Map<TopicSpec, Map<List<String>, Integer>> distances = new HashMap<>();

  /** What earlier clauses named, for "if there is bread, bring me some". */
  private final Map<TopicSpec, String> mentioned = new LinkedHashMap<>();

  private final PronounResolver pronouns = new PronounResolver();

  ArgumentReader(List<CapabilitySpec> capabilities, Request parties) {
    this.capabilities = capabilities;
    this.parties = parties;
  }

  void startLine(List<List<String>> clauses) {
    mentioned.clear();
    pronouns.startLine(clauses);
  }

  /** Notes a clause that has been read, whatever it came to. */
  void noteClause(List<String> tokens) {
    pronouns.noteRead(tokens);
  }

  void noteMentions(ClauseReading reading) {
    for (ArgumentSpec argument : reading.capability().arguments()) {
      String said = reading.arguments().get(argument.name());
      if (argument.topic() != null && said != null) {
        mentioned.put(argument.topic(), said);
      }
    }
  }

  /** Reads the words that aren't in the phrase. A deed's arguments come after its verb. */
  ClauseReading read(CapabilitySpec capability, List<Integer> phrase, List<String> tokens) {
    List<ArgumentSpec> arguments = capability.arguments();
    List<String> rest = new ArrayList<>(tokens);
    phrase.forEach(at -> rest.set(at, ""));
    if (!capability.isQuestion()) {
      Collections.fill(rest.subList(0, phrase.get(0)), "");
    }
    Map<String, String> found = new LinkedHashMap<>();
    int recognised = 0;
    // Those whose cue is there go first, so that "from the mill to the barn" is told apart.
    Comparator<ArgumentSpec> byCue =
        Comparator.comparingInt(
            each -> afterCue(each, tokens, phrase) >= 0 ? 0 : each.cues().isEmpty() ? 1 : 2);
    for (ArgumentSpec argument : arguments.stream().sorted(byCue).toList()) {
      TopicSpec topic = argument.topic();
      String name =
          topic == null ? null : takeName(topic, rest, afterCue(argument, tokens, phrase));
      if (topic != null && name != null) {
        found.put(argument.name(), name);
        takeSynonym(topic, name, rest);
        recognised += distanceToNearestName(Tokenizer.wordTokens(name), topic) <= 1 ? 3 : 2;
      }
    }
    for (ArgumentSpec argument : arguments) {
      String said =
          argument.topic() == null
              ? AmountReader.take(rest, tokens, !capability.isQuestion() && recognised > 0)
              : found.containsKey(argument.name())
                  ? null
                  : takeUnknown(rest, afterCue(argument, tokens, phrase));
      if (said != null) {
        found.put(argument.name(), said);
      }
    }
    int missing = 0;
    for (ArgumentSpec argument : arguments) {
      TopicSpec topic = argument.topic();
      if (!found.containsKey(argument.name())
          && (argument.required() || (topic != null && arguments.size() == 1))) {
        String unknown = topic == null ? null : takeUnknown(rest, phrase.get(0));
        String said =
            unknown == null && topic != null
                ? referredTo(capability, argument, tokens, found)
                : unknown;
        missing += said == null ? (argument.required() ? 1 : 0) : unknown == null ? 0 : 1;
        if (said != null) {
          found.put(argument.name(), said);
        }
      }
    }
    if (capability.isQuestion() && !found.isEmpty() && arguments.size() > 1) {
      // "What of the logs in the shed? How many are left?"
      for (ArgumentSpec argument : arguments) {
        TopicSpec topic = argument.topic();
        if (topic != null && recognised == 0 && mentioned.isEmpty()) {
          found.computeIfAbsent(argument.name(), name -> nameElsewhere(topic));
        }
      }
    }
    return new ClauseReading(capability, phrase, found, recognised, missing, rest);
  }

  /**
   * Returns where the words after the argument's cue start, or -1. The "to" of "want to" is none,
   * nor is the "at" of "at least".
   */
  private static int afterCue(ArgumentSpec argument, List<String> tokens, List<Integer> phrase) {
    int after = -1;
    for (List<String> cue : argument.cues()) {
      int at = Collections.lastIndexOfSubList(tokens, cue);
      int end = at + cue.size();
      if (at >= phrase.get(0)
          && !phrase.contains(end)
          && !(end < tokens.size() && tokens.get(end).equals("least"))) {
        after = Math.max(after, end);
      }
    }
    return after;
  }

  private List<List<String>> namesIn(TopicSpec topic) {
    return names.computeIfAbsent(
        topic,
        key ->
            key.knownTo(parties).stream()
                .map(each -> NameMatcher.withoutArticle(Tokenizer.wordTokens(each.name())))
                .toList());
  }

  private int distanceToNearestName(List<String> tokens, TopicSpec topic) {
    return distances
        .computeIfAbsent(topic, key -> new HashMap<>())
        .computeIfAbsent(
            List.copyOf(tokens),
            run ->
                namesIn(topic).stream()
                    .mapToInt(name -> NameMatcher.distance(run, name))
                    .min()
                    .orElse(NameMatcher.NO_MATCH));
  }

  /** Returns whether the words are part of a name, as the "and" in "noughts and crosses" is. */
  boolean isInName(List<String> tokens) {
    return topics()
        .flatMap(topic -> namesIn(topic).stream())
        .anyMatch(name -> Collections.indexOfSubList(name, tokens) >= 0);
  }

  /** Takes the longest run of words that fits a known name, and of those the closest. */
  private @Nullable String takeName(TopicSpec topic, List<String> rest, int from) {
    for (int length = LONGEST_NAME; length > 0; length--) {
      List<String> closest = null;
      int least = NameMatcher.NO_MATCH;
      for (int at = Math.max(from, 0); at + length <= rest.size(); at++) {
        List<String> run = rest.subList(at, at + length);
        int distance = run.contains("") ? NameMatcher.NO_MATCH : distanceToNearestName(run, topic);
        // In "2 loaves for 5 coins" the loaves are meant, though "coins" fits a name better.
        if (distance < least
            && (closest == null || !AmountReader.AFTER_PRICE.containsAll(run))
            && (distance == 0 || !run.stream().allMatch(FillerWords::isHarmless))
            && !isCount(run, rest, at)) {
          least = distance;
          closest = run;
        }
      }
      if (closest != null) {
        return takeAll(closest);
      }
    }
    return null;
  }

  /** Takes the other half of "loaves of bread", which names one thing twice. */
  private void takeSynonym(TopicSpec topic, String name, List<String> rest) {
    int of = rest.indexOf("of");
    if (of < 1
        || of + 1 == rest.size()
        || rest.get(of - 1).isEmpty() == rest.get(of + 1).isEmpty()) {
      return;
    }
    int at = rest.get(of - 1).isEmpty() ? of + 1 : of - 1;
    List<String> other = rest.subList(at, at + 1);
    if (!Collections.disjoint(
        meanings(topic, Tokenizer.wordTokens(name)), meanings(topic, other))) {
      takeAll(other);
    }
  }

  private List<Long> meanings(TopicSpec topic, List<String> words) {
    return topic.knownTo(parties).stream()
        .filter(known -> NameMatcher.distance(words, Tokenizer.wordTokens(known.name())) <= 1)
        .map(KnownName::value)
        .toList();
  }

  /** Takes the first words that mean something, so that the refusal can quote them. */
  private static @Nullable String takeUnknown(List<String> rest, int from) {
    int start = from < 0 ? rest.size() : from;
    while (start < rest.size() && FillerWords.isHarmless(rest.get(start))) {
      start++;
    }
    int end = start;
    while (end < rest.size() && !FillerWords.isHarmless(rest.get(end))) {
      end++;
    }
    return end == start ? null : takeAll(rest.subList(start, end));
  }

  private static String takeAll(List<String> run) {
    String taken = PlainText.cleanName(String.join(" ", run));
    Collections.fill(run, "");
    return taken;
  }

  /** The 2 of "from the house 2 logs" may be a name's, but not one that a unit follows. */
  private static boolean isCount(List<String> run, List<String> rest, int at) {
    return run.size() > 1 && TimeWords.read(rest, at + run.size() - 1) != null;
  }

  /** Returns what the rest of the line names for the argument, and adds the amount of it. */
  private @Nullable String referredTo(
      CapabilitySpec capability,
      ArgumentSpec argument,
      List<String> tokens,
      Map<String, String> found) {
    TopicSpec topic = requireNonNull(argument.topic());
    String said = argument.required() ? lastMention(topic) : null;
    if (said == null
        && (PronounResolver.hasPronoun(tokens, capability, argument)
            || (argument.required() && (capability.isQuestion() || !found.isEmpty())))) {
      said = nameElsewhere(topic);
    }
    String amount = said == null ? null : pronouns.amount(tokens, said);
    if (amount != null) {
      capability.arguments().stream()
          .filter(each -> each.topic() == null)
          .limit(1)
          .forEach(each -> found.putIfAbsent(each.name(), amount));
    }
    return said;
  }

  private @Nullable String nameElsewhere(TopicSpec topic) {
    return pronouns.name(
        clause -> {
          String name = takeName(topic, clause, 0);
          return name != null && distanceToNearestName(Tokenizer.wordTokens(name), topic) <= 1
              ? name
              : null;
        });
  }

  /** Returns whether any of the words is a name that some capability takes. */
  boolean hasName(List<String> words) {
    return topics()
        .anyMatch(
            topic ->
                words.stream()
                    .anyMatch(
                        word ->
                            !FillerWords.isHarmless(word)
                                && distanceToNearestName(List.of(word), topic) <= 1));
  }

  private Stream<TopicSpec> topics() {
    return capabilities.stream()
        .flatMap(capability -> capability.arguments().stream())
        .map(ArgumentSpec::topic)
        .filter(Objects::nonNull)
        .distinct();
  }

  /** Returns what an earlier clause named of this topic, or of another that shares the name. */
  private @Nullable String lastMention(TopicSpec topic) {
    return mentioned.containsKey(topic)
        ? mentioned.get(topic)
        : mentioned.values().stream()
            .filter(said -> distanceToNearestName(Tokenizer.wordTokens(said), topic) <= 1)
            .findFirst()
            .orElse(null);
  }
}
