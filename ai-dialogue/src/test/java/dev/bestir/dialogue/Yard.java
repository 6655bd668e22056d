package dev.bestir.dialogue;

import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Memory;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Order;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A small world: workers potter about, and can be sent for goods. It records all that is said and
 * run.
 */
final class Yard implements DialogueHost, Listener {
  static final long ADA = 1;
  static final long BO = 2;
  static final long PAT = 100;
  static final long SAM = 101;
  static final Map<String, Long> PLACES =
      new TreeMap<>(Map.of("shed", 7001L, "north well", 7002L, "south well", 7003L, "mill", 7004L));
  static final BoolKey DANGER = Key.ofBool("danger").initially(false).urgent();
  static final IntKey CHOPPED = Key.ofInt("chopped").initially(0);
  static final Cell.OfInt LOGS = Cell.ofInt("logs_in_shed").perZone();
  static final Cell.OfInt DELIVERED = Cell.ofInt("delivered").perZone();
  static final Memory FRIENDS = Memory.ofEntities("friends", 4, ofHours(10));
  private static final PlaceKey WHERE = Key.ofPlace("where");
  private static final IntKey LOAD = Key.ofInt("load");

  private static final Topic PLACE =
      Topic.of("place", (request, names) -> PLACES.forEach(names::accept));
  private static final Argument ITEM =
      Argument.oneOf("item", Topic.ofNames("thing", "log", "bread"));
  private static final Argument COUNT = Argument.number("count", 1, 5).optional();
  private static final Argument FROM = Argument.oneOf("from", PLACE).optional().after("from");
  private static final Argument TO = Argument.oneOf("place", PLACE);
  private static final Argument WHOM =
      Argument.oneOf("person", Topic.ofRemembered("person", FRIENDS));

  final Engine engine;
  final Dialogue dialogue;
  final Agent ada;
  final List<Line> lines = new ArrayList<>();

  /** Each use of a capability, as "actor name values". */
  final List<String> ran = new ArrayList<>();

  final List<String> finished = new ArrayList<>();
  final Set<String> forbidden = new HashSet<>(Set.of("burn"));

  record Line(long time, long speaker, long listener, String text) {}

  Yard() {
    this(settings -> {});
  }

  Yard(Consumer<Dialogue.Builder> settings, Domain... more) {
    EngineBuilder builder =
        Engine.builder()
            .domain(Domain.of("yard", this::declare))
            .domain(Dialogue.domain())
            .profiles(
                Profiles.ofText(
                    "worker.yaml",
                    "{identifier: worker, goals: [Potter, Flee], actions: [chop], dialogue: {persona: You love owls.},"
                        + " personality: {aggression: 0.1, caution: 0.1, sociability: 0.1}}"))
            .profiles(
                Profiles.ofText(
                    "grump.yaml",
                    "{identifier: grump, extends: worker, personality: {aggression: 0.9}}"))
            .listener(this)
            .strict();
    Stream.of(more).forEach(builder::domain);
    engine = builder.build();
    Dialogue.Builder talk = Dialogue.builder(engine, this);
    settings.accept(talk);
    dialogue = talk.build();
    ada = engine.attach(ADA, "worker");
    engine.attach(BO, "grump");
    LOGS.set(engine.context(), 4);
    pass(0.5);
  }

  private void declare(Vocabulary words) {
    words.hostWrites(DANGER);
    words.cells(LOGS, DELIVERED);
    words.memories(FRIENDS);
    words.goal("Potter").runs(waitFor(ofSeconds(2)));
    words
        .goal("Flee")
        .rank(Rank.EMERGENCY)
        .availableWhen(DANGER.isTrue())
        .runs(waitFor(ofSeconds(60)));
    words.goal("SplitWood").byOrderOnly().wants(CHOPPED.atLeast(2));
    words.action("chop").effect(CHOPPED.plus(1)).runs(waitFor(ofSeconds(1)));
    words
        .action("walk")
        .byOrderOnly()
        .forEach(WHERE, (agent, none) -> {})
        .runs(waitFor(ofSeconds(4)));
    words
        .action("carry")
        .byOrderOnly()
        .forEach(LOAD, (agent, none) -> {})
        .runs(
            sequence(
                Trees.selector(
                    Trees.test("enough", agent -> LOGS.get(agent) >= agent.get(LOAD)),
                    Trees.fail(Reason.of("out of logs"))),
                waitFor(ofSeconds(2)),
                run(
                    "hand over",
                    agent -> {
                      LOGS.set(agent, LOGS.get(agent) - agent.get(LOAD));
                      DELIVERED.set(agent, DELIVERED.get(agent) + agent.get(LOAD));
                    })));
    words.contributes(Game.SERVICE, Game.noughtsAndCrosses());
    Stream.of(
            deed(
                    "fetch",
                    "Bring goods to the player.",
                    request ->
                        Outcome.order(
                            Order.plan(Order.Step.of("carry").withValue(count(request))), ""))
                .aliases("bring", "get")
                .takes(ITEM, COUNT, FROM),
            deed(
                    "go",
                    "Walk to a place.",
                    request ->
                        Outcome.order(
                            Order.plan(Order.Step.of("walk").withValue(request.value(TO))), ""))
                .aliases("walk", "wait")
                .takes(TO),
            deed("split", "Split wood.", request -> Outcome.order(Order.pursue("SplitWood"), "")),
            deed(
                    "wave",
                    "Wave to someone.",
                    request -> Outcome.done("Hello, " + request.name(WHOM) + "!"))
                .takes(WHOM)
                .cooldown(ofSeconds(10)),
            deed("burn", "Burn the shed down.", request -> Outcome.done("It burns.")),
            Capability.question(
                    "stock",
                    "Whether the shed has that many.",
                    request -> {
                      note("stock", request);
                      int held = request.number(ITEM) == 0 ? LOGS.get(request.context()) : 0;
                      return Outcome.answer(held >= count(request), "The shed has " + held + ".");
                    })
                .aliases("has", "there is", "there are", "how many")
                .takes(ITEM, COUNT))
        .forEach(capability -> words.contributes(Capability.SERVICE, capability));
  }

  private static int count(Request request) {
    return request.has(COUNT) ? request.number(COUNT) : 1;
  }

  private Capability deed(String name, String description, Function<Request, Outcome> code) {
    return Capability.deed(
        name,
        description,
        request -> {
          note(name, request);
          return code.apply(request);
        });
  }

  private void note(String name, Request request) {
    ran.add(
        request.actor()
            + " "
            + name
            + Stream.of(ITEM, COUNT, FROM, TO, WHOM)
                .filter(request::has)
                .map(argument -> " " + argument + "=" + request.value(argument))
                .collect(Collectors.joining()));
  }

  @Override
  public void spoke(long speaker, long listener, String line) {
    lines.add(new Line(engine.now(), speaker, listener, line));
  }

  @Override
  public String nameOf(long entity) {
    return Map.of(ADA, "Ada", BO, "Bo", PAT, "Pat", SAM, "Sam").getOrDefault(entity, "");
  }

  @Override
  public boolean mayAsk(long asker, long actor, String capability) {
    return !forbidden.contains(capability) && !forbidden.contains(asker + " " + capability);
  }

  @Override
  public boolean isIdle(Agent npc) {
    return "Potter".equals(npc.goal());
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    if (ending == Ending.SUCCEEDED) {
      finished.add(entity + " " + action);
    }
  }

  void tick() {
    engine.tick(ofMillis(50));
  }

  void pass(double seconds) {
    for (int i = 0; i < seconds * 20; i++) {
      tick();
    }
  }

  /** Has Pat say the line to Ada, and returns what is said in the next few seconds. */
  List<String> ask(String line, double seconds) {
    lines.clear();
    assertThat(dialogue.say(PAT, ADA, line)).isTrue();
    pass(seconds);
    return said();
  }

  List<String> said() {
    return lines.stream().map(Line::text).toList();
  }

  int delivered() {
    return DELIVERED.get(engine.context());
  }
}
