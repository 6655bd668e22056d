package dev.bestir.towntalk;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.Topic;
import dev.bestir.townsfolk.town.GoodsHolder;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Towns;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The names that a resident knows: of its town's goods, sites, people and trades. A name's value is
 * a {@link Kind} and a position in the town's list of that kind, and lasts for one request.
 */
final class TownTopics {
  static final Topic GOODS = topic("thing", Kind.GOOD);
  static final Topic SITES = topic("place", Kind.SITE);
  static final Topic NEIGHBOURS = topic("person", Kind.RESIDENT);
  static final Topic PEOPLE = topic("person", Kind.ASKER, Kind.RESIDENT);
  static final Topic TOWNSFOLK = topic("person", Kind.RESIDENT, Kind.TRADE);
  static final Topic DESTINATIONS = topic("place", Kind.SITE, Kind.RESIDENT, Kind.TRADE);
  static final Topic ANYTHING =
      topic("place or person", Kind.SITE, Kind.RESIDENT, Kind.TRADE, Kind.GOOD);

  /** Other words for the usual names of goods and sites. A town's own names come before them. */
  private static final Map<String, List<String>> SYNONYMS =
      Map.ofEntries(
          Map.entry("grain", List.of("wheat", "corn")),
          Map.entry("bread", List.of("loaf", "food")),
          Map.entry("fruit", List.of("apple")),
          Map.entry("wood", List.of("log", "firewood", "timber", "lumber")),
          Map.entry("timber", List.of("log", "wood")),
          Map.entry(
              Towns.COINS, List.of("money", "gold", "cash", "purse", "wallet", "balance", "funds")),
          Map.entry("woodshed", List.of("shed")),
          Map.entry("tavern", List.of("inn", "pub", "alehouse")),
          Map.entry("shrine", List.of("temple", "church", "chapel")),
          Map.entry("bakery", List.of("bakehouse")),
          Map.entry("larder", List.of("pantry")));

  private enum Kind {
    GOOD,
    SITE,
    RESIDENT,
    /** Stands for the first resident of that trade, as in "where is the baker?". */
    TRADE,
    ASKER
  }

  private static final Kind[] KINDS = Kind.values();

  private TownTopics() {}

  /** Returns the good that the argument names, or null if it names something else. */
  static @Nullable String goodOrNull(Request request, Argument argument) {
    return kindOf(request, argument) == Kind.GOOD
        ? Towns.of(request.context()).goods().get(position(request, argument))
        : null;
  }

  static String good(Request request, Argument argument) {
    return requireNonNull(goodOrNull(request, argument));
  }

  /** Returns the site or the person that the argument names. */
  static GoodsHolder holder(Request request, Argument argument) {
    RequestContext parties = RequestContext.of(request);
    return switch (kindOf(request, argument)) {
      case SITE -> parties.town().sites().get(position(request, argument));
      case RESIDENT, TRADE -> parties.town().residents().get(position(request, argument));
      case ASKER -> parties.asker();
      case GOOD -> throw new IllegalArgumentException("'" + argument + "' names a good");
    };
  }

  private static Kind kindOf(Request request, Argument argument) {
    return KINDS[(int) (request.value(argument) % KINDS.length)];
  }

  private static int position(Request request, Argument argument) {
    return (int) (request.value(argument) / KINDS.length);
  }

  private static Topic topic(String noun, Kind... kinds) {
    return Topic.of(
        noun,
        (request, known) -> {
          RequestContext parties = RequestContext.of(request);
          Map<String, Long> names = new LinkedHashMap<>();
          for (Kind kind : kinds) {
            list(
                kind,
                parties,
                (name, position) ->
                    names.putIfAbsent(name, (long) position * KINDS.length + kind.ordinal()));
          }
          names.forEach(known::accept);
          Set<String> taken = new HashSet<>();
          names.forEach(
              (name, value) -> {
                for (String synonym : SYNONYMS.getOrDefault(name, List.of())) {
                  if (!names.containsKey(synonym) && taken.add(synonym)) {
                    known.accept(synonym, value);
                  }
                }
              });
        });
  }

  private static void list(Kind kind, RequestContext parties, ObjIntConsumer<String> names) {
    switch (kind) {
      case GOOD -> {
        List<String> goods = parties.towns().goods();
        // Coins are first in the list, and the least likely to be meant.
        for (int i = 1; i <= goods.size(); i++) {
          names.accept(TownWording.spoken(goods.get(i % goods.size())), i % goods.size());
        }
      }
      case SITE -> listSites(parties.town().sites(), names);
      case RESIDENT, TRADE -> {
        List<Person> residents = parties.town().residents();
        for (int i = 0; i < residents.size(); i++) {
          Person person = residents.get(i);
          if (!person.equals(parties.actor())) {
            names.accept(
                kind == Kind.TRADE ? TownWording.spoken(person.trade()) : person.name(), i);
          }
        }
      }
      case ASKER -> {
        names.accept("me", 0);
        names.accept(parties.asker().name(), 0);
      }
    }
  }

  /** A prompt has room for few names, so shops come first, and "field" long before "field 40". */
  private static void listSites(List<Site> sites, ObjIntConsumer<String> names) {
    int[] ranks =
        sites.stream()
            .mapToInt(
                site -> (TownWording.isNumbered(site) ? 2 : 0) + (site.keeper() == null ? 1 : 0))
            .toArray();
    for (int rank = 0; rank < 4; rank++) {
      for (int i = 0; i < ranks.length; i++) {
        if (ranks[i] == rank) {
          names.accept(TownWording.withoutNumber(sites.get(i)), i);
        }
      }
    }
    for (int i = 0; i < sites.size(); i++) {
      names.accept(sites.get(i).name(), i);
    }
  }
}
