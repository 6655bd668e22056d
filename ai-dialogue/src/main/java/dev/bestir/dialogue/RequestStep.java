package dev.bestir.dialogue;

import java.util.List;
import java.util.Map;

/**
 * Part of a request, in plain words. Nothing in it is to be trusted until the {@link
 * RequestValidator} has seen it.
 */
sealed interface RequestStep {
  /** A capability by name. As a condition it may be negated. */
  record Call(String name, Map<String, String> arguments, boolean negated) implements RequestStep {}

  record Choice(Call test, List<RequestStep> then, List<RequestStep> otherwise)
      implements RequestStep {}

  record Loop(List<RequestStep> body, Call until) implements RequestStep {}
}
