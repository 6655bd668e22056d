package dev.bestir.inspector;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one browser's frames of one engine. Used only on that engine's thread. */
final class Camera {
  private final Zone zone;
  private final Survey survey = new Survey();
  private final Finder finder = new Finder();
  private @Nullable Timeline timeline;

  Camera(Zone zone) {
    this.zone = zone;
  }

  Frame take(Engine engine, View view) {
    try {
      return take(new Rows(engine, engine.lens()), view, List.of());
    } catch (RuntimeException e) {
      return take(new Rows(engine, new Lens() {}), view, List.of("A lens threw " + e));
    }
  }

  private Frame take(Rows rows, View view, List<String> errors) {
    Engine engine = rows.engine();
    Frame.Chart map = survey.chart(rows, view);
    return new Frame(
        engine.now(),
        engine.context().day(),
        engine.context().hour(),
        Frame.Costs.of(engine.stats()),
        zone.troubles.mostShelved(),
        zone.troubles.stuck(rows),
        zone.troubles.faults(),
        engine.warnings(),
        zone.lastReload,
        map,
        map == null || !view.query().isBlank() ? finder.find(rows, view.query()) : null,
        selected(rows, view.selected()),
        errors);
  }

  private Frame.@Nullable Selected selected(Rows rows, long entity) {
    Engine engine = rows.engine();
    Agent agent = entity == Key.NONE ? null : engine.agent(entity);
    if (timeline != null && !timeline.agent.equals(agent)) {
      stopWatching(engine);
    }
    if (entity == Key.NONE) {
      return null;
    }
    Lens.Point at = rows.lens().locate(engine.context(), entity);
    if (agent == null) {
      return new Frame.Selected(rows.of(entity), at, null, List.of(), List.of(), List.of());
    }
    if (timeline == null) {
      timeline = new Timeline(engine, agent);
      engine.addListener(timeline);
    }
    Context context = requireNonNull(engine.context().other(entity));
    return new Frame.Selected(
        rows.of(entity),
        at,
        agent.explain(),
        rows.lens().shapes(context),
        rows.lens().panels(context),
        timeline.latestFirst());
  }

  void stopWatching(Engine engine) {
    if (timeline != null) {
      engine.removeListener(timeline);
      timeline = null;
    }
  }
}
