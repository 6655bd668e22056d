package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.HistoryLine;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.tree.Context;

/** Has an NPC say a line as part of a conversation. */
public final class NpcSpeech {
  private final NpcLookup npcs;
  private final SpeechQueue queue;

  public NpcSpeech(NpcLookup npcs, SpeechQueue queue) {
    this.npcs = npcs;
    this.queue = queue;
  }

  /**
   * Queues the line and adds it to the NPC's history with the listener. A blank line is ignored.
   */
  public void tell(long npc, long listener, String line) {
    String plain = PlainText.clean(line);
    Context context = npcs.zone().other(npc);
    if (queue.offer(npc, listener, plain, SpeechLine.Kind.TO_SHOW) && context != null) {
      ConversationTable.append(context, listener, HistoryLine.ofNpc(plain));
    }
  }
}
