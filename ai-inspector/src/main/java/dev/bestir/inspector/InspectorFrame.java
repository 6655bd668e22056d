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
 * Everything that one browser is shown of an engine between two ticks. It shares no mutable state
 * with the engine, so it is written as JSON on the browser's own thread. The names of the
 * components, here and in the nested records, are the JSON's fields, and must not change. Times are
 * game milliseconds.
 *
 * @param stuckCount how many agents are known to be stuck, of which {@code stuck} has the first
 * @param map null on a host that has none
 * @param found what the search matched, or null where the map's agents are the list
 * @param errors what a lens threw
 */
record InspectorFrame(
    long now,
    int day,
    double hour,
    EngineCounters costs,
    List<ShelvedGoal> shelved,
    List<StuckAgent> stuck,
    int stuckCount,
    List<FaultEntry> faults,
    List<String> warnings,
    @Nullable ReloadResult reload,
    @Nullable MapData map,
    @Nullable SearchResult found,
    @Nullable Selection selected,
    List<String> errors) {

  /** One entity. One that isn't an agent has no archetype. */
  record EntityRow(
      long entity, @Nullable String name, String archetype, String goal, String tier) {}

  record MapDot(EntityRow row, double x, double y) {}

  /**
   * @param inView how many entities there are in the area, of which the dots may be a sample
   * @param extent about where the agents are, for a browser that has no area yet
   * @param ground null while the browser's copy is still good
   */
  record MapData(
      List<MapDot> dots,
      int inView,
      List<Lens.Shape> landmarks,
      Lens.@Nullable Area extent,
      @Nullable GroundRaster ground) {}

  /**
   * Square cells, row by row. Each is the ordinal of its surface as a digit, or a space if it has
   * none.
   */
  record GroundRaster(double x, double y, double side, int columns, String cells) {}

  /**
   * @param exact how many of the first rows have the query as their id or whole name
   */
  record SearchResult(
      String query, List<EntityRow> rows, boolean more, boolean searching, int exact) {}

  /**
   * @param explanation null if the entity isn't an agent
   * @param timeline the latest first
   */
  record Selection(
      EntityRow row,
      Lens.@Nullable Point at,
      @Nullable Explanation explanation,
      List<Lens.Shape> shapes,
      List<Lens.Panel> panels,
      List<Decision> timeline) {}

  /**
   * @param number counts up from 1 in each timeline, and is 0 for a step from before it began
   * @param hour the calendar's hour, or null for a step from before the timeline began
   * @param why the cause in a sentence, or ""
   */
  record Decision(
      long time,
      String kind,
      String subject,
      String detail,
      long number,
      @Nullable Double hour,
      String why) {}

  record ShelvedGoal(String archetype, String goal, long noPlan, long atLimit, long entity) {}

  record StuckAgent(EntityRow row, int setbacks, long since, String what, String why) {}

  record FaultEntry(
      long time,
      long entity,
      String archetype,
      String where,
      String cause,
      List<String> stack,
      long repeats) {}

  /** The outcome of a reload, which succeeded if there are no problems. */
  record ReloadResult(int number, List<String> problems) {}

  /** A copy of the engine's counters. */
  record EngineCounters(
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
    static EngineCounters of(Stats stats) {
      return new EngineCounters(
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
