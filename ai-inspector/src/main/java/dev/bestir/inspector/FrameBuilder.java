package dev.bestir.inspector;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds one browser's frames of one engine. It is used only on that engine's thread. */
final class FrameBuilder {
  private final InspectedEngine zone;
  private final MapDataBuilder maps = new MapDataBuilder();
  private final AgentSearch search = new AgentSearch();

  FrameBuilder(InspectedEngine zone) {
    this.zone = zone;
  }

  /** Searches on without building a frame, and returns whether the query has its answer. */
  boolean search(Engine engine, String query) {
    return search.advance(new EntityDescriber(engine, engine.lens()), query);
  }

  InspectorFrame build(Engine engine, PageView view) {
    try {
      return build(new EntityDescriber(engine, engine.lens()), view, List.of());
    } catch (RuntimeException e) {
      return build(new EntityDescriber(engine, new Lens() {}), view, List.of("A lens threw " + e));
    }
  }

  private InspectorFrame build(EntityDescriber describer, PageView view, List<String> errors) {
    Engine engine = describer.engine();
    InspectorFrame.MapData map = maps.build(describer, view);
    long[] stuck = zone.problems.stuck();
    return new InspectorFrame(
        engine.now(),
        engine.context().day(),
        engine.context().hour(),
        InspectorFrame.EngineCounters.of(engine.stats()),
        zone.problems.mostShelved(),
        zone.problems.describe(stuck, describer),
        stuck.length,
        zone.problems.faults(),
        engine.warnings(),
        zone.lastReload,
        map,
        map == null || !view.query().isBlank() ? search.find(describer, view.query()) : null,
        selected(describer, view.selected()),
        errors);
  }

  private InspectorFrame.@Nullable Selection selected(EntityDescriber describer, long entity) {
    Engine engine = describer.engine();
    Agent agent = entity == Key.NONE ? null : engine.agent(entity);

    if (entity == Key.NONE) {
      return null;
    }
    Lens.Point at = describer.lens().locate(engine.context(), entity);
    if (agent == null) {
      return new InspectorFrame.Selection(
          describer.row(entity), at, null, List.of(), List.of(), zone.watched.decisionsOf(entity));
    }
    zone.watched.watch(engine, agent);
    Context context = requireNonNull(engine.context().other(entity));
    return new InspectorFrame.Selection(
        describer.row(entity),
        at,
        agent.explain(),
        describer.lens().shapes(context),
        describer.lens().panels(context),
        zone.watched.decisionsOf(entity));
  }
}
