package dev.bestir.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes the rows that describe entities in the page. It is valid for one tick boundary. */
record EntityDescriber(Engine engine, Lens lens) {
  InspectorFrame.EntityRow row(long entity) {
    return rowWithName(entity, lens.nameOf(engine.context(), entity));
  }

  InspectorFrame.EntityRow rowWithName(long entity, @Nullable String name) {
    Agent agent = engine.agent(entity);
    if (agent == null) {
      return new InspectorFrame.EntityRow(entity, name, "", "", "");
    }
    return new InspectorFrame.EntityRow(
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
