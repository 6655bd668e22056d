package dev.bestir.dialogue.internal.capability;

import java.util.List;
import java.util.Map;

/**
 * One step of a request, with its capability and arguments named as text. Nothing in it is to be
 * trusted until the {@link RequestValidator} has checked it.
 */
public sealed interface RequestStep {
  /** A capability by name. As a condition it may be negated. */
  record Call(String name, Map<String, String> arguments, boolean negated) implements RequestStep {}

  record Choice(Call test, List<RequestStep> then, List<RequestStep> otherwise)
      implements RequestStep {}

  record Loop(List<RequestStep> body, Call until) implements RequestStep {}
}
