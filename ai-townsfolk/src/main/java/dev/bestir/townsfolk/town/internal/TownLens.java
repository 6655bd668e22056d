package dev.bestir.townsfolk.town.internal;

import dev.bestir.engine.Lens;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.internal.behaviour.ResidentSense;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.ResidentLocation;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives explanations and inspectors the names of people and sites, and a resident's affairs. */
public final class TownLens implements Lens {
  /** Kinds with more sites than this go unlabelled, or the labels would hide the map. */
  private static final int MOST_LABELLED = 2;

  @Override
  public @Nullable String nameOf(Context zone, long entity) {
    Person person = TownZone.isIn(zone) ? TownZone.of(zone).personOf(entity) : null;
    return person == null ? null : person.name();
  }

  @Override
  public List<Shape> shapes(Context agent) {
    Person person = personOf(agent);
    Town town = person == null ? null : person.town();
    if (person == null || town == null) {
      return List.of();
    }
    Map<String, Long> kinds =
        town.sites().stream().collect(Collectors.groupingBy(Site::kind, Collectors.counting()));
    return town.sites().stream()
        .filter(
            site ->
                kinds.getOrDefault(site.kind(), 0L) <= MOST_LABELLED
                    || site.equals(person.home())
                    || site.equals(person.destination()))
        .<Shape>map(
            site ->
                new Marker(
                    site.name(),
                    new Point(
                        Places.x(site.place()), Places.z(site.place()), Places.y(site.place()))))
        .toList();
  }

  @Override
  public List<Panel> notes(Context agent) {
    PersonState person = personOf(agent);
    if (person == null || person.town() == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s of %s, living %s"
            .formatted(
                person.trade().isEmpty() ? "idler" : person.trade(),
                person.town(),
                person.home() == null ? "nowhere" : "at " + person.home()));
    if (!person.job().isEmpty()) {
      lines.add("job: %s at %s".formatted(person.job(), person.jobSite()));
    }
    if (person.destination() != null) {
      lines.add((person.site() == null ? "going to " : "at ") + person.destination());
    }
    if (ResidentLocation.isUnloaded(agent, person)) {
      lines.add("unloaded");
    }
    TownZone.of(agent).goods().stream()
        .filter(good -> person.count(good) > 0)
        .forEach(good -> lines.add("carrying " + person.count(good) + " " + good));
    person
        .rumours()
        .forEach(
            rumour ->
                lines.add(
                    "%s that %s (%d%% sure)"
                        .formatted(
                            rumour.isWitnessed() ? "saw" : "heard",
                            rumour.text(),
                            Math.round(100 * rumour.certainty()))));
    return List.of(new Panel("Town", lines));
  }

  private static @Nullable PersonState personOf(Context agent) {
    return TownZone.isIn(agent) ? TownZone.of(agent).personOf(agent.entity()) : null;
  }

  @Override
  public boolean isPacked(Cell cell) {
    return cell == ResidentSense.IDENTITY;
  }
}
