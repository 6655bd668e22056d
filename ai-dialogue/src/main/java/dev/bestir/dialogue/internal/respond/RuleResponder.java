package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.RequestFactory;
import dev.bestir.dialogue.internal.capability.RequestValidator;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.parse.EnglishParser;
import dev.bestir.dialogue.internal.parse.Intent;
import dev.bestir.dialogue.internal.state.HistoryLine;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeakingStyle;
import dev.bestir.dialogue.internal.talk.SpeechLine;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.engine.Agent;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers a line without the model: as a request that the parser reads, as small talk, or as the
 * answer to the NPC's last question.
 */
public final class RuleResponder {
  private static final Set<String> GREETINGS =
      Tokenizer.setOf("hello hi hey greetings morning evening afternoon");
  private static final Set<String> FAREWELLS = Tokenizer.setOf("bye goodbye farewell");
  private static final Set<String> THANKS = Tokenizer.setOf("thanks thank cheers");
  private static final Set<String> NEGATIONS = Tokenizer.setOf("dont never");

  private final CapabilityCatalog catalog;
  private final RequestFactory requests;
  private final RequestValidator validator;
  private final IntentExecutor executor;
  private final NpcLookup npcs;
  private final NpcSpeech speech;
  private final TalkController talks;
  private final MatchRunner matches;

  public RuleResponder(
      CapabilityCatalog catalog,
      RequestFactory requests,
      RequestValidator validator,
      IntentExecutor executor,
      NpcLookup npcs,
      NpcSpeech speech,
      TalkController talks,
      MatchRunner matches) {
    this.catalog = catalog;
    this.requests = requests;
    this.validator = validator;
    this.executor = executor;
    this.npcs = npcs;
    this.speech = speech;
    this.talks = talks;
    this.matches = matches;
  }

  void respond(HeardLine heard) {
    Agent npc = heard.npc();
    SpeechLine line = heard.line();
    long player = line.from();
    EnglishParser parser =
        new EnglishParser(catalog, requests.withoutArguments(npc.entity(), player));
    try {
      Intent intent = parser.read(line.text());
      if (!intent.steps().isEmpty()) {
        executor.carryOut(npc, player, intent, "");
      } else if (!answerSmallTalk(npc, line, heard.openedTalk())) {
        Intent earlier = requestInQuestion(npc, player, parser, heard.history());
        if (earlier == null) {
          speech.tell(npc.entity(), player, SpeakingStyle.of(npcs.contextOf(npc)).puzzled());
        } else {
          executor.carryOut(npc, player, earlier, PlainText.cleanName(line.text()));
        }
      }
    } catch (RefusalException refusal) {
      speech.tell(npc.entity(), player, refusal.reason());
    }
  }

  /** Returns the player's last request, if the NPC's last line was to ask back about it. */
  private @Nullable Intent requestInQuestion(
      Agent npc, long player, EnglishParser parser, List<HistoryLine> history)
      throws RefusalException {
    int last = history.size() - 1;
    if (last < 0 || !history.get(last).isQuestionFromNpc()) {
      return null;
    }
    for (int at = last; at >= 0; at--) {
      Intent request = history.get(at).isFromPlayer() ? parser.read(history.get(at).text()) : null;
      if (request != null && !request.steps().isEmpty()) {
        return isUnclear(request, npc, player) ? request : null;
      }
    }
    return null;
  }

  private boolean isUnclear(Intent request, Agent npc, long player) {
    try {
      validator.check(request.steps(), npc.entity(), player, "");
      return false;
    } catch (RefusalException unclear) {
      return true;
    }
  }

  private boolean answerSmallTalk(Agent npc, SpeechLine line, boolean greeted) {
    List<String> tokens = Tokenizer.wordTokens(line.text());
    SpeakingStyle style = SpeakingStyle.of(npcs.contextOf(npc));
    if (!Collections.disjoint(tokens, FAREWELLS)) {
      matches.abandon(line.from());
      speech.tell(npc.entity(), line.from(), style.farewell());
      talks.close(npc, line.from());
    } else if (!Collections.disjoint(tokens, NEGATIONS)) {
      speech.tell(npc.entity(), line.from(), "Then I won't.");
    } else if (!Collections.disjoint(tokens, THANKS)) {
      speech.tell(npc.entity(), line.from(), "You're welcome.");
    } else if (!Collections.disjoint(tokens, GREETINGS)) {
      speech.tell(npc.entity(), line.from(), greeted ? "" : "I'm listening.");
    } else {
      return false;
    }
    return true;
  }
}
