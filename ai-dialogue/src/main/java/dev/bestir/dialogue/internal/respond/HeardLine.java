package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.internal.state.HistoryLine;
import dev.bestir.dialogue.internal.talk.SpeechLine;
import dev.bestir.engine.Agent;
import java.util.List;

/**
 * A player's line that an NPC has to answer.
 *
 * @param history their conversation before this line
 * @param openedTalk whether this line started the talk, so that the NPC has just greeted the player
 */
record HeardLine(Agent npc, SpeechLine line, List<HistoryLine> history, boolean openedTalk) {
  long player() {
    return line.from();
  }
}
