package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.ReviewSchedule;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeechLine;
import dev.bestir.dialogue.internal.talk.SpeechQueue;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import java.util.List;

/** Drops the queued lines, model exchanges and games that an event has made pointless. */
public final class Interruptions {
  private final NpcLookup npcs;
  private final ReviewSchedule reviews;
  private final SpeechQueue queue;
  private final NpcSpeech speech;
  private final TalkController talks;
  private final MatchRunner matches;
  private final OpenExchanges exchanges;

  public Interruptions(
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

  public void playerLeft(long player) {
    queue.discard(line -> line.involves(player));
    exchanges.drop(exchange -> exchange.player == player);
    matches.abandon(player);
    reviews.forEach(npc -> talks.close(npc, player));
  }

  public void agentDetached(Context npc) {
    long entity = npc.entity();
    queue.discard(line -> line.involves(entity));
    exchanges.drop(exchange -> exchange.npc.entity() == entity || exchange.player == entity);
    matches.abandon(entity);
    reviews.remove(npc);
  }

  public void snapshotRestored() {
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
