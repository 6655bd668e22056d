package dev.bestir.sandbox.planning;

import dev.bestir.sandbox.LineReader;
import dev.bestir.sandbox.UnusableInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Goods to make from a {@link RecipeBook}.
 *
 * @param gathering whether the recipes that gather raw goods may be used
 * @param wanted the least to end with
 * @param optimalCost what the file says that the cheapest plan costs: infinite if there is none
 */
public record CraftingTask(
    String name,
    boolean gathering,
    Map<String, Integer> stock,
    Map<String, Integer> wanted,
    OptionalDouble optimalCost) {

  /**
   * Reads a file of tasks.
   *
   * @throws UnusableInputException naming the file, the line and the fault
   */
  public static List<CraftingTask> read(Path file) {
    return TsvRows.read(
        file,
        List.of("name", "gathering", "stock", "wanted"),
        row ->
            new CraftingTask(
                row.text("name"),
                gathering(row),
                row.goods("stock"),
                row.goods("wanted"),
                optimalCost(row)));
  }

  private static boolean gathering(TsvRows row) {
    String text = row.text("gathering");
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "yes", "true" -> true;
      case "no", "false" -> false;
      default ->
          throw row.error("'gathering' is " + LineReader.quote(text) + ", but must be yes or no");
    };
  }

  private static OptionalDouble optimalCost(TsvRows row) {
    if (!row.has("optimal_cost")) {
      return OptionalDouble.empty();
    }
    boolean none = row.text("optimal_cost").equalsIgnoreCase("none");
    return OptionalDouble.of(none ? Double.POSITIVE_INFINITY : row.cost("optimal_cost"));
  }
}
