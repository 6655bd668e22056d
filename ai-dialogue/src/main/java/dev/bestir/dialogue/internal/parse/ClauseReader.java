package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.NameMatcher;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what one clause asks for. A deed needs its verb to be in the {@linkplain VerbMood#ORDER
 * mood of an order}, and nothing after it that might change the sense. A question changes nothing,
 * so its phrase may stand anywhere.
 */
final class ClauseReader {
  private static final Set<String> DENIALS = Tokenizer.setOf("no not never fewer less");

  /** Words that put a deed off, turn it round, or show that the clause is about something else. */
  private static final Set<String> DOUBTS =
      Tokenizer.setOf(
          "not no never without except but away rid neither nor or later tomorrow tonight yesterday someday"
              + " sometime when whenever after before once was were is did how what where why who whether"
              + " means said says dawn dusk noon midnight morning evening night");

  /** Words that may go unread, because the deed is the same without them. */
  private static final Set<String> HARMLESS =
      Tokenizer.setOf(
          "piece pieces unit units fresh nice good kindly straight directly closer close nearer");

  /** The only unread words that are retold from a clause that has strange ones too. */
  private static final Set<String> JOINERS = Tokenizer.setOf("me us to the from by at with");

  private static final Set<String> ENQUIRING = Tokenizer.setOf("will would do");
  private static final Set<String> SOME = Tokenizer.setOf("a an some");

  /** What follows one of these gives a reason, and isn't part of the request. */
  private static final Set<String> REASONS = Tokenizer.setOf("because cause since so i as");

  private static final Set<String> QUESTION_WORDS =
      Tokenizer.setOf("who what when where why how which");
  private static final Set<String> AUXILIARIES = Tokenizer.setOf("has have is are got");

  /** A phrase that starts with one of these can't follow "do you want me to". */
  private static final Set<String> NOT_COMMANDS =
      Tokenizer.setOf("i need want will would do can shall how fancy off over up");

  private static final Map<String, String> TURNED_ROUND =
      Map.of(
          "me", "you", "my", "your", "your", "my", "you", "me", "us", "you", "yourself", "myself");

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
  record Meaning(Kind kind, RequestStep.@Nullable Call call, String deed) {}

  private final PhraseFinder phrases;
  private final ArgumentReader arguments;

  ClauseReader(List<CapabilitySpec> capabilities, ArgumentReader arguments) {
    this.phrases = new PhraseFinder(capabilities);
    this.arguments = arguments;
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
    if (order != null && !(question != null && outweighs(question, order))) {

      return meaning(
          isDoubtful(order) || mayBeEnquiry(order, tokens, queried, asksLeave)
              ? Kind.UNSURE
              : Kind.REQUEST,
          order,
          tokens);
    }
    ClauseReading forbidden = deed(mentions, tokens, VerbMood.NEGATED);
    if (forbidden != null && (question == null || Collections.disjoint(tokens, QUESTION_WORDS))) {
      return meaning(Kind.FORBIDS, forbidden, tokens);
    }
    if (question != null && (order != null || isAsked(question, tokens))) {
      return meaning(Kind.REQUEST, question, tokens);
    }
    ClauseReading unclear = deed(mentions, tokens, VerbMood.UNCLEAR);
    if (unclear != null && unclear.isComplete()) {
      return meaning(Kind.UNSURE, unclear, tokens);
    }
    boolean namesDeed = mentions.stream().anyMatch(mention -> !mention.capability().isQuestion());
    return new Meaning(namesDeed ? Kind.REMARK : Kind.NOTHING, null, "");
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
    List<String> tokens =
        new ArrayList<>(earlier.subList(0, first.phrase().get(first.phrase().size() - 1) + 1));
    tokens.addAll(item);
    ClauseReading second = arguments.read(first.capability(), first.phrase(), tokens);
    if (!second.isComplete() || second.recognised() == 0 || !second.leftOver().isEmpty()) {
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
                        withoutReason(tokens, mention))));
  }

  private static List<String> withoutReason(List<String> tokens, PhraseFinder.Mention mention) {
    int end = mention.positions().get(mention.positions().size() - 1) + 1;
    while (end < tokens.size() && !REASONS.contains(tokens.get(end))) {
      end++;
    }
    return tokens.subList(0, end);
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
    return best(
        words.entrySet().stream()
            .map(each -> arguments.read(each.getKey(), List.copyOf(each.getValue()), tokens)));
  }

  private static @Nullable ClauseReading best(Stream<ClauseReading> readings) {
    return readings
        .min(
            Comparator.comparingInt((ClauseReading reading) -> -reading.score())
                .thenComparingInt(reading -> reading.leftOver().size()))
        .orElse(null);
  }

  /** "Give me the time" and "get the price of bread" are questions. */
  private static boolean outweighs(ClauseReading question, ClauseReading order) {
    return question.isComplete()
        && (!order.isComplete()
            || question.score() > order.score() + 1
            || question.phrase().stream()
                .allMatch(at -> at < order.unused().size() && !order.unused().get(at).isEmpty()));
  }

  /** One word in passing, such as the "home" of "I'm going home", asks nothing. */
  private static boolean isAsked(ClauseReading question, List<String> tokens) {
    String first = tokens.get(question.start());
    if (QUESTION_WORDS.contains(first)) {
      return true;
    }
    if (VerbMood.isStatement(tokens)) {
      return question.isComplete() && (question.phrase().size() > 1 || question.recognised() > 0);
    }
    return question.isComplete()
        || question.phrase().size() > 2
        || (!AUXILIARIES.contains(first)
            && VerbMood.of(tokens, question.start()) == VerbMood.ORDER);
  }

  /** Any word that wasn't read may be the point, as in "get a load of this bread". */
  private static boolean isDoubtful(ClauseReading order) {
    List<String> left = new ArrayList<>(order.leftOver());
    left.removeAll(Tokenizer.wordTokens(order.capability().description()));
    left.removeAll(HARMLESS);
    // A number may be named for its unit, as in "ten mugs of cider".
    order.capability().arguments().stream()
        .filter(argument -> argument.topic() == null)
        .forEach(unit -> left.removeIf(word -> NameMatcher.distance(word, unit.name()) <= 1));
    return !left.isEmpty() || !Collections.disjoint(order.unused(), DOUBTS);
  }

  /**
   * "Can I sell bread?" and "will you buy logs?" may only ask what is possible. They are orders
   * with a "please", or with an amount and no question mark.
   */
  private static boolean mayBeEnquiry(
      ClauseReading order, List<String> tokens, boolean queried, boolean asksLeave) {
    if (tokens.contains("please")) {
      return false;
    }
    List<ArgumentSpec> amounts =
        order.capability().arguments().stream()
            .filter(argument -> argument.topic() == null)
            .toList();
    boolean hasAmount =
        !Collections.disjoint(tokens, SOME)
            || amounts.stream().anyMatch(amount -> order.arguments().containsKey(amount.name()));
    boolean lacksAmount = !amounts.isEmpty() && !hasAmount;
    String first = tokens.get(order.start());
    if ((asksLeave && first.equals("i")) || (!amounts.isEmpty() && ENQUIRING.contains(first))) {
      return queried || lacksAmount;
    }
    // "Can you sell bread here?"
    if (lacksAmount
        && order.recognised() > 0
        && order.unused().contains("here")
        && VerbMood.isQuestion(tokens)) {
      return true;
    }
    return queried && order.phrase().equals(List.of(0)) && !VerbMood.asksOutright(tokens);
  }

  private Meaning meaning(Kind kind, ClauseReading reading, List<String> tokens) {
    return new Meaning(
        kind,
        call(reading, false),
        reading.capability().isQuestion() ? "" : retell(reading, tokens));
  }

  private RequestStep.Call call(ClauseReading reading, boolean negated) {
    arguments.noteMentions(reading);
    return new RequestStep.Call(reading.capability().name(), reading.arguments(), negated);
  }

  /** Retells only the words that were read, so that the player agrees to what would be done. */
  private static String retell(ClauseReading reading, List<String> tokens) {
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
    boolean isPlain =
        unused.subList(reading.start(), end).stream().allMatch(ArgumentReader::isFiller);
    return IntStream.range(reading.start(), end)
        .filter(at -> isPlain || unused.get(at).isEmpty() || JOINERS.contains(unused.get(at)))
        .filter(at -> ArgumentReader.isFiller(unused.get(at)) && !DOUBTS.contains(unused.get(at)))
        .mapToObj(at -> TURNED_ROUND.getOrDefault(tokens.get(at), tokens.get(at)))
        .collect(Collectors.joining(" "));
  }
}
