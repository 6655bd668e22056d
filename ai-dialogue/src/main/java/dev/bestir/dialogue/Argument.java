package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link Capability} must be told: a number, or one of the things that the actor
 * knows by name. Arguments are immutable constants, compared by identity.
 */
public final class Argument {
  final String name;
  final @Nullable Topic topic;
  final int least;
  final int most;
  final boolean required;
  final List<List<String>> cues;

  private Argument(
      String name,
      @Nullable Topic topic,
      int least,
      int most,
      boolean required,
      List<List<String>> cues) {
    if (StepsJson.RESERVED.contains(PlainText.identifier("argument", name))) {
      throw new IllegalArgumentException("An argument can't be called '" + name + "'");
    }
    if (least > most) {
      throw new IllegalArgumentException("The argument '" + name + "' has an empty range");
    }
    this.name = name;
    this.topic = topic;
    this.least = least;
    this.most = most;
    this.required = required;
    this.cues = cues;
  }

  /**
   * Returns a whole number, which is clamped to the range.
   *
   * @throws IllegalArgumentException if the range is empty, or the name isn't letters, digits and
   *     underscores
   */
  public static Argument number(String name, int least, int most) {
    return new Argument(name, null, least, most, true, List.of());
  }

  /**
   * Returns one of the topic's things, which is asked for by name.
   *
   * @throws IllegalArgumentException unless the name is letters, digits and underscores
   */
  public static Argument oneOf(String name, Topic topic) {
    return new Argument(name, requireNonNull(topic), 0, 0, true, List.of());
  }

  /** Returns an argument that may be left out. */
  public Argument optional() {
    return new Argument(name, topic, least, most, false, cues);
  }

  /** Returns an argument whose name the rules look for after one of these words, such as "from". */
  public Argument after(String... words) {
    return new Argument(name, topic, least, most, required, PlainText.phrases(List.of(words)));
  }

  @Override
  public String toString() {
    return name;
  }
}
