package dev.bestir.dialogue.internal.parse;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.parse.ClauseReader.Kind;
import dev.bestir.dialogue.internal.parse.ClauseReader.Meaning;
import dev.bestir.dialogue.internal.parse.ClauseSplitter.Clause;
import dev.bestir.dialogue.internal.parse.ClauseSplitter.Link;
import dev.bestir.dialogue.internal.parse.MainRequestPicker.Candidate;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.ChatAbbreviations;
import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.TimeWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads English without a model; the manual calls this "the rules". It has a line cut into clauses,
 * has a {@link ClauseReader} say what each asks for, and nests them. What it makes is trusted no
 * more than a model's reply.
 */
public final class EnglishParser {
  private static final Set<String> COURTESIES =
      Tokenizer.setOf("you can could would will please like want do not mind possible be so kind");

  /** A clause that asks for nothing, but takes back, puts off or only quotes those around it. */
  private static final Pattern QUALIFIER =
      Pattern.compile(
          "(?:(?:but|actually|or|oh|wait|maybe) )*(?:not|not (?!the|to|a|me).*|do not|do not do .*)"
              + "|(?:(?:but|only|maybe) )*(?:when|after|before|once|at|in|tomorrow|tonight|later"
              + "|next \\w+|some ?day|one day|yesterday|usually|normally|every)\\b.*"
              + "|(?:imagine|suppose|pretend|note to self|todo|but i (?:can|do) not)\\b.*|(?:but )?i will .* myself"
              + "|first (?!of all|things|off).*|\\w+ first"
              + "|(?:said|says) .*|.*\\b"
              + VerbMood.REPORTING
              + "(?<!i said)");

  private static final Pattern OUTCOME = Pattern.compile("(?:you|they) (?!can|may|are)\\w.*");
  private static final Pattern RETRACTION =
      Pattern.compile(
          "\\b(?:kidding|joking|jk|i mean|i meant|second thoughts?|scratch that)\\b"
              + "|\\w [,.!] (?:actually |oh )?(?:no|nah)(?: wait)?(?: \\W|$)");

  private static final Set<String> QUOTING = Tokenizer.setOf("said says say told tells asked");
  private static final Set<String> OPENS_A_LIST =
      Tokenizer.setOf(
          "will would to can could should might must always usually often every do did they people");
  private static final Set<String> TO_THE_LISTENER =
      Tokenizer.setOf("me us your yourself so here way");

  private static final Pattern ASKING_LEAVE =
      Pattern.compile("\\b(?:can|could|may|might) i\\b(?! please)");

  /**
   * More than fit in a line of ordinary words. Short forms and ligatures can expand to far more.
   */
  private static final int MOST_WORDS = 80;

  private final Map<String, List<String>> tidied = new HashMap<>();
  private final ArgumentReader arguments;
  private final ClauseReader reader;
  private final String ownName;

  private final List<Candidate> candidates = new ArrayList<>();
  private final List<RequestStep.Call> forbidden = new ArrayList<>();
  private List<Candidate> requests = List.of();
  private boolean unsure;
  private boolean asksLeave;
  private List<String> lineTokens = List.of();

  /** The clause before, in this sentence, if it asked for nothing. */
  private @Nullable Aside aside;

  private record Aside(Kind kind, List<String> tokens) {}

  public EnglishParser(CapabilityCatalog catalog, Request parties) {
    List<CapabilitySpec> offered = catalog.advertised(parties);
    arguments = new ArgumentReader(offered, parties);
    reader = new ClauseReader(new PhraseFinder(offered, catalog::isPhraseWord), arguments);
    ownName = parties.nameOf(parties.actor());
  }

  /** Returns no steps for a line that asks for nothing. */
  public ParsedLine read(String line) throws RefusalException {
    List<String> words = ChatAbbreviations.expand(Tokenizer.wordTokens(line));
    if (words.size() > MOST_WORDS) {
      throw new RefusalException("That is too much at once. Say it in fewer words.");
    }
    asksLeave = ASKING_LEAVE.matcher(String.join(" ", words)).find();
    return read(new ArrayList<>(tidy(line)));
  }

  private List<String> tidy(String line) {
    return tidied.computeIfAbsent(line, key -> LineTidier.tokens(key, ownName));
  }

  /** Returns whether the last line that was read had at most a bare verb, such as "go". */
  public boolean namedNothing() {
    return requests.stream()
        .allMatch(each -> !each.reading().isComplete() && each.call().arguments().isEmpty());
  }

  /** Returns the clear order that the last line stands for if it has no verb, or else null. */
  public @Nullable Intent readVerbless(String line) {
    String text = String.join(" ", tidy(line));
    for (String whole : VerblessOrders.completions(text)) {
      try {
        ParsedLine parsed = read(new ArrayList<>(Tokenizer.tokens(whole)));
        if (!requests.isEmpty()
            && parsed.toConfirm().isEmpty()
            && requests.stream()
                .allMatch(
                    each ->
                        each.isDeed()
                            && each.reading().isComplete()
                            && each.reading().recognised() >= 3)) {
          return parsed.intent();
        }
      } catch (RefusalException wrongGuess) {
        // The player never said these words, so is not told what is wrong with them.
      }
    }
    return null;
  }

  private ParsedLine read(List<String> tokens) throws RefusalException {
    long seconds = takeTimeLimit(tokens);
    arguments.startLine(List.of());
    candidates.clear();
    forbidden.clear();
    aside = null;

    lineTokens = List.copyOf(tokens);

    unsure = RETRACTION.matcher(String.join(" ", tokens)).find();
    Deque<Clause> clauses = new ClauseSplitter(reader, arguments).split(tokens);
    List<List<String>> all = clauses.stream().map(Clause::tokens).toList();
    arguments.startLine(all);
    boolean asks = clauses.stream().anyMatch(clause -> reader.namesCapability(clause.tokens()));
    List<RequestStep> steps = asks ? sequence(clauses, false) : List.of();
    List<Candidate> meant = candidates;
    if (steps.stream().allMatch(RequestStep.Call.class::isInstance)) {
      meant = MainRequestPicker.pick(candidates);
      steps = meant.stream().<RequestStep>map(Candidate::call).toList();
      List<List<String>> passedOver = new ArrayList<>(all);
      meant.forEach(each -> passedOver.remove(each.clause().tokens()));
      unsure |=
          new AmbiguityCheck(arguments)
              .mayBeAmended(meant.stream().map(Candidate::reading).toList(), passedOver);
    }
    requests = meant;
    unsure |= meant.stream().anyMatch(each -> !each.isSure());
    List<String> deeds = meant.stream().filter(Candidate::isDeed).map(Candidate::deed).toList();
    return new ParsedLine(
        new Intent(List.of(), false, null, steps, seconds),
        unsure ? String.join(", then ", deeds) : "",
        List.copyOf(forbidden));
  }

  /** Removes "within 2 minutes" or "give up after 2 minutes", and returns its seconds, or 0. */
  private static long takeTimeLimit(List<String> tokens) throws RefusalException {
    for (List<String> cue : List.of(List.of("within"), List.of("give", "up", "after"))) {
      int at = Collections.indexOfSubList(tokens, cue);
      if (at >= 0) {
        TimeWords.TimeSpan span = TimeWords.read(tokens, at + cue.size());
        if (span != null && span.seconds() >= 1) {
          tokens.subList(at, at + cue.size() + span.length()).clear();
          return (long) span.seconds();
        }
        if (span != null || NumberWords.read(tokens, at + cue.size()) != null) {
          throw new RefusalException(
              "I didn't catch how long I have. Say it as in 'within 2 minutes'.");
        }
      }
    }
    return 0;
  }

  /** Reads to the end, or within a branch to its "otherwise" or the end of the sentence. */
  private List<RequestStep> sequence(Deque<Clause> clauses, boolean inBranch)
      throws RefusalException {
    List<RequestStep> steps = new ArrayList<>();
    while (!clauses.isEmpty()) {
      Clause clause = clauses.element();
      Link link = clause.link();
      if (inBranch && (link == Link.ELSE || link == Link.SENTENCE)) {
        break;
      }
      clauses.remove();
      if (link == Link.ELSE) {
        throw new RefusalException("I heard an 'otherwise' with no 'if'.");
      } else if (link.isCondition()) {
        addConditional(clause, clauses, steps);
      } else {
        addCall(clause, clauses.isEmpty(), steps);
      }
    }
    return steps;
  }

  private boolean isQueried(List<String> clause, boolean isLast) {
    if (clause.isEmpty()) {
      return false;
    }
    return (isLast && lineTokens.get(lineTokens.size() - 1).equals("?"))
        || Collections.indexOfSubList(lineTokens, List.of(clause.get(clause.size() - 1), "?")) >= 0;
  }

  /** The question mark of "could you wait, and then follow me?" belongs to the "could you". */
  private boolean continuesRequest(Clause clause) {
    return clause.link() != Link.SENTENCE
        && candidates.stream()
            .anyMatch(each -> each.isDeed() && VerbMood.asksOutright(each.clause().tokens()));
  }

  private void addCall(Clause clause, boolean isLast, List<RequestStep> steps)
      throws RefusalException {
    boolean queried = isQueried(clause.tokens(), isLast);
    Meaning meaning = reader.read(clause.tokens(), queried && !continuesRequest(clause), asksLeave);
    arguments.noteClause(clause.tokens());
    RequestStep.Call call = meaning.call();
    Kind kind = meaning.deed().isEmpty() ? meaning.kind() : afterAside(clause, meaning.kind());
    if (call == null || kind == Kind.REMARK || kind == Kind.FORBIDS) {
      String words = String.join(" ", clause.tokens());
      if (kind == Kind.NOTHING && clause.link() == Link.THEN && aside == null && !steps.isEmpty()) {
        throw new RefusalException("I don't know how to '" + words + "'.");
      }
      if (call != null && kind == Kind.FORBIDS) {
        forbidden.add(call);
      }
      // "Go to the heath and you will die" warns.
      boolean isOutcome =
          clause.link() == Link.AND && clause.opens() && OUTCOME.matcher(words).matches();
      unsure |= isOutcome || QUALIFIER.matcher(words).matches();
      aside = new Aside(kind, clause.tokens());
      return;
    }
    aside = null;
    steps.add(call);
    candidates.add(
        new Candidate(
            clause,
            queried,
            call,
            requireNonNull(meaning.reading()),
            meaning.deed(),
            kind != Kind.UNSURE));
  }

  /**
   * In "I'll go home and eat", "eat" looks like an order, but has the mood of the clause before.
   */
  private Kind afterAside(Clause clause, Kind own) {
    if (aside == null
        || own == Kind.FORBIDS
        || clause.link() == Link.SENTENCE
        || VerbMood.asksOutright(clause.tokens())
        || VerbMood.isStatement(clause.tokens())) {
      return own;
    }
    return switch (aside.kind()) {
      case FORBIDS -> clause.opens() ? Kind.FORBIDS : own;
      case REMARK ->
          clause.opens()
              ? Kind.REMARK
              : mayContinue(aside.tokens(), clause.tokens()) ? Kind.UNSURE : own;
      default -> {
        boolean carriesOver =
            VerbMood.isQuestion(aside.tokens())
                ? clause.opens() && !VerbMood.asksOutright(aside.tokens())
                : clause.opens() && VerbMood.isStatement(aside.tokens());
        yield carriesOver ? Kind.UNSURE : own;
      }
    };
  }

  /** "I'll go home, eat" may be one list, but "I'll go home, follow me" can't be. */
  private static boolean mayContinue(List<String> remark, List<String> clause) {
    return !Collections.disjoint(remark, QUOTING)
        || (!Collections.disjoint(remark, OPENS_A_LIST)
            && Collections.disjoint(clause, TO_THE_LISTENER));
  }

  private void addConditional(Clause clause, Deque<Clause> clauses, List<RequestStep> steps)
      throws RefusalException {
    if (COURTESIES.containsAll(clause.tokens())) {
      return;
    }
    RequestStep.Call test = reader.condition(clause.tokens(), clause.link() == Link.UNLESS);
    boolean trails =
        !clause.opens()
            && !steps.isEmpty()
            && (clause.link() == Link.UNTIL
                || clauses.isEmpty()
                || clauses.element().link() != Link.AND
                || clauses.element().opens());
    List<RequestStep> body =
        trails ? List.of(steps.remove(steps.size() - 1)) : sequence(clauses, true);
    if (body.isEmpty()) {
      throw new RefusalException("I didn't catch what I'm to do in that case.");
    }
    if (clause.link() == Link.UNTIL) {
      steps.add(new RequestStep.Loop(body, test));
      return;
    }
    List<RequestStep> otherwise = List.of();
    if (!clauses.isEmpty() && clauses.element().link() == Link.ELSE) {
      List<String> tokens = clauses.remove().tokens();
      if (!tokens.isEmpty()) {
        clauses.addFirst(new Clause(Link.THEN, true, tokens));
      }
      otherwise = sequence(clauses, true);
    }
    steps.add(new RequestStep.Choice(test, body, otherwise));
  }
}
