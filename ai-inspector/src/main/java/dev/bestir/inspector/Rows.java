package dev.bestir.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Describes entities in a line each. Valid for one tick boundary. */
record Rows(Engine engine, Lens lens) {
  Frame.Row of(long entity) {
    return named(entity, lens.nameOf(engine.context(), entity));
  }

  Frame.Row named(long entity, @Nullable String name) {
    Agent agent = engine.agent(entity);
    if (agent == null) {
      return new Frame.Row(entity, name, "", "", "");
    }
    return new Frame.Row(
        entity,
        name,
        agent.archetype(),
        requireNonNullElse(agent.goal(), ""),
        agent.detail().name());
  }

  long[] allAgents() {
    long[] entities = new long[engine.stats().agents()];
    int[] count = {0};
    engine.forEachAgent(entity -> entities[count[0]++] = entity);
    return Arrays.copyOf(entities, count[0]);
  }
}
