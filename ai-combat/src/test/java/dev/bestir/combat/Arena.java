package dev.bestir.combat;

import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.world.Combat;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.movement.MovementDomain;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A strict engine of mobs on a grid world, with a log of what its host was told. */
final class Arena implements Combat, FightListener {
  static final Duration TICK = ofMillis(50);

  /** The profile that the tests' own extend. */
  static final String MOB =
      """
      identifier: mob
      faction: monsters
      perception: { sight_radius: 10, cone_cosine: -1 }
      personality: { reaction_seconds: 0.2 }
      body: { speed: 2.5 }
      goals: [Fight]
      """;

  final FlatTerrain terrain = new FlatTerrain(200, 200);
  final GridWorld world = new GridWorld(terrain);
  final List<Event> log = new ArrayList<>();
  final EngineBuilder builder;
  Engine engine;
  Fights fights;
  Consumer<Event> onEvent = event -> {};

  /** An ability's use is logged under the ability's name. */
  record Event(long time, long entity, String what, long other) {}

  /** Each text is the rest of a profile that extends {@link #MOB}, after its identifier. */
  Arena(String... profiles) {
    builder = Engine.builder().seed(3).strict();
    configure(builder, profiles);
    engine = builder.build();
    world.connect(engine);
    fights = Fights.of(engine);
  }

  void configure(EngineBuilder target, String... profiles) {
    target
        .domain(new MobDomain())
        .domain(new MovementDomain())
        .profiles(Profiles.ofText("mob", MOB))
        .host(world)
        .service(Combat.SERVICE, this)
        .service(FightListener.SERVICE, this)
        .detail(DetailPolicy.always(Detail.FULL));
    for (String profile : profiles) {
      String text =
          profile.startsWith("spawns:") ? profile : "extends: mob\nidentifier: " + profile;
      target.profiles(Profiles.ofText(profile.lines().findFirst().orElseThrow(), text));
    }
  }

  long mob(String archetype, double x, double z) {
    return world.spawnAgent(archetype, x, 0, z).entity();
  }

  long packed(String archetype, double x, double z, long pack) {
    long mob = mob(archetype, x, z);
    engine.agent(mob).join(CombatDomain.PACK, pack);
    return mob;
  }

  /** Adds a player, whom no test's blows can kill. */
  long player(double x, double z) {
    long player = world.spawn("players", x, 0, z);
    world.setToughness(player, 1000);
    return player;
  }

  /** Adds a player in the middle of a moat, which blocks the way but not the view. */
  long islander(int x, int z) {
    terrain.fill(x - 3, z - 3, x + 3, z + 3, Terrain.BARRIER);
    terrain.set(x, z, Terrain.OPEN);
    return player(x + 0.5, z + 0.5);
  }

  void put(long entity, double x, double z) {
    world.move(entity, x, 0, z);
  }

  /** Moves a body by one tick at this speed, along x and z. */
  void step(long entity, double alongX, double alongZ) {
    put(entity, x(entity) + alongX / 20, z(entity) + alongZ / 20);
  }

  void run(double seconds) {
    run(seconds, tick -> {});
  }

  void run(double seconds, IntConsumer beforeTick) {
    for (int tick = 0; tick < Math.round(seconds * 20); tick++) {
      beforeTick.accept(tick);
      engine.tick(TICK);
    }
  }

  /** Returns the seconds until the condition held, and fails if it didn't in time. */
  double runUntil(double limit, BooleanSupplier condition) {
    long began = engine.now();
    while (!condition.getAsBoolean()) {
      assertThat((engine.now() - began) / 1000.0).as("the wait, after %s", log).isLessThan(limit);
      engine.tick(TICK);
    }
    return (engine.now() - began) / 1000.0;
  }

  /** Runs until the event is logged once more. */
  double await(double limit, long entity, String what) {
    int before = count(entity, what);
    return runUntil(limit, () -> count(entity, what) > before);
  }

  void handOverToNewEngine() {
    engine.drain();
    byte[] saved = engine.save();
    engine = builder.build();
    world.connect(engine);
    fights = Fights.of(engine);
    assertThat(engine.load(saved).isExact()).isTrue();
  }

  Context context(long mob) {
    return requireNonNull(engine.context().other(mob));
  }

  long target(long mob) {
    return engine.agent(mob).facts().get(CombatDomain.TARGET);
  }

  String goal(long mob) {
    return engine.agent(mob).goal();
  }

  List<Event> events(long entity, String what) {
    return log.stream().filter(event -> event.entity == entity && event.what.equals(what)).toList();
  }

  List<Long> subjects(long entity, String what) {
    return events(entity, what).stream().map(Event::other).toList();
  }

  /** Returns the milliseconds from each such event to the next. */
  List<Long> gaps(long entity, String what) {
    List<Event> events = events(entity, what);
    return IntStream.range(1, events.size())
        .mapToObj(i -> events.get(i).time - events.get(i - 1).time)
        .toList();
  }

  int count(long entity, String what) {
    return events(entity, what).size();
  }

  double x(long entity) {
    return pose(entity).x();
  }

  double z(long entity) {
    return pose(entity).z();
  }

  double distance(long entity, double x, double z) {
    return Math.hypot(x(entity) - x, z(entity) - z);
  }

  double gap(long entity, long other) {
    return distance(entity, x(other), z(other));
  }

  private Pose pose(long entity) {
    Pose pose = new Pose();
    assertThat(world.locate(entity, pose)).isTrue();
    return pose;
  }

  private void note(long entity, String what, long other) {
    Event event = new Event(engine.now(), entity, what, other);
    log.add(event);
    onEvent.accept(event);
  }

  @Override
  public double health(long entity) {
    return world.health(entity);
  }

  @Override
  public String faction(long entity) {
    return world.faction(entity);
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    world.attack(attacker, target, attack);
    note(attacker, attack, target);
  }

  @Override
  public void targetChosen(long entity, long target) {
    note(entity, "target", target);
  }

  @Override
  public void castStarted(long entity, long target, String ability, long millis) {
    note(entity, "casts " + ability, target);
  }

  @Override
  public void castStopped(long entity, String ability) {
    note(entity, "stops " + ability, Key.NONE);
  }

  @Override
  public void friendJoined(long entity, long friend) {
    note(entity, "brings", friend);
  }

  @Override
  public void phaseEntered(long entity, int phase) {
    note(entity, "phase", phase);
  }

  @Override
  public void summon(long entity, String archetype) {
    note(entity, "summons " + archetype, Key.NONE);
  }

  @Override
  public void enraged(long entity) {
    note(entity, "enraged", Key.NONE);
  }

  @Override
  public void evadeStarted(long entity, EvadeCause cause) {
    note(entity, "evades " + cause, Key.NONE);
  }

  @Override
  public void stranded(long entity, long place) {
    note(entity, "stranded", place);
  }

  @Override
  public void evadeEnded(long entity) {
    note(entity, "back", Key.NONE);
  }
}
