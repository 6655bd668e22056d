package dev.bestir.inspector;

import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import org.jspecify.annotations.Nullable;

/**
 * What a browser is looking at. It is sent back in each event, so the components' names are JSON
 * fields.
 *
 * @param area null until it has asked where the agents are
 * @param selected an entity, or {@link Key#NONE}
 */
record PageView(String zone, Lens.@Nullable Area area, long selected, String query) {
  static final PageView INITIAL = new PageView("", null, Key.NONE, "");

  private static final double LARGEST_COORDINATE = 1e9;

  static PageView of(PostedForm form) {
    Lens.Area area = null;
    if (form.has("minX")) {
      double minX = form.number("minX", -LARGEST_COORDINATE, LARGEST_COORDINATE);
      double minY = form.number("minY", -LARGEST_COORDINATE, LARGEST_COORDINATE);
      area =
          new Lens.Area(
              minX,
              minY,
              form.number("maxX", minX, LARGEST_COORDINATE),
              form.number("maxY", minY, LARGEST_COORDINATE));
    }
    return new PageView(
        form.text("zone"),
        area,
        form.has("selected") ? form.wholeNumber("selected") : Key.NONE,
        form.text("query"));
  }
}
