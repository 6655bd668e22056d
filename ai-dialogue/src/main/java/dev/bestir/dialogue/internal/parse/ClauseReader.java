package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.NameMatcher;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a capability in one clause, by its name or an alias, and the words for each of its
 * arguments.
 */
final class ClauseReader {
  private static final Set<String> NEGATIONS =
      Tokenizer.setOf("no not dont doesnt never isnt arent hasnt havent");
  private static final Set<String> COURTESIES =
      Tokenizer.setOf("you can could would will please like dont mind possible");
  private static final Set<String> FILLERS =
      Tokenizer.setOf(
          "a an the some any me us my your i you it them one more of to for by at in on from with near over there here is are do does"
              + " can could would will please now again back up and lets let keep least than game no not left still just");
  private static final int LONGEST_NAME = 4;

  private final List<CapabilitySpec> capabilities;
  private final Request parties;
  private final Map<TopicSpec, List<List<String>>> names = new HashMap<>();

  /** What earlier clauses named, for "if there is bread, bring me some". */
  private final Map<TopicSpec, String> mentioned = new HashMap<>();

  private record Verb(CapabilitySpec capability, int at, int length) {}

  private record Reading(Verb verb, Map<String, String> arguments, int recognised, int missing) {}

  ClauseReader(List<CapabilitySpec> capabilities, Request parties) {
    this.capabilities = capabilities;
    this.parties = parties;
  }

  void forgetMentions() {
    mentioned.clear();
  }

  boolean namesCapability(List<String> tokens) {
    return !verbs(tokens).isEmpty();
  }

  /** Returns whether a condition is only "if you don't mind". */
  boolean isCourtesy(List<String> tokens) {
    return COURTESIES.containsAll(tokens);
  }

  /** Returns where the first deed starts, ignoring the first two tokens, or -1. */
  int firstDeed(List<String> tokens) {
    return verbs(tokens).stream()
        .filter(verb -> !verb.capability().isQuestion() && verb.at() > 1)
        .mapToInt(Verb::at)
        .min()
        .orElse(-1);
  }

  /** Returns null for a clause that names no capability, or that negates a deed. */
  RequestStep.@Nullable Call call(List<String> tokens) {
    Reading best = best(verbs(tokens), tokens);
    return best == null
            || (!best.verb().capability().isQuestion()
                && !Collections.disjoint(tokens.subList(0, best.verb().at()), NEGATIONS))
        ? null
        : take(best, false);
  }

  RequestStep.Call condition(List<String> tokens, boolean negated) throws RefusalException {
    Reading best =
        best(
            verbs(tokens).stream().filter(verb -> verb.capability().isQuestion()).toList(), tokens);
    if (best == null) {
      throw new RefusalException("I can't tell whether '" + String.join(" ", tokens) + "'.");
    }
    boolean denied =
        tokens.stream()
            .anyMatch(
                word -> NEGATIONS.contains(word) || word.equals("fewer") || word.equals("less"));
    return take(best, negated != denied);
  }

  private RequestStep.Call take(Reading reading, boolean negated) {
    CapabilitySpec capability = reading.verb().capability();
    for (ArgumentSpec argument : capability.arguments()) {
      String said = reading.arguments().get(argument.name());
      if (argument.topic() != null && said != null) {
        mentioned.put(argument.topic(), said);
      }
    }
    return new RequestStep.Call(capability.name(), reading.arguments(), negated);
  }

  private @Nullable Reading best(List<Verb> verbs, List<String> tokens) {
    return verbs.stream()
        .map(verb -> read(verb, tokens))
        .min(
            Comparator.comparingInt((Reading reading) -> -reading.recognised())
                .thenComparingInt(Reading::missing)
                .thenComparingInt(reading -> reading.verb().at())
                .thenComparingInt(reading -> -reading.verb().length()))
        .orElse(null);
  }

  private List<Verb> verbs(List<String> tokens) {
    List<Verb> verbs = new ArrayList<>();
    for (CapabilitySpec capability : capabilities) {
      for (List<String> phrase : capability.phrases()) {
        IntStream.rangeClosed(0, tokens.size() - phrase.size())
            .filter(
                at ->
                    IntStream.range(0, phrase.size())
                        .allMatch(i -> isForm(tokens.get(at + i), phrase.get(i))))
            .findFirst()
            .ifPresent(at -> verbs.add(new Verb(capability, at, phrase.size())));
      }
    }
    return verbs;
  }

  /** Forgives "-ing", and a typo inside a long word. */
  private static boolean isForm(String said, String verb) {
    if (said.equals(verb)) {
      return true;
    }
    if (said.endsWith("ing")) {
      String stem = said.substring(0, said.length() - 3);
      return verb.equals(stem)
          || verb.equals(stem + "e")
          || stem.equals(verb + verb.charAt(verb.length() - 1));
    }
    return verb.length() >= 5
        && said.charAt(0) == verb.charAt(0)
        && NameMatcher.distance(said, verb) != NameMatcher.NO_MATCH;
  }

  private Reading read(Verb verb, List<String> tokens) {
    List<ArgumentSpec> arguments = verb.capability().arguments();
    List<String> rest = new ArrayList<>(tokens);
    Collections.fill(rest.subList(verb.at(), verb.at() + verb.length()), "");
    Map<String, String> found = new LinkedHashMap<>();
    int recognised = 0;
    // Those whose cue is there go first, so that "from the mill to the barn" is told apart.
    Comparator<ArgumentSpec> byCue =
        Comparator.comparingInt(
            each -> afterCue(each, tokens) >= 0 ? 0 : each.cues().isEmpty() ? 1 : 2);
    for (ArgumentSpec argument : arguments.stream().sorted(byCue).toList()) {
      String name =
          argument.topic() == null
              ? null
              : takeName(argument.topic(), rest, afterCue(argument, tokens));
      if (argument.topic() != null && name != null) {
        found.put(argument.name(), name);
        recognised +=
            distanceToNearestName(Tokenizer.wordTokens(name), argument.topic()) <= 1 ? 3 : 2;
      }
    }
    for (ArgumentSpec argument : arguments) {
      String said =
          argument.topic() == null
              ? takeNumber(rest)
              : found.containsKey(argument.name()) || argument.cues().isEmpty()
                  ? null
                  : takeUnknown(rest, afterCue(argument, tokens));
      if (said != null) {
        found.put(argument.name(), said);
      }
    }
    int missing = 0;
    for (ArgumentSpec argument : arguments) {
      if (!found.containsKey(argument.name())
          && (argument.required() || (argument.topic() != null && arguments.size() == 1))) {
        missing += argument.required() ? 1 : 0;
        String said =
            argument.topic() == null ? null : takeUnknown(rest, verb.at() + verb.length());
        said =
            said == null && argument.topic() != null && argument.required()
                ? mentioned.get(argument.topic())
                : said;
        if (said != null) {
          found.put(argument.name(), said);
        }
      }
    }
    return new Reading(verb, found, recognised, missing);
  }

  /** Returns where the words after the argument's cue start, or -1. */
  private static int afterCue(ArgumentSpec argument, List<String> tokens) {
    return argument.cues().stream()
        .filter(cue -> Collections.lastIndexOfSubList(tokens, cue) >= 0)
        .mapToInt(cue -> Collections.lastIndexOfSubList(tokens, cue) + cue.size())
        .max()
        .orElse(-1);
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
    return namesIn(topic).stream()
        .mapToInt(name -> NameMatcher.distance(tokens, name))
        .min()
        .orElse(NameMatcher.NO_MATCH);
  }

  /** Returns whether the words are part of a name, as the "and" in "noughts and crosses" is. */
  boolean isInName(List<String> tokens) {
    return capabilities.stream()
        .flatMap(capability -> capability.arguments().stream())
        .anyMatch(
            argument ->
                argument.topic() != null
                    && namesIn(argument.topic()).stream()
                        .anyMatch(name -> Collections.indexOfSubList(name, tokens) >= 0));
  }

  /** Takes the longest run of words that fits a known name, and of those the closest. */
  private @Nullable String takeName(TopicSpec topic, List<String> rest, int from) {
    for (int length = LONGEST_NAME; length > 0; length--) {
      List<String> closest = null;
      int least = NameMatcher.NO_MATCH;
      for (int at = Math.max(from, 0); at + length <= rest.size(); at++) {
        List<String> run = rest.subList(at, at + length);
        int distance = run.contains("") ? NameMatcher.NO_MATCH : distanceToNearestName(run, topic);
        if (distance < least && (distance == 0 || !FILLERS.containsAll(run))) {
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

  /** Takes the first words that mean something, so that the refusal can quote them. */
  private static @Nullable String takeUnknown(List<String> rest, int from) {
    int start = from < 0 ? rest.size() : from;
    while (start < rest.size() && isFiller(rest.get(start))) {
      start++;
    }
    int end = start;
    while (end < rest.size() && !isFiller(rest.get(end))) {
      end++;
    }
    return end == start ? null : takeAll(rest.subList(start, end));
  }

  private static boolean isFiller(String word) {
    return word.isEmpty() || FILLERS.contains(word);
  }

  private static String takeAll(List<String> run) {
    String taken = PlainText.cleanName(String.join(" ", run));
    Collections.fill(run, "");
    return taken;
  }

  private static @Nullable String takeNumber(List<String> rest) {
    for (int at = 0; at < rest.size(); at++) {
      String digits = NumberWords.digitsOf(rest.get(at));
      if (digits != null) {
        rest.set(at, "");
        boolean above = at >= 2 && rest.subList(at - 2, at).equals(List.of("more", "than"));
        return above ? Double.toString(Double.parseDouble(digits) + 1) : digits;
      }
    }
    return null;
  }
}
