package dev.bestir.dialogue;

import java.util.List;
import java.util.Map;

/**
 * Part of a request, in plain words. Nothing in it is to be trusted until the {@link Boundary} has
 * seen it.
 */
sealed interface Step {
  /** A capability by name. As a condition it may be negated. */
  record Call(String name, Map<String, String> arguments, boolean negated) implements Step {}

  record Choice(Call test, List<Step> then, List<Step> otherwise) implements Step {}

  record Loop(List<Step> body, Call until) implements Step {}
}
