package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.DialogueDomain;
import dev.bestir.dialogue.internal.DialogueSlot;
import dev.bestir.dialogue.internal.DialogueWiring;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.model.ModelCallStats;
import dev.bestir.dialogue.internal.respond.Interruptions;
import dev.bestir.dialogue.internal.respond.PlayerCommands;
import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.SpeechLine;
import dev.bestir.dialogue.internal.talk.SpeechQueue;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.text.StopWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.langchain4j.model.chat.ChatModel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Lets players talk to one engine's NPCs. Add {@link #domain} to the engine, and then {@linkplain
 * #builder build} one of these. It works during the engine's ticks, never makes one wait, and
 * counts all times in game time.
 *
 * <p>{@link #say}, {@link #report}, {@link #speak} and {@link #isWaiting} are safe from any thread.
 * The rest follow the engine's rule.
 */
public final class Dialogue {
  private final NpcLookup npcs;
  private final StopWords stopWords;
  private final SpeechQueue queue;
  private final PlayerCommands commands;
  private final MatchRunner matches;
  private final Interruptions interruptions;
  private final ModelCallStats stats;

  /** What had become of the calls to the model when it was asked for. Immutable. */
  public sealed interface ModelStats permits ModelCallStats.Counts {
    /** Returns the calls that were started. */
    long calls();

    /** Returns those that threw, or that the executor refused. */
    long failed();

    /** Returns those given up on, started or not. */
    long timedOut();

    /** Returns the replies that weren't the JSON asked for. */
    long unreadable();

    /** Returns the replies that asked for something that was refused. */
    long refused();

    /** Returns the calls whose talk ended first. */
    long dropped();

    /** Returns the calls not made because of a player's rate limit. */
    long rateLimited();
  }

  private Dialogue(Engine engine, DialogueHost host, DialogueSettings settings) {
    DialogueSlot slot = DialogueSlot.requireEmpty(engine);
    npcs = new NpcLookup(engine);
    DialogueWiring parts =
        new DialogueWiring(
            this,
            engine,
            npcs,
            host,
            settings,
            (actor, asker, values) -> new Request(this, npcs, host, actor, asker, values),
            capability -> capability.spec);
    stopWords = settings.stopWords();
    queue = parts.queue;
    commands = parts.commands;
    matches = parts.matches;
    interruptions = parts.interruptions;
    stats = parts.stats;
    parts.connect(engine, slot);
  }

  /** Returns the domain that the engine needs. It applies to every archetype. */
  public static Domain domain() {
    return new DialogueDomain();
  }

  /** Returns the dialogue of the context's engine, as for a leaf that speaks, or null. */
  public static @Nullable Dialogue of(Context context) {
    return DialogueSlot.dialogueOf(context);
  }

  /** Returns a builder. */
  public static Builder builder(Engine engine, DialogueHost host) {
    return new Builder(requireNonNull(engine), requireNonNull(host));
  }

  /**
   * Passes a player's line to an NPC. Returns false if it is blank or over 280 characters, or the
   * player's lane is full. A stop passes the lanes, full or not, and takes effect on the next tick.
   */
  public boolean say(long player, long npc, String line) {
    if (line.length() > PlainText.LONGEST_LINE || player == npc || player == Key.NONE) {
      return false;
    }
    String plain = PlainText.clean(line);
    if (stopWords.isStop(plain, "")) {
      queue.offerStop(player, npc, plain);
      return true;
    }
    return queue.offer(player, npc, plain, SpeechLine.Kind.TO_ANSWER);
  }

  /**
   * Tells an NPC of an event, to which it reacts in a talk with the player. The event waits in the
   * player's lane and counts against their limits, and a model can do only what they may ask for.
   * The rules only say something. Returns false if the lane is full.
   */
  public boolean report(long player, long npc, NpcEvent event) {
    return player != npc && player != Key.NONE && queue.offerEvent(player, npc, event);
  }

  /**
   * Has an NPC say a line after those that it is saying. Returns false if that is blank, or the
   * lane is full.
   */
  public boolean speak(long npc, long listener, String line) {
    return queue.offer(npc, listener, PlainText.clean(line), SpeechLine.Kind.TO_SHOW);
  }

  /** Returns whether a line from or to the player is still in a lane, or with the model. */
  public boolean isWaiting(long player) {
    return queue.involves(player);
  }

  /**
   * Runs a player's own command, such as "give 2 logs to Ada", at once: one capability, or a move
   * in their game. The rules read it, and it passes the same checks as an NPC's.
   */
  public Outcome command(long actor, String line) {
    return commands.run(actor, line);
  }

  /**
   * Starts a game between any two actors, unless one is playing, working or in danger. {@code
   * first} moves first.
   */
  public Outcome startGame(String game, long first, long second) {
    return matches.start(game, first, second);
  }

  /** Returns whether the actor is in a game. */
  public boolean isPlaying(long actor) {
    return matches.isPlaying(actor);
  }

  /** Returns whether the NPC is carrying out a request. */
  public boolean isWorking(long npc) {
    Context context = npcs.zone().other(npc);
    return context != null && WorkflowTable.has(context);
  }

  /**
   * Ends a player's talks and game, as when they walk off or log out. Requests already taken up go
   * on.
   */
  public void leave(long player) {
    interruptions.playerLeft(player);
  }

  /**
   * Returns the last lines between the two, oldest first. The player's start with "&gt; ", the
   * NPC's with "&lt; ", and events with "* ".
   */
  public List<String> history(long npc, long player) {
    Context context = npcs.zone().other(npc);
    return context == null ? List.of() : ConversationTable.transcript(context, player);
  }

  /** Returns the model's counters. */
  public ModelStats modelStats() {
    return stats.snapshot();
  }

  /**
   * Sets a dialogue up. A method throws IllegalArgumentException for a number out of range, or a
   * time over a day.
   */
  public static final class Builder {
    private final Engine engine;
    private final DialogueHost host;
    private DialogueSettings.@Nullable Model model;
    private long timeoutMillis = 20_000;
    private int callsInFlight = 4;
    private int callsPerMinute = 20;
    private int rounds = 3;
    private long pauseMillis = 1000;
    private long lingerMillis = 30_000;
    private StopWords stopWords = StopWords.ENGLISH;
    private final List<String> secrets = new ArrayList<>();

    private Builder(Engine engine, DialogueHost host) {
      this.engine = engine;
      this.host = host;
    }

    /**
     * Has a model read players' lines. The rules still read any line that it fails on.
     *
     * @param executor runs the calls, and must not do so on the caller's thread. A call that is
     *     given up on is interrupted.
     */
    public Builder model(ChatModel chatModel, Executor executor) {
      model = new DialogueSettings.Model(requireNonNull(chatModel), requireNonNull(executor));
      return this;
    }

    /**
     * Names a text that is never logged, such as the API key, which a provider's error may quote.
     * Whatever looks like a key is hidden in any case. A blank text is ignored.
     */
    public Builder secret(String text) {
      if (!text.isBlank()) {
        secrets.add(text.strip());
      }
      return this;
    }

    /** Sets how long one call may take, 20 s by default. */
    public Builder timeout(Duration time) {
      timeoutMillis = DialogueSettings.millis("A timeout", time, 1);
      return this;
    }

    /**
     * Sets the most calls at once, 4 by default. One that hangs counts until its thread returns.
     */
    public Builder callsInFlight(int most) {
      callsInFlight = DialogueSettings.count("Calls in flight", most, 10_000);
      return this;
    }

    /** Sets the most calls that one player may cause in a minute, 20 by default. */
    public Builder callsPerMinute(int most) {
      callsPerMinute = DialogueSettings.count("Calls a minute", most, 60_000);
      return this;
    }

    /** Sets the most calls for one line, 3 by default. */
    public Builder rounds(int most) {
      rounds = DialogueSettings.count("Rounds", most, 16);
      return this;
    }

    /** Sets the time between two lines of one actor, 1 s by default. */
    public Builder pause(Duration time) {
      pauseMillis = DialogueSettings.millis("A pause", time, 0);
      return this;
    }

    /** Sets how long an NPC stays for the player's next line, 30 s by default. */
    public Builder linger(Duration time) {
      lingerMillis = DialogueSettings.millis("Lingering", time, 1);
      return this;
    }

    /**
     * Replaces the English words that stop an NPC or send it away.
     *
     * @param stops words or phrases, of which one must start within a clause's first four words
     * @param exceptions words or phrases, such as "don't", that cancel a stop which starts with or
     *     after them
     */
    public Builder stopWords(List<String> stops, List<String> exceptions) {
      stopWords = new StopWords(Tokenizer.phrases(stops), Tokenizer.phrases(exceptions), false);
      return this;
    }

    /**
     * Connects the dialogue to the engine.
     *
     * @throws IllegalStateException if the engine lacks {@link Dialogue#domain}, or has a dialogue
     *     already
     * @throws dev.bestir.profile.SetupException if two capabilities, or two games, share a name
     */
    public Dialogue build() {
      return new Dialogue(
          engine,
          host,
          new DialogueSettings(
              model,
              timeoutMillis,
              callsInFlight,
              callsPerMinute,
              rounds,
              pauseMillis,
              lingerMillis,
              stopWords,
              List.copyOf(secrets)));
    }
  }
}
