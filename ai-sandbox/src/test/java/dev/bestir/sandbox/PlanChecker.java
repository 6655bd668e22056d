package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/** Replays a plan straight from a task's JSON, sharing no code with the planner or its reader. */
final class PlanChecker {
  private PlanChecker() {}

  /** Returns the plan's cost, and fails unless it leads from the start to the goal. */
  static long replay(JsonNode task, JsonNode plan) {
    Map<String, JsonNode> actions = new HashMap<>();
    task.get("actions").forEach(action -> actions.put(action.get("name").asText(), action));
    Map<String, Boolean> state = new HashMap<>();
    task.get("facts").forEach(fact -> state.put(fact.asText(), false));
    task.get("init").forEach(fact -> state.put(fact.asText(), true));
    long cost = 0;
    for (JsonNode name : plan) {
      JsonNode action = actions.get(name.asText());
      assertThat(state).as("before %s", name).containsAllEntriesOf(values(action.get("pre")));
      state.putAll(values(action.get("eff")));
      cost += action.get("cost").asLong();
    }
    assertThat(state).as("at the end").containsAllEntriesOf(values(task.get("goal")));
    return cost;
  }

  private static Map<String, Boolean> values(JsonNode object) {
    Map<String, Boolean> values = new HashMap<>();
    object.properties().forEach(fact -> values.put(fact.getKey(), fact.getValue().asBoolean()));
    return values;
  }
}
