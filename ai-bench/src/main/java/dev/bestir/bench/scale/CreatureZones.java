package dev.bestir.bench.scale;

import static java.util.Objects.requireNonNull;

import dev.bestir.bench.peer.PeerZone;
import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Stats;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Starts the zones whose ticks are compared. An earlier release plays them too, so this class and
 * those that it uses keep to the API that the release has.
 */
final class CreatureZones {
  private static final String HUNTER = "aggressive_melee";
  private static final String NAPPER = "passive_wanderer";
  private static final String NIGHT_SLEEPER = "passive_day_active";
  private static final int SLEEPERS_SPACING = 10;

  private static final class ActivityCounter implements Listener {
    long meals;
    long sleeps;

    @Override
    public void stepStarted(long entity, String archetype, String action) {
      sleeps += action.equals("sleep") ? 1 : 0;
    }

    @Override
    public void stepEnded(
        long entity, String archetype, String action, Ending ending, Reason reason) {
      meals += ending == Ending.SUCCEEDED && action.equals("eatVegetation") ? 1 : 0;
    }
  }

  /** Measures how far creatures walk, from where a sample of their bodies is once a second. */
  private static final class Odometer {
    private static final int MOST = 20_000;

    private final GridWorld world;
    private final int population;
    private final long[] entities;
    private final long[] places;
    private final Pose pose = new Pose();
    private double cells;
    private long readings;
    private long seconds = -1;

    Odometer(GridWorld world, long[] population) {
      this.world = world;
      this.population = population.length;
      int count = Math.min(MOST, population.length);
      entities = new long[count];
      Arrays.setAll(entities, i -> population[(int) ((long) i * population.length / count)]);
      places = new long[count];
      Arrays.fill(places, Key.NONE);
      read();
    }

    void read() {
      seconds++;
      for (int i = 0; i < entities.length; i++) {
        if (world.locate(entities[i], pose)) {
          long place = Places.of(pose.x(), 0, pose.z());
          if (places[i] != Key.NONE) {
            cells += Places.distance(places[i], place);
            readings++;
          }
          places[i] = place;
        }
      }
    }

    /** Returns how far the whole population has walked, going by the sample. */
    double cells() {
      return cells / (double) Math.max(1, readings) * population * (double) seconds;
    }
  }

  private CreatureZones() {}

  /** Starts the sandbox's zone, with everyone at one detail or, for null, with tiers. */
  static PlayedZone onBestir(int agents, @Nullable Detail detail, long seed) {
    Scenario zone = start(Setup.of(seed, agents, TrialZones.players(agents), detail));
    ActivityCounter counter = new ActivityCounter();
    zone.engine().addListener(counter);
    Odometer odometer = new Odometer(zone.world(), TrialZones.entities(zone.engine()));
    return new PlayedZone(
        () -> zone.step(TickTimer.NANOS),
        odometer::read,
        report -> count(report, counter.meals, counter.sleeps, odometer, zone::deaths),
        zone.engine().stats());
  }

  /** Starts the same zone on gdx-ai. */
  static PlayedZone onPeer(int agents, @Nullable Detail detail, long seed) {
    Setup setup = Setup.of(seed, agents, TrialZones.players(agents), detail);
    Scenario original = start(setup);
    PeerZone peer = new PeerZone(setup, original);
    Odometer odometer = new Odometer(peer.world(), TrialZones.entities(original.engine()));
    return new PlayedZone(
        peer::step,
        odometer::read,
        report -> count(report, peer.meals(), peer.sleeps(), odometer, peer::deaths),
        null);
  }

  /** Starts a night with a crowd that falls asleep at BACKGROUND, around a few that are FULL. */
  static PlayedZone sleepers(int sleepers, int stretch, int watched) {
    int columns = (int) Math.ceil(Math.sqrt(sleepers + watched));
    int side = columns * SLEEPERS_SPACING;
    GridWorld world = TrialZones.prepared(new GridWorld(new FlatTerrain(side, side)));
    Engine engine =
        TrialZones.setup(sleepers, null)
            .builder(world, Creatures.profiles())
            .detail((entity, current) -> entity <= watched ? Detail.FULL : Detail.BACKGROUND)
            .stretch(4, stretch)
            .build();
    world.connect(engine);
    engine.setCalendar(0, 23);
    int block = (int) Math.ceil(Math.sqrt(watched));
    for (int i = 0; i < watched; i++) {
      int x = (columns - block) / 2 + i % block;
      int z = (columns - block) / 2 + i / block;
      world.spawnAgent(NAPPER, x * SLEEPERS_SPACING + 2.5, 0, z * SLEEPERS_SPACING + 2.5);
    }
    for (int i = 0; i < sleepers; i++) {
      int x = i % columns;
      int z = i / columns;
      world
          .spawnAgent(NIGHT_SLEEPER, x * SLEEPERS_SPACING + 5.5, 0, z * SLEEPERS_SPACING + 5.5)
          .overrideFacts()
          .set(Creatures.HUNGER, 0);
    }
    Stats stats = engine.stats();
    Consumer<TrialFigures> counts =
        report ->
            report.put("asleep", (double) asleep(engine)).put("full", stats.agents(Detail.FULL));
    return new PlayedZone(() -> engine.tickNanos(TickTimer.NANOS), () -> {}, counts, stats);
  }

  private static long asleep(Engine engine) {
    return Arrays.stream(TrialZones.entities(engine))
        .filter(entity -> "sleep".equals(TrialZones.agent(engine, entity).action()))
        .count();
  }

  private static void count(
      TrialFigures report,
      long meals,
      long sleeps,
      Odometer odometer,
      ToLongFunction<String> dead) {
    report
        .put(LifeCounts.MEALS, (double) meals)
        .put(LifeCounts.SLEEPS, (double) sleeps)
        .put(LifeCounts.WALKED, odometer.cells())
        .put(LifeCounts.PREY, (double) (dead.applyAsLong(NAPPER) + dead.applyAsLong(NIGHT_SLEEPER)))
        .put(LifeCounts.HUNTERS, (double) dead.applyAsLong(HUNTER));
  }

  /** In a new zone nobody sleeps for six minutes, so this makes some tired from the start. */
  private static Scenario start(Setup setup) {
    Scenario zone = Meadow.zone(setup);
    Engine engine = zone.engine();
    SplittableRandom random = new SplittableRandom(setup.seed());
    Map<String, Number> thresholds = new HashMap<>();
    for (long entity : TrialZones.entities(engine)) {
      Agent agent = TrialZones.agent(engine, entity);
      Number threshold =
          thresholds.computeIfAbsent(
              agent.archetype(),
              id -> (Number) requireNonNull(engine.profile(id).get("tiredness_threshold")));
      agent.overrideFacts().set(Creatures.TIREDNESS, random.nextDouble(threshold.doubleValue()));
    }
    return zone;
  }
}
