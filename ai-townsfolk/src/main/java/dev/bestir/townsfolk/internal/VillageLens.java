package dev.bestir.townsfolk.internal;

import dev.bestir.engine.Lens;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.internal.social.Relationships;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives explanations and inspectors the names of people and sites, and a villager's friends. */
public final class VillageLens implements Lens {
  private static final Set<Sites.Kind> UNLABELLED_KINDS =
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
          agent.has(Relationships.ACQUAINTANCES) && !UNLABELLED_KINDS.contains(kind)
              ? VillageSites.count(agent, kind)
              : 0;
      for (int i = 0; i < count; i++) {
        long site = VillageSites.site(agent, kind, i);
        long place = VillageSites.placeOf(agent, site);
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
    for (int row = 0;
        agent.has(Relationships.ACQUAINTANCES) && row < Relationships.ACQUAINTANCES.size(agent);
        row++) {
      long other = Relationships.ACQUAINTANCES.get(agent, row, Relationships.WHO);
      lines.add(
          String.format(
              Locale.ROOT,
              "%s: %+.2f",
              Objects.toString(nameOf(agent, other), "#" + other),
              Relationships.liking(agent, other)));
    }
    return lines.isEmpty() ? List.of() : List.of(new Panel("Likes", lines));
  }
}
