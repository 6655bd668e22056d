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
  private @Nullable DecisionTimeline timeline;

  FrameBuilder(InspectedEngine zone) {
    this.zone = zone;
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
    return new InspectorFrame(
        engine.now(),
        engine.context().day(),
        engine.context().hour(),
        InspectorFrame.EngineCounters.of(engine.stats()),
        zone.problems.mostShelved(),
        zone.problems.stuck(describer),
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
    if (timeline != null && !timeline.agent.equals(agent)) {
      stopWatching(engine);
    }
    if (entity == Key.NONE) {
      return null;
    }
    Lens.Point at = describer.lens().locate(engine.context(), entity);
    if (agent == null) {
      return new InspectorFrame.Selection(
          describer.row(entity), at, null, List.of(), List.of(), List.of());
    }
    if (timeline == null) {
      timeline = new DecisionTimeline(engine, agent);
      engine.addListener(timeline);
    }
    Context context = requireNonNull(engine.context().other(entity));
    return new InspectorFrame.Selection(
        describer.row(entity),
        at,
        agent.explain(),
        describer.lens().shapes(context),
        describer.lens().panels(context),
        timeline.latestFirst());
  }

  void stopWatching(Engine engine) {
    if (timeline != null) {
      engine.removeListener(timeline);
      timeline = null;
    }
  }
}
