package dev.bestir.sandbox.chat;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.Topic;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Furniture;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Sites;
import dev.bestir.tree.Context;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The dialogue topics of the chat: the names of the village's goods, places and people. */
final class VillageTopics {
  static final Topic GOODS = Topic.of("thing", VillageTopics::goods);
  static final Topic PLACES = Topic.of("place", VillageTopics::places);
  static final Topic PEOPLE = Topic.of("person", VillageTopics::people);

  private static final long VILLAGE = 0;

  private VillageTopics() {}

  private static void goods(Request request, ObjLongConsumer<String> names) {
    for (Good good : Good.values()) {
      List<String> synonyms =
          switch (good) {
            case GRAIN -> List.of("grain", "wheat");
            case BREAD -> List.of("bread", "loaf", "food");
            case MEAT -> List.of("meat");
            case FRUIT -> List.of("fruit", "apple");
            case WOOD -> List.of("log", "wood", "firewood");
          };
      synonyms.forEach(word -> names.accept(word, good.ordinal()));
    }
  }

  /** Of numbered sites, such as fields, the first stands for them all. */
  private static void places(Request request, ObjLongConsumer<String> names) {
    Sites sites = request.context().service(Sites.SERVICE);
    Set<String> named = new HashSet<>();
    for (Sites.Kind kind : EnumSet.complementOf(EnumSet.of(Sites.Kind.BED, Sites.Kind.SEAT))) {
      for (long site : sites(sites, kind).toArray()) {
        String name = sites.nameOf(site).replaceFirst(" \\d+$", "");
        if (named.add(name)) {
          names.accept(name, site);
        }
        if (name.equals("woodshed")) {
          names.accept("shed", site);
        }
      }
    }
  }

  private static void people(Request request, ObjLongConsumer<String> names) {
    Context context = request.context();
    names.accept("me", request.asker());
    sites(context.service(Sites.SERVICE), Sites.Kind.BED)
        .map(context.service(Furniture.SERVICE)::owner)
        .filter(owner -> owner != Key.NONE && owner != request.actor())
        .forEach(owner -> names.accept(request.nameOf(owner), owner));
  }

  static long fullestStore(Context context, Good good) {
    Inventories goods = context.service(Inventories.SERVICE);
    return sites(context.service(Sites.SERVICE), Sites.Kind.STORE)
        .boxed()
        .max(Comparator.comparingInt(store -> goods.count(store, good)))
        .orElseThrow();
  }

  private static LongStream sites(Sites sites, Sites.Kind kind) {
    return IntStream.range(0, sites.count(VILLAGE, kind))
        .mapToLong(index -> sites.site(VILLAGE, kind, index));
  }
}
