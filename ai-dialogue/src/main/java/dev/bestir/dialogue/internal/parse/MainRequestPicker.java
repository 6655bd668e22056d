package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.parse.ClauseSplitter.Clause;
import dev.bestir.dialogue.internal.parse.ClauseSplitter.Link;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Picks what a line asks for from what it says on the way. In "I need coins, sell five logs" the
 * wish is a reason, and in "are you busy? go to the mill" the question is a courtesy.
 */
final class MainRequestPicker {
  private static final Set<String> ASKING =
      Tokenizer.setOf("who what when where why how which whether tell");
  private static final Set<String> NOT_KNOWING = Tokenizer.setOf("idea clue forgot forgotten");
  private static final Set<String> WISHING = Tokenizer.setOf("i need");

  /** A clause that was read as a call. */
  record Candidate(
      Clause clause,
      boolean queried,
      RequestStep.Call call,
      ClauseReading reading,
      String deed,
      boolean isSure) {
    boolean isDeed() {
      return !deed.isEmpty();
    }

    boolean isWish() {
      return isDeed() && WISHING.contains(clause.tokens().get(reading.start()));
    }

    /** Returns whether "and" or "then" ties it to the clause before. */
    boolean isJoined() {
      return clause.link() == Link.THEN || (clause.link() == Link.AND && clause.opens());
    }

    boolean asksOpenly() {
      return !Collections.disjoint(clause.tokens(), ASKING);
    }
  }

  private MainRequestPicker() {}

  /**
   * Returns the candidates that aren't said only for the sake of another. There is at least one.
   */
  static List<Candidate> pick(List<Candidate> candidates) {
    List<Candidate> kept = new ArrayList<>(candidates);
    for (int at = kept.size() - 1; at >= 0; at--) {
      Candidate candidate = kept.get(at);
      boolean isInSeries =
          candidate.isJoined() || (at + 1 < kept.size() && kept.get(at + 1).isJoined());
      if (kept.stream()
          .anyMatch(
              other ->
                  !other.equals(candidate)
                      && other.reading().isComplete()
                      && givesWay(candidate, other, isInSeries))) {
        kept.remove(at);
      }
    }
    return kept;
  }

  private static boolean givesWay(Candidate candidate, Candidate other, boolean isInSeries) {
    if (candidate.call().name().equals(other.call().name())
        && candidate.clause().link() != Link.THEN
        && other.clause().link() != Link.THEN
        && addsNothing(candidate, other)) {
      return true;
    }
    if (!candidate.isDeed()) {
      boolean isAsked =
          candidate.queried()
              || candidate.asksOpenly()
              || VerbMood.isQuestion(candidate.clause().tokens());
      boolean isCourtesy =
          !candidate.asksOpenly()
              && candidate.call().arguments().isEmpty()
              && !isInSeries
              && (other.isDeed() || other.asksOpenly());
      // "No idea where the mill is, take me there."
      boolean isReason =
          other.isDeed()
              && !candidate.queried()
              && !Collections.disjoint(candidate.clause().tokens(), NOT_KNOWING);
      return isReason
          || (!isAsked && !(isInSeries && !VerbMood.isStatement(candidate.clause().tokens())))
          || isCourtesy
          || (!candidate.reading().isComplete() && !isInSeries);
    }
    if (isInSeries) {
      return false;
    }
    if (candidate.isWish()) {
      boolean isOtherAsked =
          other.isDeed()
              ? !other.isWish() || other.reading().hasAmount()
              : other.queried() || other.asksOpenly();
      boolean isAboutTheSame =
          other.isDeed()
              ? candidate.call().name().equals(other.call().name())
                  && !other.isWish()
                  && other.reading().recognised() == 0
              : !other.call().arguments().isEmpty();
      return !candidate.reading().isComplete()
          || (isOtherAsked && (!candidate.reading().hasAmount() || isAboutTheSame));
    }
    // "Go on", "move!"
    return !candidate.reading().isComplete() && candidate.call().arguments().isEmpty();
  }

  /** "Wait by the well, stay there" asks one thing twice. */
  private static boolean addsNothing(Candidate candidate, Candidate other) {
    return candidate.call().arguments().entrySet().stream()
            .allMatch(
                argument ->
                    argument
                        .getValue()
                        .equals(
                            other
                                .call()
                                .arguments()
                                .getOrDefault(argument.getKey(), TopicSpec.ASKER_NAME)))
        && (other.isSure() || !candidate.isSure());
  }
}
