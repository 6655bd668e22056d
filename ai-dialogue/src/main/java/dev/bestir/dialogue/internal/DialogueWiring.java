package dev.bestir.dialogue.internal;

import dev.bestir.dialogue.Activity;
import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.Game;
import dev.bestir.dialogue.GoalWording;
import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.CapabilityRunner;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.capability.RequestFactory;
import dev.bestir.dialogue.internal.capability.RequestValidator;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.model.ModelCallStats;
import dev.bestir.dialogue.internal.model.ModelCalls;
import dev.bestir.dialogue.internal.model.PromptBuilder;
import dev.bestir.dialogue.internal.respond.IntentExecutor;
import dev.bestir.dialogue.internal.respond.Interruptions;
import dev.bestir.dialogue.internal.respond.LineRouter;
import dev.bestir.dialogue.internal.respond.ModelReplyHandler;
import dev.bestir.dialogue.internal.respond.ModelResponder;
import dev.bestir.dialogue.internal.respond.NpcReviewer;
import dev.bestir.dialogue.internal.respond.OpenExchanges;
import dev.bestir.dialogue.internal.respond.PlayerCommands;
import dev.bestir.dialogue.internal.respond.RuleResponder;
import dev.bestir.dialogue.internal.respond.SpeechDispatcher;
import dev.bestir.dialogue.internal.respond.StopHandler;
import dev.bestir.dialogue.internal.state.ReviewSchedule;
import dev.bestir.dialogue.internal.support.DeferredFault;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.GoalNarrator;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeechQueue;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.dialogue.internal.workflow.StatusReporter;
import dev.bestir.dialogue.internal.workflow.WorkflowRunner;
import dev.bestir.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Builds the parts of one engine's dialogue, from the lowest layer up, and hands each what it uses.
 * Nothing keeps this object once the dialogue is connected.
 */
public final class DialogueWiring {
  public final SpeechQueue queue = new SpeechQueue();
  public final ModelCallStats stats = new ModelCallStats();
  public final MatchRunner matches;
  public final PlayerCommands commands;
  public final Interruptions interruptions;
  private final ReviewSchedule reviews;
  private final DialogueSlot.Hooks hooks;

  /** {@code requests} and {@code specOf} reach what the exported types don't make public. */
  public DialogueWiring(
      Dialogue dialogue,
      Engine engine,
      NpcLookup npcs,
      DialogueHost host,
      DialogueSettings settings,
      RequestFactory requests,
      Function<Capability, CapabilitySpec> specOf) {
    List<Game> games = engine.contributions(Game.SERVICE);
    DeferredFault faults = new DeferredFault();
    reviews = new ReviewSchedule(npcs);

    CapabilityCatalog catalog = new CapabilityCatalog(host);
    RequestValidator validator = new RequestValidator(catalog, requests);
    CapabilityRunner runner = new CapabilityRunner(catalog, requests, npcs, host, faults);

    NpcSpeech speech = new NpcSpeech(npcs, queue);
    TalkController talks =
        new TalkController(
            npcs,
            new GoalNarrator(npcs, host, engine.contributions(GoalWording.SERVICE)),
            settings,
            reviews);
    matches = new MatchRunner(games, npcs, talks, speech, faults);
    WorkflowRunner workflows = new WorkflowRunner(runner, npcs, reviews, matches, speech);
    StatusReporter status = new StatusReporter(npcs, host, talks);

    List<Capability> capabilities = new ArrayList<>(engine.contributions(Capability.SERVICE));
    capabilities.addAll(BuiltInCapabilities.of(status, catalog, matches, games));
    DuplicateNameCheck.run(capabilities, games);
    catalog.register(capabilities.stream().map(specOf).toList());

    ModelCalls calls = new ModelCalls(settings, queue, stats);
    PromptBuilder prompts = new PromptBuilder(catalog, requests, npcs, status);

    OpenExchanges exchanges = new OpenExchanges(npcs, settings, queue, talks, stats);
    IntentExecutor executor = new IntentExecutor(validator, workflows, npcs, speech);
    StopHandler stops =
        new StopHandler(npcs, host, queue, speech, talks, matches, workflows, exchanges);
    RuleResponder rules =
        new RuleResponder(
            catalog,
            requests,
            validator,
            executor,
            npcs,
            speech,
            talks,
            matches,
            stops,
            settings.stopWords());
    ModelReplyHandler replies =
        new ModelReplyHandler(
            exchanges, stats, validator, runner, executor, stops, npcs, settings, queue, speech);
    ModelResponder model =
        new ModelResponder(
            exchanges, calls, stats, prompts, catalog, requests, replies, rules, npcs, settings);
    LineRouter router = new LineRouter(npcs, settings, talks, speech, matches, rules, exchanges);
    SpeechDispatcher dispatcher =
        new SpeechDispatcher(queue, router, stops, exchanges, model, npcs, host, settings, faults);
    commands = new PlayerCommands(catalog, requests, validator, runner, matches);
    interruptions = new Interruptions(npcs, reviews, queue, speech, talks, matches, exchanges);
    NpcReviewer reviewer = new NpcReviewer(reviews, npcs, talks, workflows, interruptions, faults);

    ActivityScheduler activities =
        new ActivityScheduler(
            engine.contributions(Activity.SERVICE), dialogue, engine, npcs, host, faults);
    hooks =
        new DialogueSlot.Hooks(
            dialogue,
            new DialogueTick(dispatcher, reviewer, matches, activities, faults),
            interruptions,
            new ConversationPanels(npcs, host, status));
  }

  /** Has the engine call the parts from now on. */
  public void connect(Engine engine, DialogueSlot slot) {
    slot.fill(hooks);
    engine.addListener(reviews);
  }
}
