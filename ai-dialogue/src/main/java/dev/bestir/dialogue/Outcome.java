package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.text.PlainData;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.engine.Order;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came of a {@link Request}, with a sentence for the actor to say, which may be empty. The
 * model reads that sentence too. Immutable.
 */
public final class Outcome {
  final @Nullable Order order;
  private final boolean refused;
  private final boolean yes;
  private final String text;
  private final Map<String, Object> data;

  private Outcome(boolean refused, boolean yes, @Nullable Order order, String text) {
    this(refused, yes, order, text, Map.of());
  }

  private Outcome(
      boolean refused, boolean yes, @Nullable Order order, String text, Map<String, Object> data) {
    this.data = data;
    this.refused = refused;
    this.yes = yes;
    this.order = order;
    this.text = PlainText.clean(text);
  }

  /** It is done already. */
  public static Outcome done(String text) {
    return answer(true, text);
  }

  /** A question's answer, whose yes or no decides a workflow's condition. */
  public static Outcome answer(boolean yes, String text) {
    return new Outcome(false, yes, null, text);
  }

  /**
   * The actor is to be given this order, and a workflow goes on once it has been carried out. Not
   * for a question.
   */
  public static Outcome order(Order order, String text) {
    return new Outcome(false, true, requireNonNull(order), text);
  }

  /** Nothing was done, for this reason. */
  public static Outcome refused(String why) {
    return new Outcome(true, false, null, why);
  }

  /**
   * Returns this outcome with structured data. A model that asked the question before deciding gets
   * it as JSON in its next round. The NPC never says it.
   *
   * @throws IllegalArgumentException unless it is strings, booleans, finite numbers, lists and
   *     maps: at most 200 values and 4,000 characters, nested 4 deep
   */
  public Outcome withData(Map<String, ?> values) {
    return new Outcome(refused, yes, order, text, PlainData.copyOf(values));
  }

  /** Returns the structured data, which may be empty. */
  public Map<String, Object> data() {
    return data;
  }

  /** Returns whether it was refused. */
  public boolean isRefused() {
    return refused;
  }

  /** Returns false for a refusal, or an answer of no. */
  public boolean isYes() {
    return yes;
  }

  /** Returns the sentence. */
  public String words() {
    return text;
  }

  @Override
  public String toString() {
    return refused ? "refused: " + text : text;
  }
}
