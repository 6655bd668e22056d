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
 * Samples each villager every 5 s, a few on each tick, to record what it is doing. A sample also
 * damages a villager that is starving or freezing, and heals any other.
 */
final class VillageMonitor implements Listener {
  static final List<Good> STORED = List.of(Good.GRAIN, Good.BREAD, Good.MEAT, Good.WOOD);
  static final int DAYS_KEPT = 7;

  private static final long SAMPLE_MILLIS = 5000;
  private static final int BUCKETS = 100;
  private static final long BUCKET_MILLIS = SAMPLE_MILLIS / BUCKETS;
  private static final long DAY_MILLIS = Clock.DAY_SECONDS * 1000;
  private static final double HEALING_PER_SAMPLE = 1;
  private static final double DAMAGE_PER_SAMPLE = 0.5;

  final List<VillagerStats> villagers = new ArrayList<>();
  final long[] madeBefore = new long[Good.values().length];
  final long[] spentBefore = new long[Good.values().length];
  final long startedAt;

  /** The stores of all villages as each of the latest days began, by the day's number. */
  final long[][] stocks = new long[DAYS_KEPT][STORED.size()];

  private final GridWorld world;
  private final GridTown town;
  private final Engine engine;
  private final LongObjectHashMap<VillagerStats> byEntity = new LongObjectHashMap<>();
  private final List<List<VillagerStats>> buckets =
      Stream.<List<VillagerStats>>generate(ArrayList::new).limit(BUCKETS).toList();
  private long longestWithoutGoal;

  VillageMonitor(GridWorld world, GridTown town, Engine engine) {
    this.world = world;
    this.town = town;
    this.engine = engine;
    startedAt = engine.now();
    LongArrayList entities = new LongArrayList();
    engine.forEachAgent(entities::add);
    for (long entity : entities.select(each -> town.village(each) != Key.NONE).toSortedArray()) {
      VillagerStats stats = new VillagerStats(requireNonNull(engine.agent(entity)));
      stats.withoutGoalSince = stats.agent.goal() == null ? startedAt : Key.NONE;
      villagers.add(stats);
      byEntity.put(entity, stats);
      buckets.get(Math.floorMod(entity, BUCKETS)).add(stats);
    }
    for (Good good : Good.values()) {
      madeBefore[good.ordinal()] = town.made(good);
      spentBefore[good.ordinal()] = town.spent(good);
    }
    countStocks();
    engine.addListener(this);
  }

  /** Takes the samples that fell due in a step that began at this time. */
  void observe(long from) {
    for (long bucket = from / BUCKET_MILLIS; bucket < engine.now() / BUCKET_MILLIS; bucket++) {
      List<VillagerStats> due = buckets.get((int) (bucket % BUCKETS));
      for (int i = 0; i < due.size(); i++) {
        sample(due.get(i));
      }
    }
    if (from / DAY_MILLIS != engine.now() / DAY_MILLIS) {
      countStocks();
    }
  }

  long longestWithoutGoalMillis() {
    long longest = longestWithoutGoal;
    for (VillagerStats stats : villagers) {
      if (stats.withoutGoalSince != Key.NONE && stats.agent.state() == Agent.State.ACTIVE) {
        longest = Math.max(longest, engine.now() - stats.withoutGoalSince);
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
    VillagerStats stats = byEntity.get(entity);
    if (stats != null) {
      if (stats.withoutGoalSince != Key.NONE) {
        longestWithoutGoal = Math.max(longestWithoutGoal, engine.now() - stats.withoutGoalSince);
      }
      stats.withoutGoalSince = to == null ? engine.now() : Key.NONE;
    }
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    VillagerStats stats = ending == Ending.SUCCEEDED ? byEntity.get(entity) : null;
    if (stats != null) {
      stats.meals += action.startsWith("eat") ? 1 : 0;
      stats.talks += action.equals("talk") ? 1 : 0;
    }
  }

  private void sample(VillagerStats stats) {
    long entity = stats.agent.entity();
    Context context = engine.context().other(entity);
    int halfHour = (int) (engine.context().hour() * 2);
    if (context == null) {
      stats.day[halfHour] = ' ';
      return;
    }
    stats.day[halfHour] = VillageReport.letter(stats.agent.goal());
    stats.asleepMillis += context.is(Townsfolk.ASLEEP) ? SAMPLE_MILLIS : 0;
    boolean starving = context.get(Townsfolk.HUNGER) >= 100;
    boolean freezing = context.get(Townsfolk.WARMTH) <= 0;
    stats.starved |= starving;
    stats.froze |= freezing;
    if (starving || freezing) {
      world.damage(entity, DAMAGE_PER_SAMPLE, Key.NONE);
    } else {
      world.heal(entity, HEALING_PER_SAMPLE);
    }
  }

  private void countStocks() {
    for (int i = 0; i < STORED.size(); i++) {
      stocks[(int) (engine.now() / DAY_MILLIS % DAYS_KEPT)][i] = inStore(STORED.get(i));
    }
  }
}
