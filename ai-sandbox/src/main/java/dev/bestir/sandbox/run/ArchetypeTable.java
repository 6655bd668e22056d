package dev.bestir.sandbox.run;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Prints a column for each archetype: its numbers, where its time went, and what it got done. */
final class ArchetypeTable {
  private static final int MOST_COLUMNS = 5;
  private static final int LEAST_WIDTH = 11;

  private final List<String> archetypes;
  private final PrintWriter out;

  private ArchetypeTable(List<String> archetypes, PrintWriter out) {
    this.archetypes = archetypes;
    this.out = out;
  }

  static void print(PrintWriter out, Scenario scenario, ArchetypeStats archetypeStats) {
    Map<String, Integer> population = archetypeStats.population(scenario);
    List<String> all = List.copyOf(population.keySet());
    for (int from = 0; from < all.size(); from += MOST_COLUMNS) {
      ArchetypeTable table =
          new ArchetypeTable(all.subList(from, Math.min(all.size(), from + MOST_COLUMNS)), out);
      out.println();
      table.row("", archetype -> archetype);
      table.row("agents", archetype -> number(population.get(archetype)));
      table.row("deaths", archetype -> number(scenario.deaths(archetype)));
      table.section(
          "seconds an agent spent on",
          archetype ->
              each(archetypeStats.goalSeconds(archetype), population.getOrDefault(archetype, 1)));
      table.section("steps completed", archetypeStats::actionsCompleted);
    }
  }

  private static Map<String, Long> each(Map<String, Double> totals, int agents) {
    Map<String, Long> shares = new TreeMap<>();
    totals.forEach((goal, total) -> shares.put(goal, Math.round(total / Math.max(1, agents))));
    return shares;
  }

  private void section(String title, Function<String, Map<String, Long>> counts) {
    out.println(title);
    archetypes.stream()
        .flatMap(archetype -> counts.apply(archetype).keySet().stream())
        .distinct()
        .sorted()
        .forEach(name -> row("  " + name, archetype -> number(counts.apply(archetype).get(name))));
  }

  private void row(String label, UnaryOperator<String> cell) {
    StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "%-22s", label));
    for (String archetype : archetypes) {
      String text = cell.apply(archetype);
      line.append(
              " "
                  .repeat(
                      2 + Math.max(0, Math.max(LEAST_WIDTH, archetype.length()) - text.length())))
          .append(text);
    }
    out.println(line);
  }

  private static String number(@Nullable Number value) {
    return value == null ? "-" : String.format(Locale.ROOT, "%,d", value.longValue());
  }
}
