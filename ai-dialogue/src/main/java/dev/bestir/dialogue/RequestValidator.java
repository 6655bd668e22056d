package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The one way from words to a capability's code, for the model, the rules and players' commands
 * alike.
 *
 * <p>A request is checked whole before any of it runs, which turns its words into the names that
 * the actor knows. It is never turned into ids: each step looks its names up again when its turn
 * comes, exactly this time, and asks the host's permission again. So a workflow can wait, or be
 * saved, and still not act on something that has gone or been forbidden since.
 */
final class RequestValidator {
  static final int MOST_CALLS = 16;
  private static final int CHOICES_OFFERED = 4;

  private final DialogueWiring desk;
  private final List<Capability> capabilities;

  /** What a step came to, and the number of the order that it gave, or 0. */
  record Result(Outcome outcome, int order, boolean wasDeed) {}

  RequestValidator(DialogueWiring desk, List<Capability> capabilities) {
    this.desk = desk;
    this.capabilities = List.copyOf(capabilities);
  }

  List<Capability> advertised(Request parties) {
    return capabilities.stream().filter(capability -> isAdvertised(capability, parties)).toList();
  }

  private boolean isAdvertised(Capability capability, Request parties) {
    return desk.host.mayAsk(parties.asker(), parties.actor(), capability.name())
        && capability.offered.test(parties);
  }

  /**
   * Returns the steps in the actor's own names.
   *
   * @param hint the player's answer to a question about these steps, or ""
   */
  List<RequestStep> check(List<RequestStep> steps, long actor, long asker, String hint)
      throws RefusalException {
    if (size(steps) > MOST_CALLS) {
      throw new RefusalException(
          "That is too much at once. I can keep " + MOST_CALLS + " steps in mind.");
    }
    List<RequestStep> checked = new ArrayList<>();
    for (RequestStep step : steps) {
      if (step instanceof RequestStep.Choice choice) {
        checked.add(
            new RequestStep.Choice(
                checkQuestion(choice.test(), actor, asker, hint),
                check(choice.then(), actor, asker, hint),
                check(choice.otherwise(), actor, asker, hint)));
      } else if (step instanceof RequestStep.Loop loop) {
        checked.add(
            new RequestStep.Loop(
                check(loop.body(), actor, asker, hint),
                checkQuestion(loop.until(), actor, asker, hint)));
      } else if (((RequestStep.Call) step).negated()) {
        throw new RefusalException("Only a condition can be turned round.");
      } else {
        checked.add(check((RequestStep.Call) step, actor, asker, hint));
      }
    }
    return checked;
  }

  private static int size(List<RequestStep> steps) {
    int size = steps.size();
    for (RequestStep step : steps) {
      if (step instanceof RequestStep.Choice choice) {
        size += size(choice.then()) + size(choice.otherwise());
      } else if (step instanceof RequestStep.Loop loop) {
        size += size(loop.body());
      }
    }
    return size;
  }

  RequestStep.Call checkQuestion(RequestStep.Call call, long actor, long asker, String hint)
      throws RefusalException {
    Capability capability = find(call.name(), new Request(desk, actor, asker));
    if (!capability.isQuestion) {
      throw new RefusalException(
          "'" + capability + "' is something to do, not something to find out.");
    }
    return check(call, actor, asker, hint);
  }

  RequestStep.Call check(RequestStep.Call call, long actor, long asker, String hint)
      throws RefusalException {
    Request parties = new Request(desk, actor, asker);
    Capability capability = find(call.name(), parties);
    for (String given : call.arguments().keySet()) {
      if (capability.arguments.stream().noneMatch(argument -> argument.name.equals(given))) {
        throw new RefusalException(
            "I can't " + PlainText.spoken(capability.name()) + " with a '" + given + "'.");
      }
    }
    Map<String, String> names = new LinkedHashMap<>();
    for (Argument argument : capability.arguments) {
      String said = call.arguments().get(argument.name);
      if (said != null || argument.required) {
        names.put(argument.name, resolve(argument, said == null ? "" : said, hint, parties));
      }
    }
    return new RequestStep.Call(capability.name(), names, call.negated());
  }

  private Capability find(String name, Request parties) throws RefusalException {
    List<String> words = PlainText.words(name);
    List<Capability> offered = advertised(parties);
    return offered.stream()
        .filter(capability -> capability.phrases.get(0).equals(words))
        .findFirst()
        .or(
            () ->
                offered.stream()
                    .filter(capability -> capability.phrases.contains(words))
                    .findFirst())
        .orElseThrow(
            () -> new RefusalException("'" + name + "' isn't something that I can do for you."));
  }

  private static String resolve(Argument argument, String said, String hint, Request parties)
      throws RefusalException {
    Topic topic = argument.topic;
    if (topic == null) {
      return Long.toString(clamp(argument, said.isEmpty() ? hint : said));
    }
    List<Topic.Known> known = topic.knownTo(parties);
    List<Topic.Known> found = NameMatcher.closest(said, known);
    if (found.size() != 1 && !hint.isEmpty()) {
      List<Topic.Known> hinted =
          NameMatcher.closest(
              hint.replaceFirst("(?i) one\\W*$", ""), found.isEmpty() ? known : found);
      found = hinted.isEmpty() ? found : hinted;
    }
    if (found.size() == 1) {
      return found.get(0).name();
    }
    List<String> names =
        found.stream().map(Topic.Known::name).distinct().limit(CHOICES_OFFERED).toList();
    throw new RefusalException(
        switch (names.size()) {
          case 0 ->
              (said.isEmpty() ? "" : "I don't know of '" + said + "'. ")
                  + "Which "
                  + topic
                  + " do you mean?";
          case 1 -> "I know more than one " + names.get(0) + ", and can't tell which you mean.";
          default -> "Do you mean " + PlainText.either(names) + "?";
        });
  }

  private static long clamp(Argument argument, String said) throws RefusalException {
    List<String> words = PlainText.words(said);
    String digits = words.size() == 1 ? PlainText.number(words.get(0)) : null;
    double number;
    try {
      number = Double.parseDouble(digits == null ? said : digits);
    } catch (NumberFormatException notANumber) {
      number = Double.NaN;
    }
    if (Double.isNaN(number)) {
      throw new RefusalException(
          "What "
              + PlainText.spoken(argument.name)
              + ", from "
              + argument.least
              + " to "
              + argument.most
              + "?");
    }
    return Math.max(argument.least, Math.min(argument.most, Math.round(number)));
  }

  /** Runs a call that has been checked. A fault in the capability is a refusal too. */
  Result run(RequestStep.Call call, long actor, long asker) throws RefusalException {
    try {
      Request request = new Request(desk, actor, asker);
      Capability capability =
          capabilities.stream()
              .filter(each -> each.name().equals(call.name()) && isAdvertised(each, request))
              .findFirst()
              .orElseThrow(
                  () ->
                      new RefusalException(
                          "I can't " + PlainText.spoken(call.name()) + " for you any more."));
      for (Argument argument : capability.arguments) {
        String name = call.arguments().get(argument.name);
        if (name != null || argument.required) {
          request.put(argument, lookUp(argument, name == null ? "" : name, request));
        }
      }
      return perform(capability, request);
    } catch (RuntimeException fault) {
      desk.report(fault);
      throw new RefusalException("I can't do that just now.");
    }
  }

  private static Topic.Known lookUp(Argument argument, String name, Request request)
      throws RefusalException {
    Topic topic = argument.topic;
    if (topic == null) {
      long number = clamp(argument, name);
      return new Topic.Known(Long.toString(number), number);
    }
    List<Topic.Known> found =
        topic.knownTo(request).stream().filter(known -> known.name().equals(name)).toList();
    if (found.size() != 1) {
      throw new RefusalException("I've lost track of " + name + ".");
    }
    return found.get(0);
  }

  private Result perform(Capability capability, Request request) throws RefusalException {
    long wait = CapabilityCooldowns.millisLeft(desk.zone(), request.actor(), capability);
    if (wait > 0) {
      throw new RefusalException(
          "I can't "
              + PlainText.spoken(capability.name())
              + " again for "
              + (wait + 999) / 1000
              + " s.");
    }
    Outcome outcome = capability.code.apply(request);
    if (outcome.isRefused()) {
      throw new RefusalException(outcome.words().isEmpty() ? "I can't do that." : outcome.words());
    }
    int order = 0;
    if (outcome.order != null) {
      Agent agent = desk.active(request.actor());
      if (capability.isQuestion) {
        throw new IllegalStateException("The question '" + capability + "' may not give an order");
      }
      if (agent == null) {
        throw new RefusalException("Only an NPC can be sent to do that.");
      }
      order = agent.order(outcome.order);
    }
    CapabilityCooldowns.start(desk.zone(), request.actor(), capability);
    return new Result(outcome, order, !capability.isQuestion);
  }
}
