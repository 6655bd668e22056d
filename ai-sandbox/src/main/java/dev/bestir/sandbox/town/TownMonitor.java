package dev.bestir.sandbox.town;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.eclipse.collections.impl.set.mutable.primitive.LongHashSet;

/**
 * Counts what residents do, and notes each day's stocks and prices. Every 5 s it also damages a
 * resident that is starving or freezing, and heals any other.
 */
final class TownMonitor implements Listener {
  static final long DAY_MILLIS = Clock.DAY_SECONDS * 1000;

  private static final long SAMPLE_MILLIS = 5_000;
  private static final double HEALING_PER_SAMPLE = 1;
  private static final double DAMAGE_PER_SAMPLE = 0.5;

  /** The stock of all towns, and the price in the first, by good. */
  record Day(long at, Map<String, Long> stock, Map<String, Double> price) {}

  final List<Day> days = new ArrayList<>();
  final Map<String, Long> madeBefore = new HashMap<>();
  final Map<String, Long> spentBefore = new HashMap<>();
  final LongHashSet starved = new LongHashSet();
  final LongHashSet froze = new LongHashSet();
  long meals;
  long talks;
  int newcomers;

  private final GridWorld world;
  private final Engine engine;
  private final LongArrayList residents = new LongArrayList();

  /** Each sleep's start is subtracted and its end added. */
  private long sleepMillis;

  private long sleepers;

  TownMonitor(GridWorld world, Engine engine) {
    this.world = world;
    this.engine = engine;
  }

  /** Starts counting, once the towns are there. */
  void begin() {
    Towns towns = Towns.of(engine.context());
    residents.clear();
    newcomers = 0;
    for (Town town : towns.all()) {
      for (Person person : town.residents()) {
        Agent agent = person.entity() == Key.NONE ? null : engine.agent(person.entity());
        if (agent != null) {
          residents.add(person.entity());
          stepStarted(person.entity(), agent.archetype(), String.valueOf(agent.action()));
        }
      }
    }
    for (String good : towns.goods()) {
      madeBefore.put(good, towns.made(good));
      spentBefore.put(good, towns.spent(good));
    }
    days.add(today());
    engine.addListener(this);
  }

  void arrived(long entity) {
    residents.add(entity);
    newcomers++;
  }

  /** Takes the samples that fell due in a step that began at this time. */
  void observe(long from) {
    if (from / SAMPLE_MILLIS != engine.now() / SAMPLE_MILLIS) {
      for (int i = residents.size() - 1; i >= 0; i--) {
        if (!sample(residents.get(i))) {
          residents.removeAtIndex(i);
        }
      }
    }
    if (from / DAY_MILLIS != engine.now() / DAY_MILLIS) {
      days.add(today());
    }
  }

  Day today() {
    Towns towns = Towns.of(engine.context());
    Day day = new Day(engine.now(), new LinkedHashMap<>(), new LinkedHashMap<>());
    for (String good : towns.goods()) {
      double price = towns.all().get(0).price(good);
      if (!Double.isNaN(price)) {
        day.stock.put(good, towns.all().stream().mapToLong(town -> town.stock(good)).sum());
        day.price.put(good, (double) Math.round(price * 100) / 100);
      }
    }
    return day;
  }

  long sleepSeconds() {
    return (sleepMillis + sleepers * engine.now()) / 1000;
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    if (action.equals("lieDown")) {
      sleepMillis -= engine.now();
      sleepers++;
    }
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    if (action.equals("lieDown")) {
      sleepMillis += engine.now();
      sleepers--;
    } else if (ending == Ending.SUCCEEDED) {
      meals += action.equals("eatMeal") ? 1 : 0;
      talks += action.equals("chat") ? 1 : 0;
    }
  }

  private boolean sample(long entity) {
    Context resident = engine.context().other(entity);
    if (resident == null) {
      return false;
    }
    boolean starving = resident.get(Townsfolk.HUNGER) >= 100;
    boolean freezing = resident.get(Townsfolk.WARMTH) <= 0;
    if (starving || freezing) {
      (starving ? starved : froze).add(entity);
      world.damage(entity, DAMAGE_PER_SAMPLE, Key.NONE);
    } else {
      world.heal(entity, HEALING_PER_SAMPLE);
    }
    return true;
  }
}
