package dev.bestir.inspector;

import dev.bestir.engine.Explanation;
import dev.bestir.engine.Lens;
import dev.bestir.engine.Stats;
import dev.bestir.tree.Detail;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that one browser is shown of one tick boundary. It shares nothing that changes with the
 * engine, so it is written out on the browser's own thread. Times are game milliseconds.
 *
 * @param map null on a host that has none
 * @param found what the search matched, or null where the map's agents are the list
 * @param errors what a lens threw
 */
record Frame(
    long now,
    int day,
    double hour,
    Costs costs,
    List<Shelved> shelved,
    List<Stuck> stuck,
    List<Fault> faults,
    List<String> warnings,
    @Nullable Reload reload,
    @Nullable Chart map,
    @Nullable Found found,
    @Nullable Selected selected,
    List<String> errors) {

  /** One entity. One that isn't an agent has no archetype. */
  record Row(long entity, @Nullable String name, String archetype, String goal, String tier) {}

  record Dot(Row row, double x, double y) {}

  /**
   * @param inView how many entities there are in the area, of which the dots may be a sample
   * @param extent about where the agents are, for a browser that has no area yet
   * @param ground null while the browser's copy will do
   */
  record Chart(
      List<Dot> dots,
      int inView,
      List<Lens.Shape> landmarks,
      Lens.@Nullable Area extent,
      @Nullable Raster ground) {}

  /** Square cells, row by row: each the ordinal of its ground as a digit, or a space. */
  record Raster(double x, double y, double side, int columns, String cells) {}

  record Found(String query, List<Row> rows, boolean more, boolean searching) {}

  /**
   * @param explanation null if the entity isn't an agent
   * @param timeline the latest first
   */
  record Selected(
      Row row,
      Lens.@Nullable Point at,
      @Nullable Explanation explanation,
      List<Lens.Shape> shapes,
      List<Lens.Panel> panels,
      List<Decision> timeline) {}

  record Decision(long time, String kind, String subject, String detail) {}

  record Shelved(String archetype, String goal, long noPlan, long atLimit, long entity) {}

  record Stuck(Row row, int setbacks, long since, String what, String why) {}

  record Fault(
      long time,
      long entity,
      String archetype,
      String where,
      String cause,
      List<String> stack,
      long repeats) {}

  /** The outcome of a reload, which went through if there are no problems. */
  record Reload(int number, List<String> problems) {}

  /** A copy of the engine's counters. */
  record Costs(
      long ticks,
      long tickNanos,
      Map<Stats.Phase, Long> phaseNanos,
      int agents,
      Map<Detail, Integer> tiers,
      int backlog,
      long searches,
      long searchSteps,
      long searchStepsGranted,
      long faults,
      long frozenSteps) {
    static Costs of(Stats stats) {
      return new Costs(
          stats.ticks(),
          stats.tickNanos(),
          table(Stats.Phase.class, stats::nanos),
          stats.agents(),
          table(Detail.class, stats::agents),
          stats.backlog(),
          stats.searches(),
          stats.searchSteps(),
          stats.searchStepsGranted(),
          stats.faults(),
          stats.frozenSteps());
    }

    private static <K extends Enum<K>, V> Map<K, V> table(Class<K> keys, Function<K, V> value) {
      Map<K, V> table = new EnumMap<>(keys);
      EnumSet.allOf(keys).forEach(key -> table.put(key, value.apply(key)));
      return table;
    }
  }
}
