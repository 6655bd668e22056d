package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.HistoryLine;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeakingStyle;
import dev.bestir.dialogue.internal.talk.SpeechLine;
import dev.bestir.dialogue.internal.talk.SpeechQueue;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.dialogue.internal.workflow.WorkflowRunner;
import dev.bestir.engine.Agent;

/** Stops an NPC when a player tells it to, if the host lets that player. */
public final class StopHandler {
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final SpeechQueue queue;
  private final NpcSpeech speech;
  private final TalkController talks;
  private final MatchRunner matches;
  private final WorkflowRunner workflows;
  private final OpenExchanges exchanges;

  public StopHandler(
      NpcLookup npcs,
      DialogueHost host,
      SpeechQueue queue,
      NpcSpeech speech,
      TalkController talks,
      MatchRunner matches,
      WorkflowRunner workflows,
      OpenExchanges exchanges) {
    this.npcs = npcs;
    this.host = host;
    this.queue = queue;
    this.speech = speech;
    this.talks = talks;
    this.matches = matches;
    this.workflows = workflows;
    this.exchanges = exchanges;
  }

  /**
   * Handles a line with a stop word, which skipped the lanes and so isn't in the history yet. An
   * NPC that is sent away goes back to its own goals.
   */
  void hearStopWord(Agent npc, SpeechLine line, boolean isDismissal) {
    ConversationTable.append(npcs.contextOf(npc), line.from(), HistoryLine.ofPlayer(line.text()));
    stop(npc, line);
    if (isDismissal) {
      talks.close(npc, line.from());
    }
  }

  /** Stops the NPC, and discards the queued lines that were said to it before this one. */
  void stop(Agent npc, SpeechLine line) {
    long entity = npc.entity();
    long player = line.from();
    boolean allowed = host.mayAsk(player, entity, DialogueHost.STOP);
    // A player who may not stop the NPC can still withdraw their own lines.
    queue.discard(
        queued ->
            queued.from() == entity
                ? allowed || queued.to() == player
                : queued.to() == entity
                    && queued.number() < line.number()
                    && (allowed || queued.from() == player));
    exchanges.drop(exchange -> exchange.npc.equals(npc) && (allowed || exchange.player == player));
    if (!allowed) {
      speech.tell(entity, player, "That isn't for you to say.");
      return;
    }
    workflows.cancel(npc);
    matches.abandon(entity);
    talks.standStill(npc, player);
    speech.tell(entity, player, SpeakingStyle.of(npcs.contextOf(npc)).stopped());
  }
}
