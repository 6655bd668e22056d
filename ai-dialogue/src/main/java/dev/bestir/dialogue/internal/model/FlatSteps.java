package dev.bestir.dialogue.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.parse.Intent;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.dialogue.internal.support.RefusalException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Reads the steps of the {@link ReplySchema}: a flat list, in which each step's "as" says what part
 * it plays. "if" is followed by its "then" and "else" steps, and "repeat" steps by their "until".
 */
final class FlatSteps {
  static final List<String> ROLES =
      List.of("step", "look", "if", "then", "else", "repeat", "until", "until_not");

  private static final List<String> FIELDS = List.of("do", "args", "as");

  private record Item(String role, RequestStep.Call call) {}

  private final Deque<Item> items = new ArrayDeque<>();

  private FlatSteps() {}

  static boolean isFlat(JsonNode steps) {
    return steps.isArray()
        && steps.valueStream().anyMatch(step -> step.path("args").isArray() || hasOnlyARole(step));
  }

  /** A model that isn't held to the schema often leaves out an empty list of arguments. */
  private static boolean hasOnlyARole(JsonNode step) {
    return ROLES.contains(role(step))
        && step.has("as")
        && !step.hasNonNull("args")
        && hasOnlyKnownFields(step);
  }

  private static boolean hasOnlyKnownFields(JsonNode step) {
    return step.propertyStream().allMatch(field -> FIELDS.contains(field.getKey()));
  }

  /** Anthropic doesn't guarantee the case of an enum's value. */
  private static String role(JsonNode step) {
    return step.path("as").asText("step").toLowerCase(Locale.ROOT);
  }

  static Intent read(JsonNode steps, List<String> lines, long seconds) throws RefusalException {
    FlatSteps reader = new FlatSteps();
    for (JsonNode step : steps) {
      reader.items.add(item(step));
    }
    if (reader.items.stream()
        .anyMatch(item -> item.call().name().equalsIgnoreCase(DialogueHost.STOP))) {
      if (!reader.items.element().call().name().equalsIgnoreCase(DialogueHost.STOP)) {
        throw new RefusalException("a stop comes after other steps");
      }
      return new Intent(lines, true, null, List.of(), 0);
    }
    Optional<Item> look =
        reader.items.stream().filter(item -> item.role().equals("look")).findFirst();
    return look.isPresent()
        ? new Intent(lines, false, look.get().call(), List.of(), 0)
        : new Intent(lines, false, null, reader.nest(), seconds);
  }

  private static Item item(JsonNode step) throws RefusalException {
    String role = role(step);
    if (!ROLES.contains(role)
        || (step.hasNonNull("args") && !step.path("args").isArray())
        || !hasOnlyKnownFields(step)) {
      throw new RefusalException("a step isn't of the form that was asked for");
    }
    ObjectNode call = StepsJson.JSON.createObjectNode().put("not", role.equals("until_not"));
    call.set("do", step.path("do"));
    for (JsonNode argument : step.path("args")) {
      String name = argument.path("name").asText();
      if (call.has(name) || StepsJson.RESERVED.contains(name) || !argument.has("value")) {
        throw new RefusalException("an argument is given twice, or has no value");
      }
      call.set(name, argument.path("value"));
    }
    return new Item(role.equals("until_not") ? "until" : role, StepsJson.call(call));
  }

  private List<RequestStep> nest() throws RefusalException {
    List<RequestStep> steps = new ArrayList<>();
    while (!items.isEmpty()) {
      if (isNext("step")) {
        steps.addAll(take("step"));
      } else if (isNext("if")) {
        RequestStep.Call test = items.remove().call();
        if (!isNext("then") && !isNext("else")) {
          // What follows would otherwise be done whatever the answer.
          throw new RefusalException("an \"if\" has no \"then\"");
        }
        steps.add(new RequestStep.Choice(test, take("then"), take("else")));
      } else {
        List<RequestStep> body = take("repeat");
        if (body.isEmpty() || !isNext("until")) {
          throw new RefusalException("a step is out of place in a condition or a loop");
        }
        steps.add(new RequestStep.Loop(body, items.remove().call()));
      }
    }
    return steps;
  }

  private boolean isNext(String role) {
    return !items.isEmpty() && items.element().role().equals(role);
  }

  private List<RequestStep> take(String role) {
    List<RequestStep> steps = new ArrayList<>();
    while (isNext(role)) {
      steps.add(items.remove().call());
    }
    return steps;
  }
}
