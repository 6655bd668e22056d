package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.NpcEvent;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.RequestFactory;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.RequestValidator;
import dev.bestir.dialogue.internal.capability.Suggestions;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.parse.EnglishParser;
import dev.bestir.dialogue.internal.parse.Intent;
import dev.bestir.dialogue.internal.parse.ParsedLine;
import dev.bestir.dialogue.internal.state.HistoryLine;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SmallTalkKind;
import dev.bestir.dialogue.internal.talk.SpeakingStyle;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.dialogue.internal.text.ChatAbbreviations;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.text.StopWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.dialogue.internal.text.VerbMood;
import dev.bestir.dialogue.internal.workflow.WorkflowRunner;
import dev.bestir.engine.Agent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Answers a line without the model: as the answer to the NPC's last question, as a request that the
 * parser reads, or as small talk.
 */
public final class RuleResponder {
  private static final String CONFIRMING = "Do you want me to ";
  private static final String AGREEING =
      "(?:yes|y|yeah|yep|yup|yea|aye|ok|okay|alright|all right|sure|i do|do it"
          + "|please do|go ahead|go on|of course|correct)";

  /** Courtesies may go with a yes, but aren't one, and "ok thanks" may well decline. */
  private static final Pattern YES =
      Pattern.compile(
          "(?!(?:ok|okay|alright|all right) thank)(?:(?:oh|well|please) )?"
              + AGREEING
              + "(?: (?:"
              + AGREEING
              + "|please|now|then|thanks|thank you))*");

  /** The most words of an answer to "which?" that starts like a statement: "the north one". */
  private static final int LONGEST_HINT = 4;

  private final CapabilityCatalog catalog;
  private final RequestFactory requests;
  private final RequestValidator validator;
  private final IntentExecutor executor;
  private final NpcLookup npcs;
  private final NpcSpeech speech;
  private final TalkController talks;
  private final MatchRunner matches;
  private final StopHandler stops;
  private final StopWords stopWords;

  public RuleResponder(
      CapabilityCatalog catalog,
      RequestFactory requests,
      RequestValidator validator,
      IntentExecutor executor,
      NpcLookup npcs,
      NpcSpeech speech,
      TalkController talks,
      MatchRunner matches,
      StopHandler stops,
      StopWords stopWords) {
    this.catalog = catalog;
    this.requests = requests;
    this.validator = validator;
    this.executor = executor;
    this.npcs = npcs;
    this.speech = speech;
    this.talks = talks;
    this.matches = matches;
    this.stops = stops;
    this.stopWords = stopWords;
  }

  void respond(HeardLine heard) {
    SpeakingStyle style = SpeakingStyle.of(npcs.contextOf(heard.npc()));
    NpcEvent.Kind event = heard.line().event();
    try {
      tell(heard, event == null ? answer(heard, style) : style.reactionTo(event));
    } catch (RefusalException refusal) {
      tell(heard, style.refusing(refusal.reason()));
    }
  }

  private void tell(HeardLine heard, String line) {
    speech.tell(heard.npc().entity(), heard.player(), line);
  }

  /** Does what the line asks, and returns what is still to be said, or "". */
  private String answer(HeardLine heard, SpeakingStyle style) throws RefusalException {
    Agent npc = heard.npc();
    String text = heard.line().text();
    Request parties = requests.withoutArguments(npc.entity(), heard.player());
    String name = parties.nameOf(npc.entity());
    // "That will be all Maud" is a stop only to one who knows the name.
    if (!name.isEmpty()
        && Tokenizer.tokens(text).containsAll(Tokenizer.wordTokens(name))
        && stopWords.isStop(text, name)) {
      stops.stop(npc, heard.line());
      return "";
    }
    EnglishParser parser = new EnglishParser(catalog, parties);
    String confirmed = confirmedLine(heard);
    ParsedLine parsed = parser.read(confirmed == null ? text : confirmed);

    Intent implied =
        confirmed == null && parser.namedNothing() && parsed.forbidden().isEmpty()
            ? parser.readVerbless(text)
            : null;
    // After "which thing?", "two logs please" is an answer, and not an order of its own.
    if (implied != null && !wasAskedBack(heard, parser)) {
      executor.carryOut(npc, heard.player(), implied, "");
      return "";
    }
    if (!parsed.intent().steps().isEmpty()) {
      if (confirmed == null && !parsed.toConfirm().isEmpty()) {
        validator.check(parsed.intent().steps(), npc.entity(), heard.player(), "");
        return PlainText.clean(CONFIRMING + parsed.toConfirm(), PlainText.LONGEST_LINE - 5)
            + " now?";
      }
      executor.carryOut(npc, heard.player(), parsed.intent(), "");
      return "";
    }
    if (!parsed.forbidden().isEmpty()) {
      if (parsed.forbidden().stream().noneMatch(deed -> isDoing(heard, deed))) {
        return style.refraining();
      }
      stops.stop(npc, heard.line());
      return "";
    }
    if (stopWords.isHint(text, name)) {
      stops.stop(npc, heard.line());
      return "";
    }
    SmallTalkKind pleasantry = SmallTalkKind.of(text);
    if (pleasantry != null) {
      return answer(heard, pleasantry, style);
    }
    List<String> words = ChatAbbreviations.expand(Tokenizer.wordTokens(text));
    boolean isStatement =
        VerbMood.isStatement(words) && !text.endsWith("?") && !VerbMood.asksOutright(words);
    Intent earlier =
        isStatement && words.size() > LONGEST_HINT ? null : requestInQuestion(heard, parser);
    if (earlier != null) {
      executor.carryOut(npc, heard.player(), earlier, PlainText.cleanName(text));
      return "";
    }
    if (isStatement || (!text.endsWith("?") && VerbMood.isRemark(words))) {
      return style.noting();
    }
    List<String> suggestions = Suggestions.after(text, catalog.advertised(parties), parties);
    return suggestions.isEmpty() ? style.puzzled() : style.puzzled(suggestions.get(0));
  }

  private String answer(HeardLine heard, SmallTalkKind pleasantry, SpeakingStyle style) {
    if (pleasantry == SmallTalkKind.FAREWELL) {
      matches.abandon(heard.player());
      talks.close(heard.npc(), heard.player());
    }
    return pleasantry == SmallTalkKind.GREETING && heard.openedTalk()
        ? ""
        : pleasantry.reply(style);
  }

  /** Returns the player's last line, if the NPC asked whether to act on it and this says yes. */
  private static @Nullable String confirmedLine(HeardLine heard) {
    List<HistoryLine> history = heard.history();
    int last = history.size() - 1;
    if (last < 0
        || heard.openedTalk()
        || !history.get(last).isQuestionFromNpc()
        || !history.get(last).text().startsWith(CONFIRMING)
        || heard.line().text().contains("?")
        || !YES.matcher(String.join(" ", Tokenizer.wordTokens(heard.line().text()))).matches()) {
      return null;
    }
    while (last >= 0 && !history.get(last).isFromPlayer()) {
      last--;
    }
    return last < 0 ? null : history.get(last).text();
  }

  private boolean wasAskedBack(HeardLine heard, EnglishParser parser) {
    try {
      return requestInQuestion(heard, parser) != null;
    } catch (RefusalException unreadable) {
      return true;
    }
  }

  /** Returns whether the NPC's workflow has this deed, with the names that the player gave. */
  private boolean isDoing(HeardLine heard, RequestStep.Call deed) {
    Map<String, String> named = new HashMap<>();
    try {
      named.putAll(validator.check(deed, heard.npc().entity(), heard.player(), "").arguments());
    } catch (RefusalException vague) {
      // "Don't go there" and "don't bring it" forbid the deed, whatever its arguments.
    }
    return WorkflowRunner.calls(npcs.contextOf(heard.npc())).stream()
        .anyMatch(
            call ->
                call.name().equals(deed.name())
                    && named.entrySet().stream()
                        .allMatch(
                            name ->
                                name.getValue()
                                    .equals(
                                        call.arguments()
                                            .getOrDefault(name.getKey(), name.getValue()))));
  }

  /** Returns the player's last request, if the NPC's last line was to ask back about it. */
  private @Nullable Intent requestInQuestion(HeardLine heard, EnglishParser parser)
      throws RefusalException {
    List<HistoryLine> history = heard.history();
    int last = history.size() - 1;
    if (last < 0 || !history.get(last).isQuestionFromNpc()) {
      return null;
    }
    for (int at = last; at >= 0; at--) {
      HistoryLine line = history.get(at);
      if (line.isFromPlayer()) {
        ParsedLine request = parser.read(line.text());
        if (!request.intent().steps().isEmpty()) {
          return request.toConfirm().isEmpty() && isUnclear(request.intent(), heard)
              ? request.intent()
              : null;
        }
      }
    }
    return null;
  }

  private boolean isUnclear(Intent request, HeardLine heard) {
    try {
      validator.check(request.steps(), heard.npc().entity(), heard.player(), "");
      return false;
    } catch (RefusalException unclear) {
      return true;
    }
  }
}
