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
final class MainPoint {
  private static final Set<String> ASKING =
      Tokenizer.setOf("who what when where why how which whether tell");
  private static final Set<String> WISHING = Tokenizer.setOf("i need");

  /** A clause that was read as a call. */
  record Point(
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

    boolean hasAmount() {
      return reading.capability().arguments().stream()
          .anyMatch(
              argument ->
                  argument.topic() == null && call.arguments().containsKey(argument.name()));
    }
  }

  private MainPoint() {}

  /** Returns the points that aren't said only for the sake of another. There is at least one. */
  static List<Point> of(List<Point> points) {
    List<Point> kept = new ArrayList<>(points);
    for (int at = kept.size() - 1; at >= 0; at--) {
      Point point = kept.get(at);
      boolean isInSeries =
          point.isJoined() || (at + 1 < kept.size() && kept.get(at + 1).isJoined());
      if (kept.stream()
          .anyMatch(
              other ->
                  !other.equals(point)
                      && other.reading().isComplete()
                      && givesWay(point, other, isInSeries))) {
        kept.remove(at);
      }
    }
    return kept;
  }

  private static boolean givesWay(Point point, Point other, boolean isInSeries) {
    if (point.call().name().equals(other.call().name())
        && point.clause().link() != Link.THEN
        && other.clause().link() != Link.THEN
        && addsNothing(point, other)) {
      return true;
    }
    if (!point.isDeed()) {
      boolean isAsked =
          point.queried() || point.asksOpenly() || VerbMood.isQuestion(point.clause().tokens());
      boolean isCourtesy =
          !point.asksOpenly()
              && point.call().arguments().isEmpty()
              && !isInSeries
              && (other.isDeed() || other.asksOpenly());
      return (!isAsked && !(isInSeries && !VerbMood.isStatement(point.clause().tokens())))
          || isCourtesy
          || (!point.reading().isComplete() && !isInSeries);
    }
    if (isInSeries) {
      return false;
    }
    if (point.isWish()) {
      boolean isOtherAsked =
          other.isDeed()
              ? !other.isWish() || other.hasAmount()
              : other.queried() || other.asksOpenly();
      boolean isAboutTheSame =
          other.isDeed()
              ? point.call().name().equals(other.call().name())
                  && !other.isWish()
                  && other.reading().recognised() == 0
              : !other.call().arguments().isEmpty();
      return !point.reading().isComplete()
          || (isOtherAsked && (!point.hasAmount() || isAboutTheSame));
    }
    // "Go on", "move!"
    return !point.reading().isComplete() && point.call().arguments().isEmpty();
  }

  /** "Wait by the well, stay there" asks one thing twice. */
  private static boolean addsNothing(Point point, Point other) {
    return point.call().arguments().entrySet().stream()
            .allMatch(
                argument ->
                    argument
                        .getValue()
                        .equals(
                            other
                                .call()
                                .arguments()
                                .getOrDefault(argument.getKey(), TopicSpec.ASKER_NAME)))
        && (other.isSure() || !point.isSure());
  }
}
