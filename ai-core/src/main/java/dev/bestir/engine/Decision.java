package dev.bestir.engine;

import dev.bestir.engine.internal.explain.DecisionText;
import java.util.List;

/**
 * An agent's change of goal, with the cause that was recorded when it was made. {@code toString}
 * gives it as a sentence: "Eat, because it is hungry; Wander mattered less". The words are for
 * people, and later releases may word them otherwise. Immutable.
 */
public sealed interface Decision permits DecisionText.Worded {
  /** Returns the goal that it took up, or "" for none. */
  String goal();

  /** Returns the goal that it had, or "" for none. */
  String previous();

  /** Returns the one thing that decided, such as "it is hungry". */
  String reason();

  /** Returns what became of the previous goal, and which other goal lost. */
  List<String> details();
}
