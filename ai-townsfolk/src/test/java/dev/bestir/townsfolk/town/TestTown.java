package dev.bestir.townsfolk.town;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Reason;
import dev.bestir.world.Places;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A town on a grid world, with a record of what its residents did. Any fault fails the test. */
final class TestTown implements TownHost, Listener {
  /** A few of everything, and no sites or people until a test adds them. */
  static final String SMALL =
      """
      goods:
        bread: { price: 10, food: true }
        milk: { price: 10, food: true, spoils_in_days: 2 }
        ore: { price: 10 }
        iron: { price: 20 }
        axe: { price: 40 }
      recipes:
        bake: { seconds: 20, makes: { bread: 4, milk: 1 } }
        dig: { seconds: 100, makes: { ore: 2 } }
        smelt: { seconds: 10, needs: { ore: 2 }, makes: { iron: 1 } }
        forge: { seconds: 10, needs: { iron: 2 }, makes: { axe: 1 } }
        stoke: { seconds: 2, burns_hours: 10 }
      places:
        house: { residents: 3, indoors: 3, meets: [warmth] }
        fire: { recipes: [stoke], meets: [warmth], seconds: 10 }
        oven: { recipes: [bake] }
        mine: { recipes: [dig], slots: 4 }
        smithy: { recipes: [smelt, forge] }
        shop: { stock: { bread: { target: 90 } }, keeper: baker, coins: 5000, hours: { from: 8, to: 18 } }
        dairy: { stock: { milk: { target: 1000 } } }
        heap: { stock: { ore: { target: 400, start: 0 } } }
        rack: { stock: { axe: { target: 2, start: 0 } } }
        bath: { meets: [fun], seconds: 40, hours: { from: 8, to: 20 } }
      trades:
        baker: { recipes: [bake] }
        miner: { recipes: [dig] }
        smith: { recipes: [smelt, forge] }
        guard: { guards: true }
        idler: {}
      deeds:
        arson: { opinion: -0.8, wording: "set fire to {site}", half_life_days: 2 }
        assault: { opinion: -0.6, wording: attacked one of us }
        gift: { opinion: 0.5, wording: was generous }
      towns:
        empty: { coldest: 15, warmest: 20 }
        camp: { coldest: 15, warmest: 20, people: { miner: 2, idler: 2 }, names: [Ana, Bo] }
      """;

  private static final Duration TICK = ofMillis(200);

  final FlatTerrain terrain;
  final GridWorld world;
  final Engine engine;
  final Towns towns;
  final Town town;

  /** Every step that ended, as "name action reason", and what the host was told. */
  final List<String> log = new ArrayList<>();

  Runnable onCountChanged = () -> {};

  private double firstHour;

  TestTown(double hour) {
    this(hour, "empty", builder -> {});
  }

  TestTown(double hour, String layout, Consumer<EngineBuilder> more) {
    this(hour, new FlatTerrain(128, 128), Profiles.ofText("town.yaml", SMALL), layout, more);
  }

  TestTown(
      double hour,
      FlatTerrain terrain,
      Profiles data,
      String layout,
      Consumer<EngineBuilder> more) {
    this.terrain = terrain;
    firstHour = hour;
    world = new GridWorld(terrain);
    EngineBuilder builder =
        Engine.builder()
            .domain(new TownDomain())
            .profiles(TownDomain.profiles().and(data))
            .host(world)
            .host(this)
            .listener(this)
            .strict();
    more.accept(builder);
    engine = builder.build();
    world.connect(engine);
    engine.setCalendar(0, hour);
    towns = Towns.of(engine.context());
    town = towns.found(layout, Places.of(0, 0, 0));
  }

  Site site(String kind, double x, double z) {
    return town.addSite(kind, kind + (town.sites(kind).size() + 1), Places.of(x + 0.5, 0, z + 0.5));
  }

  /** Adds a resident who wants for nothing. */
  Person resident(String trade, double x, double z) {
    Agent agent = world.spawnAgent("resident", x + 0.5, 0, z + 0.5);
    Person person = towns.identify(agent.entity(), agent.entity(), trade + agent.entity());
    town.settle(person, trade);
    set(person, Townsfolk.HUNGER, 0);
    List.of(Townsfolk.ENERGY, Townsfolk.COMPANY, Townsfolk.FUN)
        .forEach(need -> set(person, need, 100));
    return person;
  }

  Person player(String name, double x, double z) {
    Person player = towns.identify(world.spawn("", x + 0.5, 0, z + 0.5), name.hashCode(), name);
    player.setCount(Towns.COINS, 5_000);
    return player;
  }

  Agent agent(Person person) {
    return engine.agent(person.entity());
  }

  void set(Person person, RealKey need, double value) {
    agent(person).overrideFacts().set(need, value);
  }

  void setHour(double hour) {
    firstHour = 24 + hour - engine.now() / 50_000.0 % 24;
    run(0.2);
  }

  void run(double seconds) {
    for (long tick = Math.round(seconds * 5); tick > 0; tick--) {
      double hours = firstHour + engine.now() / 50_000.0;
      engine.setCalendar((int) (hours / 24), hours % 24);
      engine.tick(TICK);
    }
  }

  void runDays(double days) {
    run(1_200 * days);
  }

  /** Returns the seconds that it took. */
  double runUntil(double seconds, BooleanSupplier done) {
    long began = engine.now();
    while (!done.getAsBoolean()) {
      assertThat((engine.now() - began) / 1000.0)
          .withFailMessage(() -> "Still waiting: " + log)
          .isLessThan(seconds);
      run(0.2);
    }
    return (engine.now() - began) / 1000.0;
  }

  double runUntil(double seconds, Person person, String event) {
    int before = count(person, event);
    return runUntil(seconds, () -> count(person, event) > before);
  }

  int count(Person person, String event) {
    return Collections.frequency(log, person + " " + event);
  }

  void assertBooksBalance() {
    for (String good : towns.goods()) {
      assertThat(towns.held(good)).as(good).isEqualTo(towns.made(good) - towns.spent(good));
    }
  }

  @Override
  public long spawn(Person newcomer, String archetype, long place) {
    return world.spawnAgent(archetype, Places.x(place), 0, Places.z(place)).entity();
  }

  @Override
  public void worked(Person worker, Site site, String recipe) {
    log.add(worker + " " + recipe + " at " + site);
  }

  @Override
  public void fellAsleep(Person sleeper, Site site) {
    log.add(sleeper + " sleeps " + (site == null ? "on the ground" : "at " + site));
  }

  @Override
  public void greeted(Person resident, Person visitor, Attitude attitude) {
    log.add(resident + " greets " + visitor + " " + attitude);
  }

  @Override
  public void siteChanged(Site site) {
    log.add(site + (site.isLit() ? " lit" : site.isRuined() ? " ruined" : " plain"));
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    log.add(towns.personOf(entity) + " " + action + " " + reason);
  }

  @Override
  public void countChanged(GoodsHolder holder, String good, int count) {
    onCountChanged.run();
  }
}
