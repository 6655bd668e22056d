package dev.bestir.engine.saving;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/**
 * Does at random what hosts do, between ticks, through the inbox and from inside the engine's own
 * calls. Two hosts of one seed do the same for as long as their engines do.
 */
final class ChaosHost implements Listener {
  private static final List<String> ARCHETYPES = List.of("visitor", "clown", "guard");
  private static final List<Agent.State> STATES = List.of(Agent.State.values());
  private static final List<Detail> DETAILS = List.of(Detail.values());
  private static final int DEEPEST_MEDDLING = 2;

  final int population;
  final Ledger ledger;
  Engine engine;
  boolean explaining;

  private final SplittableRandom random;
  private final Detail[] tiers;
  private final Function<Profiles, EngineBuilder> builders;
  private EngineBuilder builder;
  private int serials;
  private int depth;

  ChaosHost(long seed, int population) {
    this.population = population;
    this.random = new SplittableRandom(seed);
    this.ledger = new Ledger(this);
    this.tiers = new Detail[population];
    Arrays.fill(tiers, Detail.FULL);
    Domain circus = Domain.of("circus", new Fair(this)::circus);
    int budget = (seed % 2 == 0 ? 20 : 2000) * population;
    this.builders =
        profiles ->
            Engine.builder()
                .domain(circus)
                .profiles(profiles)
                .seed(seed)
                .searchBudget(budget, 0)
                .detail((entity, current) -> tiers[(int) entity])
                .listener(this);
    this.builder = builders.apply(Fair.profiles(1));
    this.engine = builder.build();
    LongStream.range(0, population).forEach(this::attach);
  }

  /** Does something between ticks, perhaps, and then runs one. */
  void tick() {
    int roll = random.nextInt(2000);
    if (roll < 200) {
      act();
    } else if (roll < 240) {
      engine.inbox().post(zone -> act());
    } else if (roll < 260) {
      engine.inbox().postFact(anyone(), Fair.FOE, anyone());
    } else if (roll < 264) {
      engine.inbox().postGone(anyone());
    } else if (roll < 268) {
      travel(anyone(), anyone());
    } else if (roll == 268) {
      reload();
    } else if (roll == 269) {
      engine.inbox().post(zone -> reload());
    }
    int pace = random.nextInt(1000);
    long millis = pace == 0 ? 3_600_000 : pace < 5 ? 3000 : pace < 20 ? 0 : 10 + pace % 80;
    ledger.calmTime += Math.min(millis, 100);
    engine.tickNanos(millis * 1_000_000 + (millis == 0 ? 0 : pace));
    ledger.audit();
  }

  /** Moves to a new engine, or with the same effect loads the old one. */
  void restart(boolean anew) {
    byte[] snapshot = engine.save();
    engine = anew ? builder.build() : engine;
    LoadReport report = engine.load(snapshot);
    ledger.require(report.isExact(), "a load lost something: " + report);
  }

  void explain(long entity) {
    Agent agent = engine.agent(entity);
    explaining = true;
    ledger.require(agent == null || !agent.explain().toString().isEmpty(), "no explanation");
    explaining = false;
  }

  /** Called by senses, leaves, cancels and hooks: sometimes calls the engine, sometimes throws. */
  void meddle(Context context) {
    meddle(context.entity());
  }

  private void meddle(long entity) {
    int roll = random.nextInt(depth == 0 ? 1000 : 20);
    if (roll < 4 && depth < DEEPEST_MEDDLING) {
      act(roll < 3 && entity != Key.NONE ? entity : anyone());
    }
    if (roll == 0 || roll == 5) {
      throw new Fair.Planted();
    }
  }

  private void act() {
    act(anyone());
  }

  private void act(long entity) {
    depth++;
    try {
      Agent agent = engine.agent(entity);
      if (agent == null) {
        attach(entity);
      } else {
        change(agent);
      }
    } finally {
      depth--;
    }
  }

  private void change(Agent agent) {
    long entity = agent.entity();
    agent.setState(Agent.State.ACTIVE);
    switch (random.nextInt(16)) {
      case 0 -> agent.setState(pick(STATES));
      case 1 -> {
        engine.gone(entity);
        attach(entity);
      }
      case 2 -> agent.setArchetype(pick(ARCHETYPES));
      case 3 -> agent.reset();
      case 4 -> order(agent);
      case 5, 6 -> agent.cancelOrder();
      case 7 -> tiers[(int) entity] = pick(DETAILS);
      case 8 -> agent.setThrottleable(random.nextBoolean());
      case 9 -> agent.join(Fair.TROUPE, random.nextInt(4) == 0 ? Key.NONE : random.nextInt(3));
      case 10 -> agent.facts().set(Fair.CURSE, pick(List.of(Fair.Curse.values())));
      case 11, 12 -> agent.facts().set(Fair.CURSE, Fair.Curse.NONE);
      case 13 -> engine.facts().set(Fair.RAIN, random.nextInt(4) == 0);
      case 14 ->
          Optional.ofNullable(engine.context().other(entity)).ifPresent(it -> it.engage(anyone()));
      default -> agent.wake();
    }
  }

  private void order(Agent agent) {
    Order order =
        switch (random.nextInt(3)) {
          case 0 -> Order.hold();
          case 1 -> Order.pursue(pick(List.of("Eat", "Dance", "Flee")));
          default -> Order.plan(Order.Step.of("earn"), Order.Step.of("buy").withValue(0));
        };
    try {
      agent.order(random.nextInt(4) == 0 ? order.unbreakable() : order);
    } catch (IllegalArgumentException lacking) {
      ledger.require(lacking.getMessage().contains(" has no "), lacking.toString());
    }
  }

  private void attach(long entity) {
    if (engine.agent(entity) == null) {
      ledger.excuse(entity);
      label(engine.attach(entity, pick(ARCHETYPES)));
    }
  }

  private void label(Agent agent) {
    agent.facts().set(Fair.SERIAL, ++serials * population + (int) agent.entity());
  }

  /** Exports an agent, and imports it under another id, with some of those it knew gone. */
  private void travel(long from, long wanted) {
    Agent agent = engine.agent(from);
    if (agent == null) {
      return;
    }
    byte[] exported = agent.export();
    List<Long> leaves = ledger.openLeaves(from);
    agent.detach();
    long to = engine.agent(wanted) == null ? wanted : from;
    if (engine.agent(to) == null) {
      long gone = anyone();
      ledger.reopen(leaves, to);
      ledger.excuse(to);
      LongUnaryOperator ids = id -> id == from ? to : id == gone || id == to ? Key.NONE : id;
      label(engine.importAgent(exported, ids, ofSeconds(random.nextInt(3) * 100L)).agent());
    }
  }

  private void reload() {
    Profiles profiles = Fair.profiles(random.nextInt(6));
    builder = builders.apply(profiles);
    engine.reload(profiles);
  }

  private long anyone() {
    return random.nextInt(population);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Override
  public void goalChanged(long entity, String archetype, String from, String to) {
    ledger.note(entity + Objects.hashCode(to));
    meddle(entity);
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    ledger.stepStarted(entity, action);
    meddle(entity);
  }

  @Override
  public void stepEnded(long entity, String archetype, String action, Ending end, Reason reason) {
    ledger.stepEnded(entity, reason);
    meddle(entity);
  }

  @Override
  public void orderEnded(long entity, int order, Reason reason) {
    ledger.note(entity + order);
    meddle(entity);
  }

  @Override
  public void fault(Fault fault) {
    String message = String.valueOf(fault.cause().getMessage());
    if (!(fault.cause() instanceof Fair.Planted || message.matches(".*(NaN|no progress).*"))) {
      StringWriter trace = new StringWriter();
      fault.cause().printStackTrace(new PrintWriter(trace));
      ledger.require(false, fault + ": " + trace);
    }
  }
}
