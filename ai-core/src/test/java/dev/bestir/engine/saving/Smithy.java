package dev.bestir.engine.saving;

import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.waitBetween;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Memory;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Order;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Table;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A small domain with state of every type. The committed fixtures were saved from it, so its names
 * and trees must stay as they are.
 */
final class Smithy {
  enum Mood {
    CALM,
    PROUD
  }

  static final Group GUILD = Group.of("guild");
  static final IntKey SWORDS = Key.ofInt("swords").initially(0);
  static final BoolKey AT_FORGE = Key.ofBool("at_forge").initially(false);
  static final BoolKey HEATED = Key.ofBool("heated").initially(false);
  static final RealKey THIRST = Key.ofReal("thirst").initially(0).between(0, 100);
  static final EnumKey<Mood> MOOD = Key.ofEnum("mood", Mood.class).initially(Mood.CALM);
  static final EntityKey ANVIL = Key.ofEntity("anvil");
  static final EntityKey CUSTOMER = Key.ofEntity("customer").expiresAfter(ofMinutes(1));
  static final IntKey DUES = Key.ofInt("dues").initially(0).sharedBy(GUILD);
  static final IntKey PRICE = Key.ofInt("price").sharedByZone();
  static final IntKey SKILL = Key.ofInt("skill").initially(1);
  static final Memory FORGES = Memory.ofEntities("forges", 4, ofHours(1));
  static final Claim ANVILS = Claim.ofEntities("anvil");
  static final Cell.OfText MOTTO = Cell.ofText("motto").perAgent();
  static final Cell.OfInt FORGED = Cell.ofInt("forged").perZone();

  /** Each smith's own anvil has its id plus this. */
  static final long ANVIL_OFFSET = 100;

  static final String SMITH =
      "{identifier: smith, goals: [Forge, Doze], actions: [walk, heat, craft]}";

  private static final Cell.OfReal WALKED = Cell.ofReal("walked");
  private static final Cell.OfLong SPOT = Cell.ofPlace("spot");
  private static final Table TRAIL = Table.of("trail", 100, SPOT);

  /** What leaves and the listener saw, in order. */
  final List<String> trace = new ArrayList<>();

  /** Run by the walk on each of its ticks. */
  Consumer<Context> whileWalking = context -> {};

  Tree heating = waitBetween(ofMillis(500), ofMillis(900));

  private final Leaf walk =
      new Leaf() {
        @Override
        public Status tick(Context context) {
          whileWalking.accept(context);
          WALKED.set(context, WALKED.get(context) + (double) context.elapsedMillis() / 1000);
          TRAIL.set(context, TRAIL.add(context), SPOT, (long) (context.random() * 1e12));
          note(context, "walked " + WALKED.get(context) + " from " + TRAIL.get(context, 0, SPOT));
          return WALKED.get(context) < 1 ? Status.RUNNING : Status.SUCCESS;
        }

        @Override
        public void cancel(Context context) {
          note(context, "walk cancelled");
        }

        @Override
        public List<Cell> cells() {
          return List.of(WALKED, TRAIL);
        }
      };

  void declare(Vocabulary words) {
    words.hostWrites(CUSTOMER, DUES, PRICE);
    words.setting("skill", SKILL);
    words.cells(MOTTO, FORGED);
    words.memories(FORGES);
    words.drive(THIRST).rate(0.01);
    words.onAttach(
        smith -> {
          MOTTO.set(smith, "Schmied ⚒ " + smith.entity());
          FORGES.remember(smith, smith.entity() + ANVIL_OFFSET, 77);
        });
    words.goal("Forge").wants(SWORDS.atLeast(1)).priority(60);
    words.goal("Doze").priority(10).runs(Trees.waitFor(ofSeconds(30)));
    words.action("walk").effect(AT_FORGE.set(true)).runs(leaf("walk", walk));
    words.action("heat").requires(AT_FORGE.isTrue()).effect(HEATED.set(true)).runs(heating);
    words
        .action("craft")
        .forEach(ANVIL, (smith, anvils) -> anvils.offer(FORGES.subject(smith, 0), 1))
        .claims(ANVILS, ANVIL)
        .requires(HEATED.isTrue())
        .effect(SWORDS.plus(1), MOOD.set(Mood.PROUD))
        .runs(
            sequence(
                Trees.repeat(
                    3, sequence(Trees.waitFor(ofMillis(300)), run("strike", this::strike))),
                run("finish", smith -> FORGED.set(smith, FORGED.get(smith) + 1))));
  }

  private void strike(Context smith) {
    note(smith, "strikes anvil " + smith.get(ANVIL));
  }

  private void note(Context context, String what) {
    trace.add(context.now() + " #" + context.entity() + " " + what);
  }

  static Profiles profiles(String... yaml) {
    return IntStream.range(0, yaml.length)
        .mapToObj(i -> Profiles.ofText(i + ".yaml", yaml[i]))
        .reduce(Profiles.none(), Profiles::and);
  }

  EngineBuilder builder(String... profiles) {
    return builder(Domain.of("smithy", this::declare), profiles);
  }

  EngineBuilder builder(Domain domain, String... profiles) {
    return Engine.builder()
        .domain(domain)
        .profiles(profiles(profiles))
        .listener(
            new Listener() {
              @Override
              public void stepStarted(long entity, String archetype, String action) {
                trace.add(archetype + " #" + entity + " starts " + action);
              }

              @Override
              public void stepEnded(
                  long entity, String archetype, String action, Ending ending, Reason reason) {
                trace.add(archetype + " #" + entity + " " + action + " " + ending + ": " + reason);
              }
            });
  }

  Engine engine() {
    return builder(SMITH).strict().build();
  }

  /** Returns an engine with smith 1 about to start, and smith 3 held by an order. */
  Engine workshop() {
    Engine engine = builder(SMITH).seed(11).strict().build();
    for (long entity = 1; entity <= 3; entity++) {
      engine.attach(entity, "smith").join(GUILD, 9);
    }
    engine.agent(2).detach();
    engine.agent(3).order(Order.hold());
    engine.agent(1).facts().set(CUSTOMER, 3);
    engine.agent(1).facts().set(DUES, 12);
    engine.facts().set(PRICE, 40);
    engine.setCalendar(5, 7.5);
    return engine;
  }

  static Engine ticked(Engine engine, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      engine.tickNanos(50_000_300);
    }
    return engine;
  }
}
