package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.CapabilityPhrases;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.tree.Service;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Something that an actor can be asked to do or to tell. A domain registers it once, with {@code
 * words.contributes(Capability.SERVICE, capability)}, and that advertises it to the model and the
 * rules. A player's {@linkplain Dialogue#command own command} runs the same code.
 *
 * <p>Immutable: each method returns a new capability. Its code runs on the engine's thread, keeps
 * no state of its own, and is the place to check range and cost.
 */
public final class Capability {
  /** The key under which domains contribute capabilities. */
  public static final Service<Capability> SERVICE = Service.of(Capability.class);

  final CapabilitySpec spec;

  private Capability(CapabilitySpec spec) {
    this.spec = spec;
  }

  /**
   * Returns a capability that changes something, at once or by an order.
   *
   * @throws IllegalArgumentException unless the name is letters, digits and underscores
   */
  public static Capability deed(String name, String description, Function<Request, Outcome> code) {
    return of(name, description, false, code);
  }

  /**
   * Returns a capability that changes nothing. The model may ask it before deciding, and its yes or
   * no can be a workflow's condition.
   *
   * @throws IllegalArgumentException unless the name is letters, digits and underscores
   */
  public static Capability question(
      String name, String description, Function<Request, Outcome> code) {
    return of(name, description, true, code);
  }

  private static Capability of(
      String name, String description, boolean isQuestion, Function<Request, Outcome> code) {
    requireNonNull(code);
    List<List<String>> phrases = Tokenizer.phrases(List.of(name));
    return new Capability(
        new CapabilitySpec(
            PlainText.requireIdentifier("capability", name),
            PlainText.clean(description),
            isQuestion,
            request -> responseOf(code.apply(request)),
            new CapabilityPhrases(phrases),
            List.of(),
            0,
            request -> true,
            ""));
  }

  private static CapabilitySpec.Response responseOf(Outcome outcome) {
    return new CapabilitySpec.Response(outcome, outcome.order);
  }

  /**
   * Adds words and phrases that ask for it. A deed's should start with the verb, or with "I" as in
   * "I want to buy". " ... " stands for any words, as in "take ... to".
   */
  public Capability aliases(String... aliases) {
    List<List<String>> all =
        Stream.concat(spec.phrases().stream(), Tokenizer.phrasesWithGaps(List.of(aliases)).stream())
            .toList();
    return new Capability(spec.withPhrases(all));
  }

  /** Sets its arguments, and throws IllegalArgumentException if two share a name. */
  public Capability takes(Argument... taken) {
    List<ArgumentSpec> arguments = Stream.of(taken).map(argument -> argument.spec).toList();
    if (arguments.stream().map(ArgumentSpec::name).distinct().count() < taken.length) {
      throw new IllegalArgumentException("Two arguments of '" + name() + "' share a name");
    }
    return new Capability(spec.withArguments(arguments));
  }

  /**
   * Sets a line that asks for it, which an NPC suggests to a player whom it didn't understand. An
   * argument's name in braces, as in "go to the {place}", is replaced by a name that the NPC knows.
   */
  public Capability example(String line) {
    return new Capability(spec.withExample(PlainText.clean(line)));
  }

  /** Sets how long an actor must wait after each use that wasn't refused. */
  public Capability cooldown(Duration time) {
    return new Capability(spec.withCooldown(DialogueSettings.millis("A cooldown", time, 0)));
  }

  /**
   * Offers it only where the test passes, such as to one archetype. The request has no arguments
   * yet.
   */
  public Capability offeredWhen(Predicate<Request> test) {
    return new Capability(spec.withOffered(requireNonNull(test)));
  }

  /** Returns the name. */
  public String name() {
    return spec.name();
  }

  @Override
  public String toString() {
    return spec.name();
  }
}
