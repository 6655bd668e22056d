package dev.bestir.sandbox.village;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Calls on each villager every 5 s, a few on each tick, to note what it is doing and to let hunger
 * and cold tell on its health.
 */
final class Chronicle implements Listener {
  static final List<Good> STORED = List.of(Good.GRAIN, Good.BREAD, Good.MEAT, Good.WOOD);
  static final int DAYS_KEPT = 7;

  private static final long ROUND_MILLIS = 5000;
  private static final int SHIFTS = 100;
  private static final long SHIFT_MILLIS = ROUND_MILLIS / SHIFTS;
  private static final long DAY_MILLIS = Clock.DAY_SECONDS * 1000;
  private static final double HEALING = 1;
  private static final double WASTING = 0.5;

  final List<Life> lives = new ArrayList<>();
  final long[] madeBefore = new long[Good.values().length];
  final long[] spentBefore = new long[Good.values().length];
  final long startedAt;

  /** The stores of all villages as each of the latest days began, by the day's number. */
  final long[][] stocks = new long[DAYS_KEPT][STORED.size()];

  private final GridWorld world;
  private final GridTown town;
  private final Engine engine;
  private final LongObjectHashMap<Life> byEntity = new LongObjectHashMap<>();
  private final List<List<Life>> shifts =
      Stream.<List<Life>>generate(ArrayList::new).limit(SHIFTS).toList();
  private long longestAimless;

  Chronicle(GridWorld world, GridTown town, Engine engine) {
    this.world = world;
    this.town = town;
    this.engine = engine;
    startedAt = engine.now();
    LongArrayList entities = new LongArrayList();
    engine.forEachAgent(entities::add);
    for (long entity : entities.select(each -> town.village(each) != Key.NONE).toSortedArray()) {
      Life life = new Life(requireNonNull(engine.agent(entity)));
      life.aimlessSince = life.agent.goal() == null ? startedAt : Key.NONE;
      lives.add(life);
      byEntity.put(entity, life);
      shifts.get(Math.floorMod(entity, SHIFTS)).add(life);
    }
    for (Good good : Good.values()) {
      madeBefore[good.ordinal()] = town.made(good);
      spentBefore[good.ordinal()] = town.spent(good);
    }
    countStocks();
    engine.addListener(this);
  }

  /** Makes the calls that fell due in a step that began at this time. */
  void observe(long from) {
    for (long shift = from / SHIFT_MILLIS; shift < engine.now() / SHIFT_MILLIS; shift++) {
      List<Life> due = shifts.get((int) (shift % SHIFTS));
      for (int i = 0; i < due.size(); i++) {
        callOn(due.get(i));
      }
    }
    if (from / DAY_MILLIS != engine.now() / DAY_MILLIS) {
      countStocks();
    }
  }

  long longestAimlessMillis() {
    long longest = longestAimless;
    for (Life life : lives) {
      if (life.aimlessSince != Key.NONE && life.agent.state() == Agent.State.ACTIVE) {
        longest = Math.max(longest, engine.now() - life.aimlessSince);
      }
    }
    return longest;
  }

  long inStore(Good good) {
    long total = 0;
    for (int village = 0; village < town.villages(); village++) {
      for (int i = 0; i < town.count(village, Sites.Kind.STORE); i++) {
        total += town.count(town.site(village, Sites.Kind.STORE, i), good);
      }
    }
    return total;
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    Life life = byEntity.get(entity);
    if (life != null) {
      if (life.aimlessSince != Key.NONE) {
        longestAimless = Math.max(longestAimless, engine.now() - life.aimlessSince);
      }
      life.aimlessSince = to == null ? engine.now() : Key.NONE;
    }
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    Life life = ending == Ending.SUCCEEDED ? byEntity.get(entity) : null;
    if (life != null) {
      life.meals += action.startsWith("eat") ? 1 : 0;
      life.talks += action.equals("talk") ? 1 : 0;
    }
  }

  private void callOn(Life life) {
    long entity = life.agent.entity();
    Context mind = engine.context().other(entity);
    int halfHour = (int) (engine.context().hour() * 2);
    if (mind == null) {
      life.day[halfHour] = ' ';
      return;
    }
    life.day[halfHour] = Gazette.letter(life.agent.goal());
    life.asleepMillis += mind.is(Townsfolk.ASLEEP) ? ROUND_MILLIS : 0;
    boolean starving = mind.get(Townsfolk.HUNGER) >= 100;
    boolean freezing = mind.get(Townsfolk.WARMTH) <= 0;
    life.starved |= starving;
    life.froze |= freezing;
    if (starving || freezing) {
      world.damage(entity, WASTING, Key.NONE);
    } else {
      world.heal(entity, HEALING);
    }
  }

  private void countStocks() {
    for (int i = 0; i < STORED.size(); i++) {
      stocks[(int) (engine.now() / DAY_MILLIS % DAYS_KEPT)][i] = inStore(STORED.get(i));
    }
  }
}
