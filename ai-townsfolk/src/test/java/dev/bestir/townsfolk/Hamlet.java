package dev.bestir.townsfolk;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.fact.RealKey;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;

/** An empty village on open ground, which a test furnishes. Any fault fails the test. */
final class Hamlet implements Listener {
  static final Duration HOUR = ofSeconds(50);
  private static final Duration TICK = ofMillis(100);

  /** Shared, so that the profiles are compiled once. */
  private static final EngineBuilder BUILDER =
      Engine.builder().domain(new Townsfolk()).profiles(Townsfolk.profiles()).seed(7).strict();

  final GridWorld world;
  final GridTown town;
  final Engine engine;

  /** Every step that ended, as "entity action reason", and every goal that was shelved. */
  final List<String> log = new ArrayList<>();

  private double hours;
  boolean clockRuns = true;

  Hamlet(double hour) {
    this(hour, Detail.FULL);
  }

  Hamlet(double hour, Detail detail) {
    this(hour, detail, new FlatTerrain(128, 128));
  }

  Hamlet(double hour, FlatTerrain terrain) {
    this(hour, Detail.FULL, terrain);
  }

  private Hamlet(double hour, Detail detail, FlatTerrain terrain) {
    this(hour, detail, new GridWorld(terrain), null);
    town.addVillage();
    town.setWeather(15, 20);
  }

  private Hamlet(double hour, Detail detail, GridWorld world, byte[] savedTown) {
    this.world = world;
    hours = hour;
    town = savedTown == null ? new GridTown(world, HOUR) : GridTown.restore(world, savedTown);
    engine = BUILDER.host(world).host(town).detail(DetailPolicy.always(detail)).build();
    engine.addListener(this);
    world.connect(engine);
    town.connect(engine);
  }

  /** Returns this hamlet as a new process would have it after a save. */
  Hamlet reloaded() {
    Hamlet copy = new Hamlet(hours, Detail.FULL, GridWorld.restore(world.save()), town.save());
    copy.engine.load(engine.save());
    return copy;
  }

  long site(Sites.Kind kind, double x, double z) {
    return town.addSite(0, kind, kind.name().toLowerCase(Locale.ROOT), x + 0.5, 0, z + 0.5);
  }

  long store(Good good, int count, StockPolicy policy, double x, double z) {
    long store =
        town.addSite(
            0,
            Sites.Kind.STORE,
            good.name().toLowerCase(Locale.ROOT) + " store",
            x + 0.5,
            0,
            z + 0.5);
    town.setPolicy(store, good, policy);
    town.setStock(store, good, count);
    return store;
  }

  /** Adds a villager who wants for nothing. */
  Agent villager(String archetype, double x, double z) {
    Agent agent = world.spawnAgent(archetype, x + 0.5, 0, z + 0.5);
    town.addPerson(agent.entity(), 0, archetype + agent.entity());
    agent.overrideFacts().set(Townsfolk.HUNGER, 0);
    for (RealKey need : List.of(Townsfolk.ENERGY, Townsfolk.COMPANY, Townsfolk.FUN)) {
      agent.overrideFacts().set(need, 100);
    }
    return agent;
  }

  void setHour(double hour) {
    hours = hour;
  }

  double hour() {
    return hours % 24;
  }

  void tick() {
    engine.setCalendar((int) (hours / 24), hour());
    town.tick();
    engine.tick(TICK);
    hours += clockRuns ? (double) TICK.toMillis() / (double) HOUR.toMillis() : 0;
  }

  void run(double seconds) {
    for (long i = Math.round(seconds * 10); i > 0; i--) {
      tick();
    }
  }

  void runUntil(double seconds, BooleanSupplier done) {
    for (long i = Math.round(seconds * 10); !done.getAsBoolean(); i--) {
      assertThat(i)
          .withFailMessage(() -> "Still waiting after " + seconds + " s: " + log + everyone())
          .isPositive();
      tick();
    }
  }

  long count(Agent agent, String ending) {
    return log.stream().filter((agent.entity() + " " + ending)::equals).count();
  }

  void runUntil(double seconds, Agent agent, String ending) {
    long before = count(agent, ending);
    runUntil(seconds, () -> count(agent, ending) > before);
  }

  void assertGoodsAddUp() {
    for (Good good : Good.values()) {
      assertThat(town.held(good)).as("%s", good).isEqualTo(town.made(good) - town.spent(good));
    }
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    log.add(entity + " " + action + " " + reason);
  }

  @Override
  public void goalShelved(long entity, String archetype, String goal, Reason reason) {
    log.add(entity + " " + goal + " " + reason);
  }

  private String everyone() {
    StringBuilder text = new StringBuilder();
    engine.forEachAgent(entity -> text.append('\n').append(engine.agent(entity).explain()));
    return text.toString();
  }
}
