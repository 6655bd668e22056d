package dev.bestir.dialogue;

import dev.bestir.tree.Context;

/** Has an NPC say a line as part of a conversation. */
final class NpcSpeech {
  private final NpcLookup npcs;
  private final SpeechQueue queue;

  NpcSpeech(NpcLookup npcs, SpeechQueue queue) {
    this.npcs = npcs;
    this.queue = queue;
  }

  /**
   * Queues the line and adds it to the NPC's history with the listener. A blank line is ignored.
   */
  void tell(long npc, long listener, String line) {
    String plain = PlainText.clean(line);
    Context context = npcs.zone().other(npc);
    if (queue.offer(npc, listener, plain, SpeechLine.Kind.TO_SHOW) && context != null) {
      ConversationTable.append(context, listener, HistoryLine.ofNpc(plain));
    }
  }
}
