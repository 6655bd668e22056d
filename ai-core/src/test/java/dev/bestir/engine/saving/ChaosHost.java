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
  final Drudges drudges;
  Engine engine;
  boolean explaining;

  private final SplittableRandom random;
  private final Detail[] tiers;
  private final Function<Profiles, EngineBuilder> builders;
  private EngineBuilder builder;
  private int serials;
  private int depth;

  /** While this is above 0, the listener answers every order's end, and so loops unless stopped. */
  private int runawayTicks;

  ChaosHost(long seed, int population) {
    this.population = population;
    this.random = new SplittableRandom(seed);
    this.ledger = new Ledger(this);
    this.drudges = new Drudges(population);
    this.tiers = new Detail[population];
    Arrays.fill(tiers, Detail.FULL);
    Domain circus = Domain.of("circus", new Fair(this)::circus);
    int budget = (seed % 2 == 0 ? 20 : 2000) * population;
    this.builders =
        profiles ->
            Engine.builder()
                .domain(circus)
                .domain(Domain.of("drudges", drudges))
                .profiles(profiles)
                .seed(seed)
                .searchBudget(budget, 0)
                .detail(this::tierOf)
                .listener(this);
    this.builder = builders.apply(Fair.profiles(1));
    this.engine = builder.build();
    drudges.attachTo(engine);
    LongStream.range(0, population).forEach(entity -> survive(() -> attach(entity)));
  }

  /** Does something between ticks, perhaps, and then runs one. */
  void tick() {
    survive(this::actBetweenTicks);
    int pace = random.nextInt(1000);
    long stall = 3_600_000L * (1 + random.nextInt(6));
    long millis = pace == 0 ? stall : pace < 5 ? 3000 : pace < 20 ? 0 : 10 + pace % 80;
    ledger.calmTime += Math.min(millis, 100);
    if (millis == stall) {
      drudges.stalled(ledger.calmTime);
    }
    survive(() -> engine.tickNanos(millis * 1_000_000 + (millis == 0 ? 0 : pace)));
    runawayTicks--;
    ledger.audit();
    drudges.audit(engine, ledger.calmTime);
  }

  private void actBetweenTicks() {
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
    } else if (roll < 274) {
      engine.inbox().post(zone -> throwSomething());
    } else if (roll == 274) {
      runawayTicks = 100;
    }
  }

  /** Goes on after the one error that leaves a call, as a host that only logs it would. */
  private void survive(Runnable call) {
    try {
      call.run();
    } catch (OutOfMemoryError error) {
      ledger.require(error.getMessage().equals(Fair.PLANTED), error.toString());
      ledger.errorsSurvived++;
    }
  }

  private Detail tierOf(long entity, Detail current) {
    if (drudges.includes(entity)) {
      return drudges.tierOf(entity);
    }
    meddle(entity);
    return tiers[(int) entity];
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
    if (drudges.includes(entity)) {
      return;
    }
    int roll = random.nextInt(depth == 0 ? 1000 : 20);
    if (roll < 4 && depth < DEEPEST_MEDDLING) {
      act(roll < 3 && entity != Key.NONE ? entity : anyone());
    }
    if (roll == 0 || roll == 5) {
      throwSomething();
    }
  }

  private void throwSomething() {
    Fair.throwPlanted(random.nextInt(Fair.THROWABLES));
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
    switch (random.nextInt(18)) {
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
      case 15 -> agent.clearBackoffs();
      case 16 -> agent.clearCooldowns();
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
      try {
        engine.attach(entity, pick(ARCHETYPES));
      } finally {
        label(entity);
      }
    }
  }

  /** A hook may have removed the new agent already. */
  private void label(long entity) {
    Agent agent = engine.agent(entity);
    if (agent != null) {
      agent.facts().set(Fair.SERIAL, ++serials * population + (int) entity);
    }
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
      try {
        engine.importAgent(exported, ids, ofSeconds(random.nextInt(3) * 100L));
      } finally {
        label(to);
      }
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
  public void goalShelved(long entity, String archetype, String goal, Reason reason) {
    ledger.note(entity + goal.hashCode());
    meddle(entity);
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    if (!drudges.includes(entity)) {
      ledger.stepStarted(entity, action);
      meddle(entity);
    }
  }

  @Override
  public void stepEnded(long entity, String archetype, String action, Ending end, Reason reason) {
    if (!drudges.includes(entity)) {
      ledger.stepEnded(entity, reason);
      meddle(entity);
    } else if (end == Ending.SUCCEEDED) {
      drudges.finishedAJob(entity, ledger.calmTime);
    }
  }

  @Override
  public void orderEnded(long entity, int order, Reason reason) {
    ledger.note(entity + order);
    Agent agent = engine.agent(entity);
    if (runawayTicks > 0 && agent != null) {
      agent.order(Order.hold());
      if (entity % 2 == 0) {
        agent.cancelOrder();
      }
    }
    meddle(entity);
  }

  @Override
  public void fault(Fault fault) {
    String message = String.valueOf(fault.cause().getMessage());
    if (!message.matches("planted|Callbacks .*|.*(NaN|no progress).*")) {
      StringWriter trace = new StringWriter();
      fault.cause().printStackTrace(new PrintWriter(trace));
      ledger.require(false, fault + ": " + trace);
    }
    // Which faults are reported differs after a restart, so this must draw no random number.
    if (engine.now() % 11 == 0) {
      Fair.throwPlanted((int) (engine.now() % Fair.THROWABLES));
    }
  }
}
