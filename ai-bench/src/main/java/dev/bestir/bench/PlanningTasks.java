package dev.bestir.bench;

import dev.bestir.sandbox.planning.TaskFile;
import java.nio.file.Path;

/** The game tasks that the planner and its peer are both given. */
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
    String data = System.getProperty("bestir.data", "../shared");
    return TaskFile.read(Path.of(data, "planning", "npc", name + ".json"));
  }
}
