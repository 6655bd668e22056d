package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.text.PlainText;

/**
 * Something that has happened, for an NPC to {@linkplain Dialogue#report react to}. Immutable.
 *
 * @param kind decides what the rules say
 * @param text what the model is told, such as "Ash gave you 3 logs". It is made one line of up to
 *     280 characters.
 */
public record NpcEvent(Kind kind, String text) {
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

  /** Makes an event, and throws IllegalArgumentException if the text is blank. */
  public NpcEvent {
    requireNonNull(kind);
    text = PlainText.clean(text);
    if (text.isEmpty()) {
      throw new IllegalArgumentException("An event needs a text that says what happened");
    }
  }
}
