package dev.bestir.bench;

import dev.bestir.sandbox.planning.CraftingTask;
import dev.bestir.sandbox.planning.RecipeBook;
import dev.bestir.sandbox.planning.TaskFile;
import java.nio.file.Path;
import java.util.List;

/** The game tasks that the planner and its peers are given. */
final class PlanningTasks {
  private static final int CRAFTERS_IRRELEVANT_ACTIONS = 13;

  private PlanningTasks() {}

  /** Reads a task by name; {@code crafter-cut} is the crafter without its irrelevant actions. */
  static TaskFile named(String name) {
    if (name.equals("crafter-cut")) {
      TaskFile whole = named("crafter");
      int kept = whole.actions().size() - CRAFTERS_IRRELEVANT_ACTIONS;
      return new TaskFile(
          whole.facts(), whole.init(), whole.goal(), whole.actions().subList(0, kept));
    }
    return TaskFile.read(file("npc", name + ".json"));
  }

  static RecipeBook recipes() {
    return RecipeBook.read(file("crafting", "recipes.tsv"));
  }

  /** Reads the crafting tasks that may gather, which are the long ones. */
  static List<CraftingTask> orders() {
    return CraftingTask.read(file("crafting", "tasks.tsv")).stream()
        .filter(CraftingTask::gathering)
        .toList();
  }

  private static Path file(String folder, String name) {
    return Path.of(System.getProperty("bestir.data", "../shared"), "planning", folder, name);
  }
}
