package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One engine's dialogue: its parts, and the order of their work in a tick.
 *
 * <p>What must outlast a save (talks, histories, workflows, games, cooldowns) is in cells. What is
 * in transit (the lanes, calls to the model) is not, like the engine's inbox. Each part remembers
 * when it is next due, so that a tick in which nobody speaks costs a few comparisons.
 */
final class DialogueWiring {
  final Dialogue dialogue;
  final Engine engine;
  final DialogueHost host;
  final DialogueSettings settings;
  final SpeechQueue lanes = new SpeechQueue();
  final ModelCalls calls;
  final RequestValidator boundary;
  final ReviewSchedule agenda;
  final TalkController talks;
  final WorkflowRunner jobs;
  final MatchRunner matches;
  final RuleResponder answers;
  final ModelResponder exchanges;
  private final SpeechDispatcher courier;
  private final ActivityScheduler initiative;
  private @Nullable RuntimeException fault;

  DialogueWiring(Dialogue dialogue, Engine engine, DialogueHost host, DialogueSettings settings) {
    this.dialogue = dialogue;
    this.engine = engine;
    this.host = host;
    this.settings = settings;
    List<Game> games = engine.contributions(Game.SERVICE);
    List<Capability> capabilities = new ArrayList<>(engine.contributions(Capability.SERVICE));
    capabilities.addAll(BuiltInCapabilities.of(this, games));
    requireDistinct(
        "capability",
        Stream.concat(Stream.of(DialogueHost.STOP), capabilities.stream().map(Capability::name)));
    requireDistinct("game", games.stream().flatMap(game -> game.names().stream()));
    calls = new ModelCalls(settings, lanes);
    boundary = new RequestValidator(this, capabilities);
    agenda = new ReviewSchedule(this);
    talks = new TalkController(this);
    jobs = new WorkflowRunner(this);
    matches = new MatchRunner(this, games);
    answers = new RuleResponder(this);
    exchanges = new ModelResponder(this);
    courier = new SpeechDispatcher(this);
    initiative = new ActivityScheduler(this, engine.contributions(Activity.SERVICE));
  }

  private static void requireDistinct(String kind, Stream<String> names) {
    Set<List<String>> seen = new HashSet<>();
    List<SetupException.Problem> problems =
        names
            .filter(name -> !seen.add(PlainText.words(name)))
            .map(name -> SetupException.Problem.of("The " + kind + " name '" + name + "' is taken"))
            .toList();
    if (!problems.isEmpty()) {
      throw new SetupException(problems);
    }
  }

  Context zone() {
    return engine.context();
  }

  /** Returns the context of an agent that isn't detached. */
  Context mind(Agent npc) {
    return requireNonNull(zone().other(npc.entity()));
  }

  /** Returns the entity's agent if it is one that can listen and act, or null. */
  @Nullable Agent active(long entity) {
    Agent agent = engine.agent(entity);
    return agent != null && agent.state() == Agent.State.ACTIVE ? agent : null;
  }

  /**
   * Stops come first, so that a workflow takes no further step; then danger, so that a reply after
   * it is dropped.
   */
  void tick(Context zone) {
    courier.deliverStops();
    agenda.tick(zone);
    courier.tick(zone.now());
    matches.tick(zone);
    initiative.tick(zone);
    RuntimeException first = fault;
    if (first != null) {
      fault = null;
      throw first;
    }
  }

  /**
   * Keeps an exception from the host's or a domain's code until the rest is done, for the engine to
   * report.
   */
  void report(RuntimeException thrown) {
    if (fault == null) {
      fault = thrown;
    }
  }

  /** Queues an NPC's line, and notes it in their history. */
  void tell(long npc, long listener, String line) {
    String plain = PlainText.clean(line);
    Context context = zone().other(npc);
    if (lanes.offer(npc, listener, plain, SpeechQueue.Kind.TO_SHOW) && context != null) {
      ConversationTable.note(context, listener, ConversationTable.NPC + plain);
    }
  }

  Outcome command(long actor, String line) {
    if (line.length() > PlainText.LONGEST_LINE) {
      return Outcome.refused("A command is " + PlainText.LONGEST_LINE + " characters at most.");
    }
    Outcome moved = matches.move(actor, Key.NONE, line);
    if (moved != null) {
      return moved;
    }
    try {
      List<RequestStep> steps =
          new EnglishParser(boundary, new Request(this, actor, actor)).read(line).steps();
      return steps.size() == 1 && steps.get(0) instanceof RequestStep.Call call
          ? boundary.run(boundary.check(call, actor, actor, ""), actor, actor).outcome()
          : Outcome.refused("That isn't one command that you can give.");
    } catch (RefusalException refusal) {
      return Outcome.refused(refusal.words());
    }
  }

  void leave(long player) {
    lanes.discard(item -> item.from() == player || item.to() == player);
    exchanges.drop(exchange -> exchange.player == player);
    matches.abandon(player);
    agenda.forEach(npc -> talks.close(npc, player));
  }

  void detached(Context npc) {
    long entity = npc.entity();
    lanes.discard(item -> item.from() == entity || item.to() == entity);
    exchanges.drop(exchange -> exchange.npc.entity() == entity || exchange.player == entity);
    matches.abandon(entity);
    agenda.remove(npc);
  }

  void restored() {
    lanes.discard(item -> true);
    exchanges.drop(exchange -> true);
    lanes.forgetTimes();
    agenda.lookAgain();
    matches.lookAgain();
  }
}
