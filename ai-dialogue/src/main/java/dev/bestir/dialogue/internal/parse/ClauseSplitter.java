package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Cuts a line into clauses at "then", "and", "if", "otherwise", "until" and punctuation. */
final class ClauseSplitter {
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

  /** Words that belong to the verb after them, and not to the condition before. */
  private static final Set<String> BEFORE_A_VERB =
      Tokenizer.setOf(
          "i we he she they you will would can could should must might to am going want need do not never please just");

  private static final Set<String> BEFORE_AN_ITEM = Tokenizer.setOf("a an some");

  private final ClauseReader reader;
  private final ArgumentReader names;

  /**
   * The conjunction or punctuation before a clause. If there are several in a row, the one that is
   * declared last here wins.
   */
  enum Link {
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
  record Clause(Link link, boolean opens, List<String> tokens) {}

  ClauseSplitter(ClauseReader reader, ArgumentReader names) {
    this.reader = reader;
    this.names = names;
  }

  Deque<Clause> split(List<String> tokens) throws RefusalException {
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
              && (NumberWords.joins(tokens, at)
                  || (tokens.get(at).equals("and")
                      && names.isInName(tokens.subList(at - 1, at + 2)))))) {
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
   * Adds a clause. It splits a condition from a deed that follows it with no comma, repeats the
   * verb for each item of a list, and rejoins anything else that was cut at "and".
   */
  private void add(Deque<Clause> clauses, Clause clause) throws RefusalException {
    Clause last = clauses.peekLast();
    List<String> tokens = clause.tokens();
    int deed = clause.link().isCondition() ? reader.firstDeed(tokens) : -1;
    if (deed > 0) {
      while (deed > 2 && BEFORE_A_VERB.contains(tokens.get(deed - 1))) {
        deed--;
      }
      clauses.add(new Clause(clause.link(), clause.opens(), tokens.subList(0, deed)));
      clauses.add(new Clause(Link.AND, false, tokens.subList(deed, tokens.size())));
      return;
    }
    // The "having" of "2 loaves and 3 logs we are having a party" is no question.
    boolean isCounted = NumberWords.read(tokens, 0) != null;
    List<String> point = isCounted ? TrailingReasons.cutOff(tokens, 2) : tokens;
    if (last == null || clause.link().compareTo(Link.THEN) > 0 || reader.namesCapability(point)) {
      clauses.add(clause);
      return;
    }
    boolean mayBeItem = clause.opens() || BEFORE_AN_ITEM.contains(tokens.get(0)) || isCounted;
    List<String> item = mayBeItem ? reader.withVerbOf(last.tokens(), point) : null;
    if (item != null) {
      clauses.add(new Clause(Link.THEN, true, item));
    } else if (clause.link() == Link.AND
        && clause.opens()
        && !VerbMood.isQuestion(tokens)
        && !VerbMood.isStatement(tokens)) {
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
}
