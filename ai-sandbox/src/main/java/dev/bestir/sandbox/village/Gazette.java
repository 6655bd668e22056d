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

/** Reports on the villages: each one's day, the stocks, and whether anybody suffered. */
record Gazette(Chronicle chronicle, GridTown town, Engine engine) {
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
    List<Life> shown = chronicle.lives.stream().limit(Founders.VILLAGERS).toList();
    line(
        out,
        "%nThe latest day%s, by the half hour",
        chronicle.lives.size() > shown.size() ? " in the first village" : "");
    out.println(
        "(# work, e eat, t talk, p pastime, h warm at a hearth, . loiter, _ sleep, ! danger)");
    String hours =
        IntStream.range(0, 8)
            .mapToObj(i -> String.format(Locale.ROOT, "%-6d", 3 * i))
            .collect(Collectors.joining());
    line(out, "%3s %-8s %-10s %s %s", "id", "name", "trade", hours, "likes best");
    for (Life life :
        shown.stream().sorted(Comparator.comparing(each -> each.agent.archetype())).toList()) {
      long entity = life.agent.entity();
      line(
          out,
          "%3d %-8s %-10s %s %s",
          entity,
          town.nameOf(entity).isEmpty() ? "(dead)" : town.nameOf(entity),
          life.agent.archetype(),
          new String(life.day),
          bestFriend(entity, shown));
    }
    printStocks(out);
    line(
        out,
        "%nA villager's day has %.1f meals, %.1f hours of sleep and %.1f talks.",
        perDay(life -> life.meals),
        perDay(life -> life.asleepMillis) / HOUR_MILLIS,
        perDay(life -> life.talks));
    line(
        out,
        "%d starved and %d froze. The longest time without a goal was %.1f s. Goods %s.",
        count(life -> life.starved),
        count(life -> life.froze),
        (double) chronicle.longestAimlessMillis() / 1000,
        addsUp() ? "add up" : "DON'T ADD UP");
  }

  void fill(ObjectNode village) {
    village.put("villages", town.villages()).put("villagers", chronicle.lives.size());
    village.put("meals", sum(life -> life.meals)).put("talks", sum(life -> life.talks));
    village.put("sleep_seconds", sum(life -> life.asleepMillis) / 1000);
    village.put("starved", count(life -> life.starved)).put("froze", count(life -> life.froze));
    village.put("longest_without_goal_seconds", (double) chronicle.longestAimlessMillis() / 1000);
    village.put("goods_add_up", addsUp());
    ObjectNode goods = village.putObject("goods");
    for (Good good : Good.values()) {
      goods
          .putObject(word(good))
          .put("made", made(good))
          .put("spent", spent(good))
          .put("held", town.held(good))
          .put("in_store", chronicle.inStore(good));
    }
  }

  private void printStocks(PrintWriter out) {
    out.println();
    row(out, "in store", Gazette::word);
    long today = engine.now() / DAY_MILLIS;
    long first =
        Math.max(
            today - Chronicle.DAYS_KEPT + 1, (chronicle.startedAt + DAY_MILLIS - 1) / DAY_MILLIS);
    for (long day = first; day * DAY_MILLIS < engine.now(); day++) {
      long[] stock = chronicle.stocks[(int) (day % Chronicle.DAYS_KEPT)];
      row(out, Clock.format(day * DAY_MILLIS), good -> stock[Chronicle.STORED.indexOf(good)]);
    }
    row(out, Clock.format(engine.now()), chronicle::inStore);
    row(out, "made in the run", this::made);
    row(out, "used in the run", this::spent);
  }

  private static void row(PrintWriter out, String label, Function<Good, Object> cell) {
    line(
        out,
        "%-16s%s",
        label,
        Chronicle.STORED.stream()
            .map(good -> "%9s".formatted(cell.apply(good)))
            .collect(Collectors.joining()));
  }

  private String bestFriend(long entity, List<Life> neighbours) {
    Context mind = engine.context().other(entity);
    return mind == null
        ? ""
        : neighbours.stream()
            .map(life -> life.agent.entity())
            .filter(other -> Townsfolk.liking(mind, other) > 0)
            .max(Comparator.comparingDouble(other -> Townsfolk.liking(mind, other)))
            .map(town::nameOf)
            .orElse("");
  }

  private boolean addsUp() {
    return Stream.of(Good.values())
        .allMatch(good -> town.held(good) == town.made(good) - town.spent(good));
  }

  private long made(Good good) {
    return town.made(good) - chronicle.madeBefore[good.ordinal()];
  }

  private long spent(Good good) {
    return town.spent(good) - chronicle.spentBefore[good.ordinal()];
  }

  private double perDay(ToLongFunction<Life> figure) {
    double days =
        (double) (engine.now() - chronicle.startedAt) / DAY_MILLIS * chronicle.lives.size();
    return days == 0 ? 0 : (double) sum(figure) / days;
  }

  private long sum(ToLongFunction<Life> figure) {
    return chronicle.lives.stream().mapToLong(figure).sum();
  }

  private long count(Predicate<Life> which) {
    return chronicle.lives.stream().filter(which).count();
  }

  private static String word(Good good) {
    return good.name().toLowerCase(Locale.ROOT);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation isn't on the class path.
  private static void line(PrintWriter out, String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values).stripTrailing());
  }
}
