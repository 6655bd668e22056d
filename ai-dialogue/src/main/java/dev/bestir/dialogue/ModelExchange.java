package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.langchain4j.data.message.ChatMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One line of a player's, while the model works on it. It belongs to the engine's thread. */
final class ModelExchange {
  final Agent npc;
  final long player;
  final SpeechQueue.Item line;

  /** What the rules need, should the model fail. */
  final RuleResponder.Setting setting;

  final List<ChatMessage> messages = new ArrayList<>();
  int round = 1;
  long roundStartedAt;
  long dueAt;

  /** This round's call, or null while it waits for a free thread. */
  @Nullable Future<Intent> call;

  ModelExchange(Agent npc, SpeechQueue.Item line, RuleResponder.Setting setting, long now) {
    this.npc = npc;
    this.player = line.from();
    this.line = line;
    this.setting = setting;
    this.roundStartedAt = now;
  }
}
