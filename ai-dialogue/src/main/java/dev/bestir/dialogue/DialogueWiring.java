package dev.bestir.dialogue;

import dev.bestir.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Builds the parts of one engine's dialogue, from the lowest layer up, and hands each what it uses.
 * Nothing keeps this object once the dialogue is connected.
 */
final class DialogueWiring {
  final SpeechQueue queue = new SpeechQueue();
  final ModelCallStats stats = new ModelCallStats();
  final MatchRunner matches;
  final PlayerCommands commands;
  final Interruptions interruptions;
  private final ReviewSchedule reviews;
  private final DialogueSlot.Hooks hooks;

  /** {@code requests} and {@code specOf} reach what the exported types don't make public. */
  DialogueWiring(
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
    CapabilityRunner runner = new CapabilityRunner(catalog, requests, npcs, faults);

    NpcSpeech speech = new NpcSpeech(npcs, queue);
    TalkController talks = new TalkController(npcs, host, settings, reviews);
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
        new RuleResponder(catalog, requests, validator, executor, npcs, speech, talks, matches);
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
            new DialogueTick(dispatcher, reviewer, matches, activities, faults),
            interruptions,
            new ConversationPanels(npcs, host, status));
  }

  /** Has the engine call the parts from now on. */
  void connect(Engine engine, DialogueSlot slot) {
    slot.fill(hooks);
    engine.addListener(reviews);
  }
}
