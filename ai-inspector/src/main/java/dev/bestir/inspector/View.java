package dev.bestir.inspector;

import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import org.jspecify.annotations.Nullable;

/**
 * What a browser is looking at.
 *
 * @param area null until it has asked where the agents are
 * @param selected an entity, or {@link Key#NONE}
 */
record View(String zone, Lens.@Nullable Area area, long selected, String query) {
  static final View FIRST = new View("", null, Key.NONE, "");

  private static final double FURTHEST = 1e9;

  static View of(Form form) {
    Lens.Area area = null;
    if (form.has("minX")) {
      double minX = form.number("minX", -FURTHEST, FURTHEST);
      double minY = form.number("minY", -FURTHEST, FURTHEST);
      area =
          new Lens.Area(
              minX, minY, form.number("maxX", minX, FURTHEST), form.number("maxY", minY, FURTHEST));
    }
    return new View(
        form.text("zone"),
        area,
        form.has("selected") ? form.whole("selected") : Key.NONE,
        form.text("query"));
  }
}
