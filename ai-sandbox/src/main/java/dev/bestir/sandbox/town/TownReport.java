package dev.bestir.sandbox.town;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Towns;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reports the stocks and prices over time, the trades, and whether anybody starved or froze. */
record TownReport(TownMonitor monitor, Towns towns) {
  private static final int COLUMNS = 6;

  void print(PrintWriter out) {
    List<TownMonitor.Day> days = days();
    List<TownMonitor.Day> shown =
        IntStream.range(0, COLUMNS)
            .map(column -> column * (days.size() - 1) / (COLUMNS - 1))
            .distinct()
            .mapToObj(days::get)
            .toList();
    int width = Math.max(10, towns.goods().stream().mapToInt(String::length).max().orElse(0));
    String label = "%-" + width + "s";
    out.printf("%nStock in store, and price in coins%n");
    out.println(
        label.formatted("")
            + cells(shown, day -> Clock.format(day.at()))
            + "%10s".formatted("made"));
    for (String good : days.get(days.size() - 1).stock().keySet()) {
      out.println(
          label.formatted(good)
              + cells(
                  shown,
                  day ->
                      day.stock().containsKey(good)
                          ? String.format(
                              Locale.ROOT,
                              "%d at %4.1f",
                              day.stock().get(good),
                              day.price().get(good))
                          : "")
              + "%10s".formatted(made(good)));
    }
    Map<String, Long> workers = workers();
    out.printf(
        "%nWorkers of posts: %s.%n",
        posts().entrySet().stream()
            .map(
                trade ->
                    "%s %s of %s"
                        .formatted(
                            trade.getKey(),
                            workers.getOrDefault(trade.getKey(), 0L),
                            trade.getValue()))
            .collect(Collectors.joining(", ")));
    out.printf(
        Locale.ROOT,
        "%d starved, %d froze and %d moved in. Goods and coins %s.%n",
        monitor.starved.size(),
        monitor.froze.size(),
        monitor.newcomers,
        addsUp() ? "add up" : "DON'T ADD UP");
  }

  void fill(ObjectNode village) {
    village.put("town", towns.all().get(0).name()).put("villages", towns.all().size());
    village.put("villagers", workers().values().stream().mapToLong(count -> count).sum());
    village
        .put("meals", monitor.meals)
        .put("talks", monitor.talks)
        .put("sleep_seconds", monitor.sleepSeconds());
    village.put("starved", monitor.starved.size()).put("froze", monitor.froze.size());
    village.put("newcomers", monitor.newcomers).put("goods_add_up", addsUp());
    ObjectNode goods = village.putObject("goods");
    for (String good : towns.goods()) {
      goods
          .putObject(good)
          .put("made", made(good))
          .put("spent", towns.spent(good) - monitor.spentBefore.getOrDefault(good, 0L))
          .put("held", towns.held(good))
          .put("in_store", towns.all().stream().mapToLong(town -> town.stock(good)).sum());
    }
    ObjectNode trades = village.putObject("trades");
    Map<String, Long> workers = workers();
    posts()
        .forEach(
            (trade, posts) ->
                trades
                    .putObject(trade)
                    .put("posts", posts)
                    .put("workers", workers.getOrDefault(trade, 0L)));
    ArrayNode history = village.putArray("history");
    for (TownMonitor.Day day : days()) {
      ObjectNode entry =
          history.addObject().put("days", (double) day.at() / TownMonitor.DAY_MILLIS);
      day.stock().forEach(entry.putObject("stock")::put);
      day.price().forEach(entry.putObject("price")::put);
    }
  }

  /** Returns the start, each day since, and the present. */
  private List<TownMonitor.Day> days() {
    List<TownMonitor.Day> days = new ArrayList<>(monitor.days);
    TownMonitor.Day today = monitor.today();
    days.removeIf(day -> day.at() == today.at());
    days.add(today);
    return days;
  }

  private static String cells(List<TownMonitor.Day> days, Function<TownMonitor.Day, String> cell) {
    return days.stream()
        .map(day -> "%15s".formatted(cell.apply(day)))
        .collect(Collectors.joining());
  }

  private Map<String, Integer> posts() {
    Map<String, Integer> posts = new LinkedHashMap<>();
    towns
        .all()
        .forEach(
            town ->
                town.posts().forEach((trade, count) -> posts.merge(trade, count, Integer::sum)));
    return posts;
  }

  private Map<String, Long> workers() {
    return towns.all().stream()
        .flatMap(town -> town.residents().stream())
        .filter(person -> person.entity() != Key.NONE)
        .collect(Collectors.groupingBy(Person::trade, Collectors.counting()));
  }

  private long made(String good) {
    return towns.made(good) - monitor.madeBefore.getOrDefault(good, 0L);
  }

  private boolean addsUp() {
    return towns.goods().stream()
        .allMatch(good -> towns.held(good) == towns.made(good) - towns.spent(good));
  }
}
