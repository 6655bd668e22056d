package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what an NPC does about a line: stop, move in a game, ask the model, or follow the rules.
 */
final class RuleResponder {
  private static final Set<String> GREETINGS =
      PlainText.setOf("hello hi hey greetings morning evening afternoon");
  private static final Set<String> FAREWELLS = PlainText.setOf("bye goodbye farewell");
  private static final Set<String> THANKS = PlainText.setOf("thanks thank cheers");
  private static final Set<String> NEGATIONS = PlainText.setOf("dont never");

  private final DialogueWiring desk;

  /** The history before a line, and whether that line opened the talk. */
  record Setting(List<String> history, boolean greeted) {}

  RuleResponder(DialogueWiring desk) {
    this.desk = desk;
  }

  void hear(SpeechQueue.Lane lane, Agent npc, SpeechQueue.Item line) {
    long player = line.from();
    Context context = desk.mind(npc);
    Setting setting =
        new Setting(
            ConversationTable.history(context, player),
            !ConversationTable.isTalking(context, player));
    if (!desk.talks.open(npc, player)) {
      desk.tell(npc.entity(), player, "Not now!");
      return;
    }
    ConversationTable.note(context, player, ConversationTable.PLAYER + line.text());
    if (setting.greeted()) {
      desk.tell(npc.entity(), player, SpeakingStyle.of(context).greeting);
    }
    Outcome moved = desk.matches.move(player, npc.entity(), line.text());
    if (moved != null) {
      desk.tell(npc.entity(), player, moved.isRefused() ? moved.words() : "");
    } else if (desk.settings.model() == null) {
      byRules(npc, line, setting);
    } else {
      desk.exchanges.begin(lane, npc, line, setting);
    }
  }

  void byRules(Agent npc, SpeechQueue.Item line, Setting setting) {
    long player = line.from();
    EnglishParser rules = new EnglishParser(desk.boundary, new Request(desk, npc.entity(), player));
    try {
      Intent intent = rules.read(line.text());
      if (!intent.steps().isEmpty()) {
        carryOut(npc, player, intent, "");
      } else if (!smallTalk(npc, line, setting.greeted())) {
        Intent earlier = askedAbout(npc, player, rules, setting.history());
        if (earlier == null) {
          desk.tell(npc.entity(), player, SpeakingStyle.of(desk.mind(npc)).puzzled);
        } else {
          carryOut(npc, player, earlier, PlainText.name(line.text()));
        }
      }
    } catch (RefusalException refusal) {
      desk.tell(npc.entity(), player, refusal.words());
    }
  }

  /** Returns the player's last request, if the NPC's last line was to ask back about it. */
  private @Nullable Intent askedAbout(
      Agent npc, long player, EnglishParser rules, List<String> history) throws RefusalException {
    int last = history.size() - 1;
    if (last < 0
        || !history.get(last).startsWith(ConversationTable.NPC)
        || !history.get(last).endsWith("?")) {
      return null;
    }
    for (int at = last; at >= 0; at--) {
      Intent request =
          history.get(at).startsWith(ConversationTable.PLAYER)
              ? rules.read(ConversationTable.textOf(history.get(at)))
              : null;
      if (request != null && !request.steps().isEmpty()) {
        return isUnclear(request, npc, player) ? request : null;
      }
    }
    return null;
  }

  private boolean isUnclear(Intent request, Agent npc, long player) {
    try {
      desk.boundary.check(request.steps(), npc.entity(), player, "");
      return false;
    } catch (RefusalException unclear) {
      return true;
    }
  }

  private boolean smallTalk(Agent npc, SpeechQueue.Item line, boolean greeted) {
    List<String> words = PlainText.words(line.text());
    SpeakingStyle voice = SpeakingStyle.of(desk.mind(npc));
    if (!Collections.disjoint(words, FAREWELLS)) {
      desk.matches.abandon(line.from());
      desk.tell(npc.entity(), line.from(), voice.farewell);
      desk.talks.close(npc, line.from());
    } else if (!Collections.disjoint(words, NEGATIONS)) {
      desk.tell(npc.entity(), line.from(), "Then I won't.");
    } else if (!Collections.disjoint(words, THANKS)) {
      desk.tell(npc.entity(), line.from(), "You're welcome.");
    } else if (!Collections.disjoint(words, GREETINGS)) {
      desk.tell(npc.entity(), line.from(), greeted ? "" : "I'm listening.");
    } else {
      return false;
    }
    return true;
  }

  /**
   * Starts the steps, and only then says the lines, so that nothing is promised that was refused.
   */
  void carryOut(Agent npc, long player, Intent intent, String hint) throws RefusalException {
    List<RequestStep> steps = desk.boundary.check(intent.steps(), npc.entity(), player, hint);
    String agreeing = SpeakingStyle.of(desk.mind(npc)).agreeing;
    List<String> results = new ArrayList<>();
    boolean underWay = desk.jobs.start(npc, player, steps, intent.seconds(), results);
    List<String> lines = underWay && intent.lines().isEmpty() ? List.of(agreeing) : intent.lines();
    Stream.concat(lines.stream(), results.stream())
        .forEach(line -> desk.tell(npc.entity(), player, line));
  }

  /** Deals with a stop word. */
  void stop(Agent npc, SpeechQueue.Item line) {
    ConversationTable.note(desk.mind(npc), line.from(), ConversationTable.PLAYER + line.text());
    halt(npc, line);
  }

  /** Stops the NPC, and forgets all that was said to it before the line. */
  void halt(Agent npc, SpeechQueue.Item line) {
    long entity = npc.entity();
    long player = line.from();
    boolean allowed = desk.host.mayAsk(player, entity, DialogueHost.STOP);
    // Whoever may not stop the NPC can still take back their own words.
    desk.lanes.discard(
        item ->
            item.from() == entity
                ? allowed || item.to() == player
                : item.to() == entity
                    && item.number() < line.number()
                    && (allowed || item.from() == player));
    desk.exchanges.drop(
        exchange -> exchange.npc.equals(npc) && (allowed || exchange.player == player));
    if (!allowed) {
      desk.tell(entity, player, "That isn't for you to say.");
      return;
    }
    desk.jobs.cancel(npc);
    desk.matches.abandon(entity);
    desk.talks.standStill(npc, player);
    desk.tell(entity, player, SpeakingStyle.of(desk.mind(npc)).stopped);
  }
}
