package dev.bestir.sandbox.planning;

import dev.bestir.sandbox.UnusableInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Recipes, as their tab-separated file gives them. */
public record RecipeBook(List<Recipe> recipes) {

  /** One way to turn goods, which it uses up, into others. */
  public record Recipe(
      String name, double cost, Map<String, Integer> needs, Map<String, Integer> makes) {

    /** Returns whether a task without gathering must do without it. */
    public boolean gathers() {
      return name.startsWith("gather_");
    }
  }

  /**
   * Reads a book.
   *
   * @throws UnusableInputException naming the file, the line and the fault
   */
  public static RecipeBook read(Path file) {
    return new RecipeBook(
        TsvRows.read(
            file,
            List.of("name", "cost", "needs", "makes"),
            row ->
                new Recipe(
                    row.text("name"), row.cost("cost"), row.goods("needs"), row.goods("makes"))));
  }
}
