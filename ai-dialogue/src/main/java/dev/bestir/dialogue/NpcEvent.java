package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.text.PlainText;
import org.jspecify.annotations.Nullable;

/** Something that has happened, for an NPC to {@linkplain Dialogue#report react to}. Immutable. */
public final class NpcEvent {
  private final Kind kind;
  private final String text;

  /** What sort of thing happened. Later releases may add constants. */
  public enum Kind {
    /** The NPC was given something. */
    GIFT,
    /** Someone died. */
    DEATH,
    /** Someone came. */
    ARRIVAL,
    /** Anything else. */
    OTHER
  }

  private NpcEvent(Kind kind, String text) {
    this.kind = kind;
    this.text = text;
  }

  /**
   * Returns an event.
   *
   * @param kind decides what the rules say
   * @param text what the model is told, such as "Ash gave you 3 logs". It is made one line of up to
   *     280 characters.
   * @throws IllegalArgumentException if the text is blank
   */
  public static NpcEvent of(Kind kind, String text) {
    String line = PlainText.clean(text);
    if (line.isEmpty()) {
      throw new IllegalArgumentException("An event needs a text that says what happened");
    }
    return new NpcEvent(requireNonNull(kind), line);
  }

  /** Returns what sort of thing happened. */
  public Kind kind() {
    return kind;
  }

  /** Returns what the model is told. */
  public String text() {
    return text;
  }

  @Override
  public String toString() {
    return kind + ": " + text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NpcEvent event && kind == event.kind && text.equals(event.text);
  }

  @Override
  public int hashCode() {
    return 31 * kind.ordinal() + text.hashCode();
  }
}
