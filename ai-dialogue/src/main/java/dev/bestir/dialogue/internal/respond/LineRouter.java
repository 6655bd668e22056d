package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.HistoryLine;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeakerLane;
import dev.bestir.dialogue.internal.talk.SpeakingStyle;
import dev.bestir.dialogue.internal.talk.SpeechLine;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;

/** Opens a talk for a player's line, and passes the line to their game, the model or the parser. */
public final class LineRouter {
  private final NpcLookup npcs;
  private final DialogueSettings settings;
  private final TalkController talks;
  private final NpcSpeech speech;
  private final MatchRunner matches;
  private final RuleResponder rules;
  private final OpenExchanges exchanges;

  public LineRouter(
      NpcLookup npcs,
      DialogueSettings settings,
      TalkController talks,
      NpcSpeech speech,
      MatchRunner matches,
      RuleResponder rules,
      OpenExchanges exchanges) {
    this.npcs = npcs;
    this.settings = settings;
    this.talks = talks;
    this.speech = speech;
    this.matches = matches;
    this.rules = rules;
    this.exchanges = exchanges;
  }

  void hear(SpeakerLane lane, Agent npc, SpeechLine line) {
    long player = line.from();
    Context context = npcs.contextOf(npc);
    HeardLine heard =
        new HeardLine(
            npc,
            line,
            ConversationTable.history(context, player),
            !ConversationTable.isTalking(context, player));
    boolean isSpeech = line.event() == null;
    if (!talks.open(npc, player)) {
      speech.tell(npc.entity(), player, isSpeech ? "Not now!" : "");
      return;
    }
    ConversationTable.append(
        context,
        player,
        isSpeech ? HistoryLine.ofPlayer(line.text()) : HistoryLine.ofEvent(line.text()));
    if (heard.openedTalk() && isSpeech) {
      speech.tell(npc.entity(), player, SpeakingStyle.of(context).greeting());
    }
    Outcome moved = isSpeech ? matches.move(player, npc.entity(), line.text()) : null;
    if (moved != null) {
      speech.tell(npc.entity(), player, moved.isRefused() ? moved.words() : "");
    } else if (settings.model() == null) {
      rules.respond(heard);
    } else {
      exchanges.begin(lane, heard);
    }
  }
}
