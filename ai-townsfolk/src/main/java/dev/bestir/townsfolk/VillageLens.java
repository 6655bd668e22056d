package dev.bestir.townsfolk;

import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives explanations and inspectors the names of people and sites, and a villager's friends. */
final class VillageLens implements Lens {
  private static final Set<Sites.Kind> TOO_MANY_TO_LABEL =
      Set.of(
          Sites.Kind.BED, Sites.Kind.SEAT, Sites.Kind.FIELD, Sites.Kind.ORCHARD, Sites.Kind.HEARTH);

  @Override
  public @Nullable String nameOf(Context zone, long entity) {
    String name = zone.has(Sites.SERVICE) ? zone.service(Sites.SERVICE).nameOf(entity) : "";
    return name.isEmpty() ? null : name;
  }

  @Override
  public List<Shape> shapes(Context agent) {
    List<Shape> markers = new ArrayList<>();
    for (Sites.Kind kind : Sites.Kind.values()) {
      int count =
          agent.has(Friends.KNOWN) && !TOO_MANY_TO_LABEL.contains(kind)
              ? Visits.count(agent, kind)
              : 0;
      for (int i = 0; i < count; i++) {
        long site = Visits.site(agent, kind, i);
        long place = Visits.placeOf(agent, site);
        markers.add(
            new Marker(
                agent.service(Sites.SERVICE).nameOf(site),
                new Point(Places.x(place), Places.z(place), Places.y(place))));
      }
    }
    return markers;
  }

  @Override
  public List<Panel> panels(Context agent) {
    List<String> lines = new ArrayList<>();
    for (int row = 0; agent.has(Friends.KNOWN) && row < Friends.KNOWN.size(agent); row++) {
      long other = Friends.KNOWN.get(agent, row, Friends.WHO);
      lines.add(
          String.format(
              Locale.ROOT,
              "%s: %+.2f",
              Objects.toString(nameOf(agent, other), "#" + other),
              Friends.liking(agent, other)));
    }
    return lines.isEmpty() ? List.of() : List.of(new Panel("Likes", lines));
  }
}
