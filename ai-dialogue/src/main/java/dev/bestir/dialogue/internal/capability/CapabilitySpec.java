package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.engine.Order;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a {@link Capability}.
 *
 * @param phrases the name and then the aliases, as tokens
 * @param example a line that asks for it, with arguments' names in braces, or ""
 */
public record CapabilitySpec(
    String name,
    String description,
    boolean isQuestion,
    Function<Request, Response> code,
    List<List<String>> phrases,
    List<ArgumentSpec> arguments,
    long cooldownMillis,
    Predicate<Request> offered,
    String example) {

  /** What the capability's code returned, and the order that the outcome holds, if any. */
  public record Response(Outcome outcome, @Nullable Order order) {}

  public CapabilitySpec withPhrases(List<List<String>> all) {
    return new CapabilitySpec(
        name, description, isQuestion, code, all, arguments, cooldownMillis, offered, example);
  }

  public CapabilitySpec withArguments(List<ArgumentSpec> taken) {
    return new CapabilitySpec(
        name, description, isQuestion, code, phrases, taken, cooldownMillis, offered, example);
  }

  public CapabilitySpec withCooldown(long millis) {
    return new CapabilitySpec(
        name, description, isQuestion, code, phrases, arguments, millis, offered, example);
  }

  public CapabilitySpec withOffered(Predicate<Request> test) {
    return new CapabilitySpec(
        name, description, isQuestion, code, phrases, arguments, cooldownMillis, test, example);
  }

  public CapabilitySpec withExample(String line) {
    return new CapabilitySpec(
        name, description, isQuestion, code, phrases, arguments, cooldownMillis, offered, line);
  }
}
