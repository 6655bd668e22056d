package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link Capability} must be told: a number, or one of the things that the actor
 * knows by name. Arguments are immutable constants, compared by identity.
 */
public final class Argument {
  final ArgumentSpec spec;

  private Argument(
      String name,
      @Nullable TopicSpec topic,
      int least,
      int most,
      boolean required,
      List<List<String>> cues) {
    if (StepsJson.RESERVED.contains(PlainText.requireIdentifier("argument", name))) {
      throw new IllegalArgumentException("An argument can't be called '" + name + "'");
    }
    if (least > most) {
      throw new IllegalArgumentException("The argument '" + name + "' has an empty range");
    }
    this.spec = new ArgumentSpec(this, name, topic, least, most, required, cues);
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
    return new Argument(name, requireNonNull(topic).spec, 0, 0, true, List.of());
  }

  /** Returns an argument that may be left out. */
  public Argument optional() {
    return new Argument(spec.name(), spec.topic(), spec.least(), spec.most(), false, spec.cues());
  }

  /** Returns an argument whose name the rules look for after one of these words, such as "from". */
  public Argument after(String... cues) {
    return new Argument(
        spec.name(),
        spec.topic(),
        spec.least(),
        spec.most(),
        spec.required(),
        Tokenizer.phrases(List.of(cues)));
  }

  @Override
  public String toString() {
    return spec.name();
  }
}
