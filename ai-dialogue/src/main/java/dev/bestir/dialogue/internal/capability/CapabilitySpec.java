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
 * @param example a line that asks for it, with arguments' names in braces, or ""
 */
public record CapabilitySpec(
    String name,
    String description,
    boolean isQuestion,
    Function<Request, Response> code,
    CapabilityPhrases wording,
    List<ArgumentSpec> arguments,
    long cooldownMillis,
    Predicate<Request> offered,
    String example) {

  /** What the capability's code returned, and the order that the outcome holds, if any. */
  public record Response(Outcome outcome, @Nullable Order order) {}

  /** Returns the name and then the aliases, as tokens. */
  public List<List<String>> phrases() {
    return wording.written();
  }

  public CapabilitySpec withPhrases(List<List<String>> all) {
    return new CapabilitySpec(
        name,
        description,
        isQuestion,
        code,
        new CapabilityPhrases(all),
        arguments,
        cooldownMillis,
        offered,
        example);
  }

  public CapabilitySpec withArguments(List<ArgumentSpec> taken) {
    return new CapabilitySpec(
        name, description, isQuestion, code, wording, taken, cooldownMillis, offered, example);
  }

  public CapabilitySpec withCooldown(long millis) {
    return new CapabilitySpec(
        name, description, isQuestion, code, wording, arguments, millis, offered, example);
  }

  public CapabilitySpec withOffered(Predicate<Request> test) {
    return new CapabilitySpec(
        name, description, isQuestion, code, wording, arguments, cooldownMillis, test, example);
  }

  public CapabilitySpec withExample(String line) {
    return new CapabilitySpec(
        name, description, isQuestion, code, wording, arguments, cooldownMillis, offered, line);
  }

  /** Returns whether one of its arguments is a number. */
  public boolean takesNumber() {
    return arguments.stream().anyMatch(argument -> argument.topic() == null);
  }
}
