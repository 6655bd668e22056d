package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.NpcEvent;
import org.jspecify.annotations.Nullable;

/**
 * One line in the {@link SpeechQueue}.
 *
 * @param number rises in the order in which lines were offered
 * @param event null unless the text is an event of this kind, and not speech
 */
public record SpeechLine(
    long from, long to, String text, Kind kind, long number, NpcEvent.@Nullable Kind event) {
  public enum Kind {
    /** A player's line, for an NPC to answer. */
    TO_ANSWER,
    /** A line for the host to show. */
    TO_SHOW
  }

  public boolean involves(long actor) {
    return from == actor || to == actor;
  }
}
