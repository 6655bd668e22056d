package dev.bestir.sandbox.planning;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.bestir.sandbox.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a task token by token, so that each fault has its line. Other fields are ignored. */
final class TaskReader {
  private static final int MOST_MEGABYTES = 32;

  /** Far enough below 2^53 that whole costs still add up exactly over a long plan. */
  static final double MOST_COST = 1e12;

  /** The end of the parser's messages, where it speaks of its own classes and settings. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile(
          "(?s)(: enable `| \\((?:for |start marker|not recognized)| \\(\\d+, from `).*");

  private final Path file;
  private final JsonParser json;
  private final Set<String> facts = new LinkedHashSet<>();
  private final Set<String> init = new LinkedHashSet<>();
  private final Map<String, TaskFile.Action> actions = new LinkedHashMap<>();
  private Map<String, Boolean> goal = Map.of();

  /** The line that first uses each fact, since the list of facts may come last. */
  private final Map<String, Integer> uses = new LinkedHashMap<>();

  private TaskReader(Path file, JsonParser json) {
    this.file = file;
    this.json = json;
  }

  static TaskFile read(Path file) {
    JsonFactory factory =
        JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
    try (JsonParser json = factory.createParser(bytesOf(file))) {
      TaskReader reader = new TaskReader(file, json);
      try {
        return reader.task();
      } catch (JsonProcessingException e) {
        String cause = PARSER_ADVICE.matcher(e.getOriginalMessage()).replaceFirst("");
        throw reader.fault(json.currentLocation().getLineNr(), "not valid JSON: " + cause);
      }
    } catch (NoSuchFileException e) {
      throw new UnusableInputException(file + ": no such file");
    } catch (AccessDeniedException e) {
      throw new UnusableInputException(file + ": permission denied");
    } catch (IOException e) {
      throw new UnusableInputException(file + ": can't be read: " + e.getMessage());
    }
  }

  private static byte[] bytesOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new UnusableInputException(
            file + ": larger than the " + MOST_MEGABYTES + " MB that a task may have");
      }
      return bytes;
    }
  }

  private TaskFile task() throws IOException {
    json.nextToken();
    expect(JsonToken.START_OBJECT, "a task must be a JSON object");
    int line = line();
    Set<String> fields = new HashSet<>();
    for (String field = nextField(); field != null; field = nextField()) {
      fields.add(field);
      switch (field) {
        case "facts" -> readFacts();
        case "init" -> readInit();
        case "goal" -> goal = values(field);
        case "actions" -> readActions();
        default -> json.skipChildren();
      }
    }
    if (json.nextToken() != null) {
      throw fault(line(), "there is more after the end of the task");
    }
    require(fields, line, "the task", "facts", "init", "goal", "actions");
    uses.forEach(
        (fact, firstLine) -> {
          if (!facts.contains(fact)) {
            throw fault(firstLine, "'" + fact + "' is not listed in 'facts'");
          }
        });
    return new TaskFile(
        List.copyOf(facts), Collections.unmodifiableSet(init), goal, List.copyOf(actions.values()));
  }

  private void readFacts() throws IOException {
    expect(JsonToken.START_ARRAY, "'facts' must be a list of names");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (!facts.add(text("a fact's name"))) {
        throw fault(line(), "the fact '" + json.getText() + "' is listed twice");
      }
    }
  }

  private void readInit() throws IOException {
    expect(JsonToken.START_ARRAY, "'init' must be a list of the facts that are true");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      init.add(used(text("a fact's name")));
    }
  }

  private void readActions() throws IOException {
    expect(JsonToken.START_ARRAY, "'actions' must be a list");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      int line = line();
      TaskFile.Action action = action();
      if (actions.putIfAbsent(action.name(), action) != null) {
        throw fault(line, "there are two actions named '" + action.name() + "'");
      }
    }
  }

  private TaskFile.Action action() throws IOException {
    expect(JsonToken.START_OBJECT, "an action must be an object");
    int line = line();
    Set<String> fields = new HashSet<>();
    String name = "";
    double cost = 0;
    Map<String, Boolean> pre = Map.of();
    Map<String, Boolean> eff = Map.of();
    for (String field = nextField(); field != null; field = nextField()) {
      fields.add(field);
      switch (field) {
        case "name" -> name = text("an action's name");
        case "cost" -> cost = cost();
        case "pre" -> pre = values(field);
        case "eff" -> eff = values(field);
        default -> json.skipChildren();
      }
    }
    require(fields, line, "an action", "name");
    require(fields, line, "the action '" + name + "'", "cost", "pre", "eff");
    return new TaskFile.Action(name, cost, pre, eff);
  }

  private double cost() throws IOException {
    double cost = json.currentToken().isNumeric() ? json.getDoubleValue() : -1;
    if (cost < 0 || cost > MOST_COST) {
      throw unexpected("'cost' must be a number from 0 to 10^12");
    }
    return cost;
  }

  private Map<String, Boolean> values(String field) throws IOException {
    expect(JsonToken.START_OBJECT, "'" + field + "' must map facts to true or false");
    Map<String, Boolean> values = new LinkedHashMap<>();
    for (String fact = nextField(); fact != null; fact = nextField()) {
      if (!json.currentToken().isBoolean()) {
        throw unexpected("'" + fact + "' in '" + field + "' must be true or false");
      }
      values.put(used(fact), json.getBooleanValue());
    }
    return Collections.unmodifiableMap(values);
  }

  /** Moves to the next field's value and returns its name, or null at the end of the object. */
  private @Nullable String nextField() throws IOException {
    String name = json.nextFieldName();
    if (name != null) {
      json.nextToken();
    }
    return name;
  }

  private String text(String what) throws IOException {
    expect(JsonToken.VALUE_STRING, what + " must be a string");
    return json.getText();
  }

  private String used(String fact) {
    uses.putIfAbsent(fact, line());
    return fact;
  }

  private void require(Set<String> present, int line, String owner, String... fields) {
    for (String field : fields) {
      if (!present.contains(field)) {
        throw fault(line, owner + " has no '" + field + "'");
      }
    }
  }

  private void expect(JsonToken token, String rule) throws IOException {
    if (json.currentToken() != token) {
      throw unexpected(rule);
    }
  }

  private UnusableInputException unexpected(String rule) throws IOException {
    JsonToken token = json.currentToken();
    if (token == null) {
      return fault(1, rule + ", but the file is empty");
    }
    String found =
        switch (token) {
          case START_ARRAY -> "a list";
          case START_OBJECT -> "an object";
          case VALUE_STRING -> "the string \"" + json.getText() + "\"";
          default -> json.getText();
        };
    return fault(line(), rule + ", not " + found);
  }

  private int line() {
    return json.currentTokenLocation().getLineNr();
  }

  private UnusableInputException fault(int line, String cause) {
    String brief = cause.length() > 400 ? cause.substring(0, 400) + "..." : cause;
    return new UnusableInputException(file + ":" + line + ": " + PlanCommand.printable(brief));
  }
}
