package dev.bestir.sandbox.village;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Context;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports each villager's day, the stocks, and whether anybody starved or froze. */
record VillageReport(VillageMonitor monitor, GridTown town, Engine engine) {
  private static final long DAY_MILLIS = Clock.DAY_SECONDS * 1000;
  private static final double HOUR_MILLIS = DAY_MILLIS / 24.0;

  static char letter(@Nullable String goal) {
    return switch (goal == null ? "" : goal) {
      case "" -> '?';
      case "Sleep" -> '_';
      case "Eat" -> 'e';
      case "WarmUp" -> 'h';
      case "Socialize" -> 't';
      case "Relax" -> 'p';
      case "Loiter" -> '.';
      case "Flee", "Defend" -> '!';
      default -> '#';
    };
  }

  void print(PrintWriter out) {
    List<VillagerStats> shown = monitor.villagers.stream().limit(VillageSpawner.VILLAGERS).toList();
    line(
        out,
        "%nThe latest day%s, by the half hour",
        monitor.villagers.size() > shown.size() ? " in the first village" : "");
    out.println(
        "(# work, e eat, t talk, p pastime, h warm at a hearth, . loiter, _ sleep, ! danger)");
    String hours =
        IntStream.range(0, 8)
            .mapToObj(i -> String.format(Locale.ROOT, "%-6d", 3 * i))
            .collect(Collectors.joining());
    line(out, "%3s %-8s %-10s %s %s", "id", "name", "trade", hours, "likes best");
    for (VillagerStats stats :
        shown.stream().sorted(Comparator.comparing(each -> each.agent.archetype())).toList()) {
      long entity = stats.agent.entity();
      line(
          out,
          "%3d %-8s %-10s %s %s",
          entity,
          town.nameOf(entity).isEmpty() ? "(dead)" : town.nameOf(entity),
          stats.agent.archetype(),
          new String(stats.day),
          bestFriend(entity, shown));
    }
    printStocks(out);
    line(
        out,
        "%nA villager's day has %.1f meals, %.1f hours of sleep and %.1f talks.",
        perDay(stats -> stats.meals),
        perDay(stats -> stats.asleepMillis) / HOUR_MILLIS,
        perDay(stats -> stats.talks));
    line(
        out,
        "%d starved and %d froze. The longest time without a goal was %.1f s. Goods %s.",
        count(stats -> stats.starved),
        count(stats -> stats.froze),
        (double) monitor.longestWithoutGoalMillis() / 1000,
        addsUp() ? "add up" : "DON'T ADD UP");
  }

  void fill(ObjectNode village) {
    village.put("villages", town.villages()).put("villagers", monitor.villagers.size());
    village.put("meals", sum(stats -> stats.meals)).put("talks", sum(stats -> stats.talks));
    village.put("sleep_seconds", sum(stats -> stats.asleepMillis) / 1000);
    village.put("starved", count(stats -> stats.starved)).put("froze", count(stats -> stats.froze));
    village.put("longest_without_goal_seconds", (double) monitor.longestWithoutGoalMillis() / 1000);
    village.put("goods_add_up", addsUp());
    ObjectNode goods = village.putObject("goods");
    for (Good good : Good.values()) {
      goods
          .putObject(word(good))
          .put("made", made(good))
          .put("spent", spent(good))
          .put("held", town.held(good))
          .put("in_store", monitor.inStore(good));
    }
  }

  private void printStocks(PrintWriter out) {
    out.println();
    row(out, "in store", VillageReport::word);
    long today = engine.now() / DAY_MILLIS;
    long first =
        Math.max(
            today - VillageMonitor.DAYS_KEPT + 1,
            (monitor.startedAt + DAY_MILLIS - 1) / DAY_MILLIS);
    for (long day = first; day * DAY_MILLIS < engine.now(); day++) {
      long[] stock = monitor.stocks[(int) (day % VillageMonitor.DAYS_KEPT)];
      row(out, Clock.format(day * DAY_MILLIS), good -> stock[VillageMonitor.STORED.indexOf(good)]);
    }
    row(out, Clock.format(engine.now()), monitor::inStore);
    row(out, "made in the run", this::made);
    row(out, "used in the run", this::spent);
  }

  private static void row(PrintWriter out, String label, Function<Good, Object> cell) {
    line(
        out,
        "%-16s%s",
        label,
        VillageMonitor.STORED.stream()
            .map(good -> "%9s".formatted(cell.apply(good)))
            .collect(Collectors.joining()));
  }

  private String bestFriend(long entity, List<VillagerStats> neighbours) {
    Context context = engine.context().other(entity);
    return context == null
        ? ""
        : neighbours.stream()
            .map(stats -> stats.agent.entity())
            .filter(other -> Townsfolk.liking(context, other) > 0)
            .max(Comparator.comparingDouble(other -> Townsfolk.liking(context, other)))
            .map(town::nameOf)
            .orElse("");
  }

  private boolean addsUp() {
    return Stream.of(Good.values())
        .allMatch(good -> town.held(good) == town.made(good) - town.spent(good));
  }

  private long made(Good good) {
    return town.made(good) - monitor.madeBefore[good.ordinal()];
  }

  private long spent(Good good) {
    return town.spent(good) - monitor.spentBefore[good.ordinal()];
  }

  private double perDay(ToLongFunction<VillagerStats> figure) {
    double days =
        (double) (engine.now() - monitor.startedAt) / DAY_MILLIS * monitor.villagers.size();
    return days == 0 ? 0 : (double) sum(figure) / days;
  }

  private long sum(ToLongFunction<VillagerStats> figure) {
    return monitor.villagers.stream().mapToLong(figure).sum();
  }

  private long count(Predicate<VillagerStats> which) {
    return monitor.villagers.stream().filter(which).count();
  }

  private static String word(Good good) {
    return good.name().toLowerCase(Locale.ROOT);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation isn't on the class path.
  private static void line(PrintWriter out, String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values).stripTrailing());
  }
}
