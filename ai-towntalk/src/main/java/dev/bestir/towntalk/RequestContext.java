package dev.bestir.towntalk;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.Request;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.world.Places;
import java.util.Collections;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The people of a request, and the town that they are in.
 *
 * @param actor a resident, or a player who gives a command of their own
 */
record RequestContext(Towns towns, Town town, Person actor, Person asker) {

  /** Returns whether the asker is identified, and the actor is they or a resident. */
  static boolean areKnown(Request request) {
    Towns towns = Towns.of(request.context());
    Person actor = towns.personOf(request.actor());
    return actor != null
        && towns.personOf(request.asker()) != null
        && (actor.town() != null || (request.actor() == request.asker() && !towns.all().isEmpty()));
  }

  /** Takes a request for which {@link #areKnown} holds. A visitor is in the nearest town. */
  static RequestContext of(Request request) {
    Towns towns = Towns.of(request.context());
    Person actor = requireNonNull(towns.personOf(request.actor()));
    Town town = actor.town();
    if (town == null) {
      town =
          Collections.min(
              towns.all(),
              Comparator.comparingDouble(
                  each ->
                      each.sites().stream()
                          .mapToDouble(site -> distance(actor, site.place()))
                          .min()
                          .orElse(Double.MAX_VALUE)));
    }
    return new RequestContext(towns, town, actor, requireNonNull(towns.personOf(request.asker())));
  }

  /** Returns infinity for someone who is nowhere. */
  static double distance(Person person, long place) {
    return person.place() == Key.NONE || place == Key.NONE
        ? Double.POSITIVE_INFINITY
        : Places.distance(person.place(), place);
  }

  boolean isOwnCommand() {
    return actor.equals(asker);
  }

  /** Returns the site that has most of the good, or null if the town has no sites. */
  @Nullable Site fullestStore(String good) {
    return town.sites().stream()
        .max(
            Comparator.comparingInt((Site site) -> site.count(good))
                .thenComparing(site -> site.trades(good)))
        .orElse(null);
  }

  /** Returns the nearest shop that deals in the good, an open one if it can, or null. */
  @Nullable Site shop(String good) {
    return town.sites().stream()
        .filter(site -> site.trades(good))
        .min(
            Comparator.comparing((Site site) -> !site.isOpen())
                .thenComparingDouble(site -> distance(asker, site.place())))
        .orElse(null);
  }
}
