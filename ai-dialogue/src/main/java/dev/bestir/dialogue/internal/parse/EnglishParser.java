package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads English without a model; the manual calls this "the rules". It cuts a line into clauses at
 * "then", "and", "if", "otherwise", "until" and punctuation, has a {@link ClauseReader} find a
 * capability in each, and nests them. What it makes is trusted no more than a model's reply.
 */
public final class EnglishParser {
  private static final Pattern TIME_LIMIT =
      Pattern.compile("\\b(?:within|give up after) (\\w+) (second|minute|hour)s?\\b");
  private static final Map<String, Link> LINKS =
      Map.ofEntries(
          Map.entry(",", Link.AND),
          Map.entry(":", Link.AND),
          Map.entry("and", Link.AND),
          Map.entry("then", Link.THEN),
          Map.entry(".", Link.SENTENCE),
          Map.entry(";", Link.SENTENCE),
          Map.entry("!", Link.SENTENCE),
          Map.entry("?", Link.SENTENCE),
          Map.entry("if", Link.IF),
          Map.entry("unless", Link.UNLESS),
          Map.entry("else", Link.ELSE),
          Map.entry("otherwise", Link.ELSE),
          Map.entry("until", Link.UNTIL),
          Map.entry("till", Link.UNTIL));

  private final ClauseReader reader;

  /**
   * The conjunction or punctuation before a clause. If there are several in a row, the one that is
   * declared last here wins.
   */
  private enum Link {
    AND,
    THEN,
    SENTENCE,
    ELSE,
    IF,
    UNLESS,
    UNTIL;

    boolean isCondition() {
      return compareTo(IF) >= 0;
    }
  }

  /**
   * {@code opens} is true if the clause starts a new step, as "if that" does in "do this, then if
   * that" but not in "do this if that".
   */
  private record Clause(Link link, boolean opens, List<String> tokens) {}

  public EnglishParser(CapabilityCatalog catalog, Request parties) {
    this.reader = new ClauseReader(catalog.advertised(parties), parties);
  }

  /** Returns no steps for a line that asks for nothing. */
  public Intent read(String line) throws RefusalException {
    String text = String.join(" ", Tokenizer.tokens(line)).replaceAll("\\bif not ,", "otherwise");
    long seconds = 0;
    Matcher limit = TIME_LIMIT.matcher(text);
    if (limit.find()) {
      String digits = NumberWords.digitsOf(limit.group(1));
      int unit = limit.group(2).equals("second") ? 1 : limit.group(2).equals("minute") ? 60 : 3600;
      seconds = (long) ((digits == null ? 1 : Double.parseDouble(digits)) * unit);
      text = limit.replaceFirst("");
    }
    reader.forgetMentions();
    Deque<Clause> clauses = clauses(Tokenizer.tokens(text));
    boolean asks = clauses.stream().anyMatch(clause -> reader.namesCapability(clause.tokens()));
    List<RequestStep> steps = asks ? sequence(clauses, false) : List.of();
    return new Intent(List.of(), false, null, steps, seconds);
  }

  private Deque<Clause> clauses(List<String> tokens) {
    Deque<Clause> clauses = new ArrayDeque<>();
    Link link = Link.SENTENCE;
    boolean opens = true;
    int from = 0;
    for (int at = 0; at <= tokens.size(); at++) {
      Link next = at == tokens.size() ? Link.SENTENCE : LINKS.get(tokens.get(at));
      if (next == null
          || (next == Link.AND
              && at > 0
              && at + 1 < tokens.size()
              && reader.isInName(tokens.subList(at - 1, at + 2)))) {
        continue;
      }
      if (at > from) {
        add(clauses, new Clause(link, opens, tokens.subList(from, at)));
        link = Link.AND;
        opens = false;
      }
      if (link == Link.ELSE && next.isCondition()) {
        clauses.add(new Clause(link, opens, List.of()));
      }
      opens |=
          next == Link.THEN
              || next == Link.SENTENCE
              || next == Link.ELSE
              || (at < tokens.size() && tokens.get(at).equals("and"));
      link = next.compareTo(link) > 0 ? next : link;
      from = at + 1;
    }
    return clauses;
  }

  /**
   * Adds a clause. It rejoins a list that was cut at "and", such as "bread and logs", and splits a
   * condition from a deed that follows it with no comma.
   */
  private void add(Deque<Clause> clauses, Clause clause) {
    Clause last = clauses.peekLast();
    List<String> tokens = clause.tokens();
    int deed = clause.link().isCondition() ? reader.firstDeed(tokens) : -1;
    if (deed > 0) {
      clauses.add(new Clause(clause.link(), clause.opens(), tokens.subList(0, deed)));
      clauses.add(new Clause(Link.AND, false, tokens.subList(deed, tokens.size())));
    } else if (last != null
        && clause.link() == Link.AND
        && clause.opens()
        && !reader.namesCapability(tokens)) {
      clauses.removeLast();
      clauses.add(
          new Clause(
              last.link(),
              last.opens(),
              Stream.of(last.tokens(), List.of("and"), tokens).flatMap(List::stream).toList()));
    } else {
      clauses.add(clause);
    }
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
        addCall(clause, steps);
      }
    }
    return steps;
  }

  private void addCall(Clause clause, List<RequestStep> steps) throws RefusalException {
    RequestStep.Call call = reader.call(clause.tokens());
    // "What are you doing, and why?" asks one thing twice.
    if (call != null
        && !(call.arguments().isEmpty() && clause.link() != Link.THEN && steps.contains(call))) {
      steps.add(call);
    } else if (call == null
        && clause.link() == Link.THEN
        && !reader.namesCapability(clause.tokens())) {
      throw new RefusalException(
          "I don't know how to '" + String.join(" ", clause.tokens()) + "'.");
    }
  }

  private void addConditional(Clause clause, Deque<Clause> clauses, List<RequestStep> steps)
      throws RefusalException {
    if (reader.isCourtesy(clause.tokens())) {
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
