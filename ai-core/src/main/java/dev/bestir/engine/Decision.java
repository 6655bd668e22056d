package dev.bestir.engine;

import java.util.List;

/**
 * An agent's change of goal, with the cause that was recorded when it was made. The words are for
 * people, and later releases may word them otherwise.
 *
 * @param goal the goal that it took up, or "" for none
 * @param previous the goal that it had, or "" for none
 * @param reason the one thing that decided, such as "it is hungry"
 * @param details what became of the previous goal, and which other goal lost
 */
public record Decision(String goal, String previous, String reason, List<String> details) {
  /** Copies the details. */
  public Decision {
    details = List.copyOf(details);
  }

  /** Returns it as a sentence: "Eat, because it is hungry; Wander mattered less". */
  @Override
  public String toString() {
    return (goal.isEmpty() ? "No goal" : goal)
        + ", because "
        + reason
        + (details.isEmpty() ? "" : "; " + String.join("; ", details));
  }
}
