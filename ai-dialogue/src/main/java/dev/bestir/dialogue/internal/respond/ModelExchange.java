package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.internal.model.ModelReply;
import dev.bestir.dialogue.internal.talk.SpeakerLane;
import dev.bestir.engine.Agent;
import dev.langchain4j.data.message.ChatMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One line of a player's, while the model works on it. It belongs to the engine's thread. */
final class ModelExchange {
  final SpeakerLane lane;
  final HeardLine heard;
  final Agent npc;
  final long player;
  final List<ChatMessage> messages = new ArrayList<>();
  int round = 1;
  long roundStartedAt;
  long dueAt;

  /** This round's call, or null while it waits for a free thread. */
  @Nullable Future<ModelReply> call;

  ModelExchange(SpeakerLane lane, HeardLine heard, long now) {
    this.lane = lane;
    this.heard = heard;
    this.npc = heard.npc();
    this.player = heard.player();
    this.roundStartedAt = now;
  }
}
