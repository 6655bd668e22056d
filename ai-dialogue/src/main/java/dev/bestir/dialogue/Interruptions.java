package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import java.util.List;

/** Drops the queued lines, model exchanges and games that an event has made pointless. */
final class Interruptions {
  private final NpcLookup npcs;
  private final ReviewSchedule reviews;
  private final SpeechQueue queue;
  private final NpcSpeech speech;
  private final TalkController talks;
  private final MatchRunner matches;
  private final OpenExchanges exchanges;

  Interruptions(
      NpcLookup npcs,
      ReviewSchedule reviews,
      SpeechQueue queue,
      NpcSpeech speech,
      TalkController talks,
      MatchRunner matches,
      OpenExchanges exchanges) {
    this.npcs = npcs;
    this.reviews = reviews;
    this.queue = queue;
    this.speech = speech;
    this.talks = talks;
    this.matches = matches;
    this.exchanges = exchanges;
  }

  void playerLeft(long player) {
    queue.discard(line -> line.involves(player));
    exchanges.drop(exchange -> exchange.player == player);
    matches.abandon(player);
    reviews.forEach(npc -> talks.close(npc, player));
  }

  void agentDetached(Context npc) {
    long entity = npc.entity();
    queue.discard(line -> line.involves(entity));
    exchanges.drop(exchange -> exchange.npc.entity() == entity || exchange.player == entity);
    matches.abandon(entity);
    reviews.remove(npc);
  }

  void snapshotRestored() {
    queue.discard(line -> true);
    exchanges.drop(exchange -> true);
    queue.forgetTimes();
    reviews.forgetDueTime();
    matches.forgetDueTime();
  }

  /** Ends the talks of an NPC that is in danger or no longer active. */
  void breakOffTalks(Agent npc) {
    long entity = npc.entity();
    Context context = npcs.contextOf(npc);
    List<Long> partners =
        ConversationTable.partners(context).stream()
            .filter(partner -> ConversationTable.isTalking(context, partner))
            .toList();
    ConversationTable.endTalks(context);
    queue.discard(
        line ->
            line.from() == entity
                || (line.to() == entity && line.kind() == SpeechLine.Kind.TO_ANSWER));
    exchanges.drop(exchange -> exchange.npc.equals(npc));
    matches.abandon(entity);
    if (npc.state() == Agent.State.ACTIVE) {
      partners.forEach(partner -> speech.tell(entity, partner, "Not now!"));
    }
  }
}
