package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what one clause asks for. A deed needs its verb to be in the {@linkplain VerbMood#ORDER
 * mood of an order}, and nothing after it that might change the sense. A question changes nothing,
 * so its phrase may stand anywhere.
 */
final class ClauseReader {
  private static final Set<String> DENIALS = Tokenizer.setOf("no not never fewer less");

  private static final Set<String> QUESTION_WORDS =
      Tokenizer.setOf("who what when where why how which");
  private static final Set<String> AUXILIARIES = Tokenizer.setOf("has have is are got");

  enum Kind {
    /** It asks for the call. */
    REQUEST,
    /** It may ask for the call. */
    UNSURE,
    /** It asks the NPC not to do the call. */
    FORBIDS,
    /** It speaks of a deed without asking for it. */
    REMARK,
    NOTHING
  }

  /**
   * What a clause comes to.
   *
   * @param deed the deed as the NPC would put it, such as "bring you 3 logs", or "" for a question
   */
  record Meaning(
      Kind kind, RequestStep.@Nullable Call call, String deed, @Nullable ClauseReading reading) {}

  private final PhraseFinder phrases;
  private final ArgumentReader arguments;
  private final AmbiguityCheck ambiguity;

  ClauseReader(PhraseFinder phrases, ArgumentReader arguments) {
    this.phrases = phrases;
    this.arguments = arguments;
    this.ambiguity = new AmbiguityCheck(arguments);
  }

  boolean namesCapability(List<String> tokens) {
    return !phrases.find(tokens).isEmpty();
  }

  /** Returns where the first deed starts, ignoring the first two tokens, or -1. */
  int firstDeed(List<String> tokens) {
    return phrases.find(tokens).stream()
        .filter(mention -> !mention.capability().isQuestion() && mention.start() > 1)
        .mapToInt(PhraseFinder.Mention::start)
        .min()
        .orElse(-1);
  }

  /**
   * Returns what the clause comes to.
   *
   * @param queried whether a question mark follows it
   * @param asksLeave whether the line had a "can I", which has since become "I want to"
   */
  Meaning read(List<String> tokens, boolean queried, boolean asksLeave) {
    List<PhraseFinder.Mention> mentions = phrases.find(tokens);
    ClauseReading question = question(mentions, tokens);
    ClauseReading order = deed(mentions, tokens, VerbMood.ORDER);
    if (order != null && !(question != null && outweighs(question, order, tokens))) {

      return meaning(
          ambiguity.isDoubtful(order)
                  || AmbiguityCheck.mayBeEnquiry(order, tokens, queried, asksLeave)
              ? Kind.UNSURE
              : Kind.REQUEST,
          order,
          tokens);
    }
    ClauseReading forbidden = deed(mentions, tokens, VerbMood.NEGATED);
    if (forbidden != null && (question == null || Collections.disjoint(tokens, QUESTION_WORDS))) {
      // "Don't follow strangers" forbids nothing that the NPC could be doing.
      boolean isOfOtherThings = !forbidden.isComplete() && forbidden.namesSomething();
      return meaning(isOfOtherThings ? Kind.REMARK : Kind.FORBIDS, forbidden, tokens);
    }
    ClauseReading unclear = deed(mentions, tokens, VerbMood.UNCLEAR);
    boolean mayBeDeed = unclear != null && unclear.isComplete();
    if (question != null
        && (order != null || isAsked(question, tokens, queried))
        && !(mayBeDeed && question.score() <= 2 && !queried)) {
      return meaning(Kind.REQUEST, question, tokens);
    }
    if (unclear != null && mayBeDeed) {
      return meaning(Kind.UNSURE, unclear, tokens);
    }
    boolean namesDeed = mentions.stream().anyMatch(mention -> !mention.capability().isQuestion());
    return new Meaning(namesDeed ? Kind.REMARK : Kind.NOTHING, null, "", null);
  }

  RequestStep.Call condition(List<String> tokens, boolean negated) throws RefusalException {
    ClauseReading best = question(phrases.find(tokens), tokens);
    if (best == null) {
      throw new RefusalException("I can't tell whether '" + String.join(" ", tokens) + "'.");
    }
    return call(best, negated == Collections.disjoint(tokens, DENIALS));
  }

  /**
   * Returns the next item of a list, such as "a loaf", behind the verb of the order before it. It
   * returns null if the words are no such item.
   */
  @Nullable List<String> withVerbOf(List<String> earlier, List<String> item)
      throws RefusalException {
    ClauseReading first = deed(phrases.find(earlier), earlier, VerbMood.ORDER);
    if (first == null || first.recognised() == 0) {
      return null;
    }
    List<String> tokens = new ArrayList<>(earlier.subList(0, first.end()));
    tokens.addAll(item);
    ClauseReading second = arguments.read(first.capability(), first.phrase(), tokens);
    if (!second.isComplete() || second.recognised() == 0 || ambiguity.isDoubtful(second)) {
      return null;
    }
    if (!optionalNames(first).equals(optionalNames(second))) {
      // In "a log and a loaf to Ada", Ada may be meant for one or for both.
      throw new RefusalException("Ask me for those one at a time.");
    }
    return tokens;
  }

  private static List<String> optionalNames(ClauseReading reading) {
    return reading.capability().arguments().stream()
        .filter(argument -> argument.topic() != null && !argument.required())
        .map(argument -> reading.arguments().getOrDefault(argument.name(), TopicSpec.ASKER_NAME))
        .toList();
  }

  private @Nullable ClauseReading deed(
      List<PhraseFinder.Mention> mentions, List<String> tokens, VerbMood mood) {
    return best(
        mentions.stream()
            .filter(mention -> !mention.capability().isQuestion() && mention.mood(tokens) == mood)
            .map(
                mention ->
                    arguments.read(
                        mention.capability(),
                        mention.positions(),
                        TrailingReasons.cutOff(tokens, mention.end()))));
  }

  /** All of a question's phrases count together, so "how much ... cost" beats "how much". */
  private @Nullable ClauseReading question(
      List<PhraseFinder.Mention> mentions, List<String> tokens) {
    Map<CapabilitySpec, TreeSet<Integer>> words = new LinkedHashMap<>();
    for (PhraseFinder.Mention mention : mentions) {
      if (mention.capability().isQuestion()) {
        words
            .computeIfAbsent(mention.capability(), key -> new TreeSet<>())
            .addAll(mention.positions());
      }
    }
    List<ClauseReading> readings =
        words.entrySet().stream()
            .map(each -> arguments.read(each.getKey(), List.copyOf(each.getValue()), tokens))
            .toList();
    // The "news" of "do you have news?" is another question, and not an unknown thing.
    List<String> lastWords =
        readings.stream()
            .filter(ClauseReading::isComplete)
            .map(reading -> tokens.get(reading.end() - 1))
            .toList();
    return best(
        readings.stream()
            .filter(
                reading ->
                    reading.isComplete()
                        || Collections.disjoint(reading.arguments().values(), lastWords)));
  }

  private static @Nullable ClauseReading best(Stream<ClauseReading> readings) {
    return readings
        .min(
            Comparator.comparingInt((ClauseReading reading) -> -reading.score())
                .thenComparingInt(reading -> reading.leftOver().size())
                .thenComparingInt(
                    reading -> reading.isComplete() ? -reading.arguments().size() : 0))
        .orElse(null);
  }

  /** "Give me the time" and "get the price of bread" are questions. */
  private static boolean outweighs(
      ClauseReading question, ClauseReading order, List<String> tokens) {
    if (order.isComplete()
        && question.phrase().stream()
            .map(tokens::get)
            .allMatch(word -> FillerWords.isHarmless(word) && !QUESTION_WORDS.contains(word))) {
      // The "any" of "get me any bread" asks nothing.
      return false;
    }
    return question.isComplete()
        && (!order.isComplete()
            || question.score() > order.score() + 1
            || (question.score() >= order.score() - 1
                && question.phrase().stream()
                    .allMatch(
                        at -> at < order.unused().size() && !order.unused().get(at).isEmpty())));
  }

  /** One word in passing, such as the "home" of "I'm going home", asks nothing. */
  private static boolean isAsked(ClauseReading question, List<String> tokens, boolean queried) {
    String first = tokens.get(question.start());
    if (QUESTION_WORDS.contains(first)) {
      return true;
    }
    boolean isTelling = question.phrase().size() > 1 || question.recognised() > 0;
    if (VerbMood.isStatement(tokens) && !queried) {
      return question.isComplete() && isTelling;
    }
    return (question.isComplete()
            && (isTelling || queried || VerbMood.isQuestion(tokens) || isBare(question)))
        || question.phrase().size() > 2
        || (!AUXILIARIES.contains(first)
            && VerbMood.of(tokens, question.start()) == VerbMood.ORDER
            && (question.isComplete() || tokens.size() <= 3));
  }

  private static boolean isBare(ClauseReading question) {
    return question.unused().stream().filter(word -> !FillerWords.isHarmless(word)).count() <= 1
        && !question.unused().contains("for");
  }

  private Meaning meaning(Kind kind, ClauseReading reading, List<String> tokens) {
    return new Meaning(
        kind,
        call(reading, false),
        reading.capability().isQuestion() ? "" : ConfirmationWording.of(reading, tokens),
        reading);
  }

  private RequestStep.Call call(ClauseReading reading, boolean negated) {
    arguments.noteMentions(reading);
    return new RequestStep.Call(reading.capability().name(), reading.arguments(), negated);
  }
}
