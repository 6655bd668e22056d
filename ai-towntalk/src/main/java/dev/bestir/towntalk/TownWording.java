package dev.bestir.towntalk;

import dev.bestir.townsfolk.town.GoodsHolder;
import dev.bestir.townsfolk.town.Rumour;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.world.Places;
import java.util.List;

/** How a resident speaks of goods, sites and directions. */
final class TownWording {
  private static final List<String> COMPASS =
      List.of(
          "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
  private static final double HERE = 3;

  private TownWording() {}

  static String spoken(String name) {
    return name.replace('_', ' ');
  }

  /** Returns "no logs", "1 loaf" or "3 meat". */
  static String amount(long count, String good) {
    String noun =
        switch (good) {
          case "wood" -> count == 1 ? "log" : "logs";
          case "bread" -> count == 1 ? "loaf" : "loaves";
          case Towns.COINS -> count == 1 ? "coin" : "coins";
          default -> spoken(good);
        };
    return (count == 0 ? "no" : Long.toString(count)) + " " + noun;
  }

  static String coins(long count) {
    return amount(count, Towns.COINS);
  }

  /** Returns "the bakery", "field 3" or "Ada". */
  static String the(GoodsHolder holder) {
    return holder instanceof Site site && !isNumbered(site) ? "the " + site.name() : holder.name();
  }

  /** Returns {@link #the} for the start of a sentence. */
  static String opening(GoodsHolder holder) {
    String name = the(holder);
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  static String withArticle(String noun) {
    return (noun.matches("[aeiou].*") ? "an " : "a ") + spoken(noun);
  }

  static boolean isNumbered(Site site) {
    return numberAt(site.name()) < site.name().length();
  }

  static String withoutNumber(Site site) {
    return site.name().substring(0, numberAt(site.name()));
  }

  /** Returns where the " 12" of "house 12" starts, or the name's length if it has no number. */
  private static int numberAt(String name) {
    int at = name.length() - 1;
    while (at >= 0 && Character.isDigit(name.charAt(at))) {
      at--;
    }
    return at >= 0 && at < name.length() - 1 && name.charAt(at) == ' ' ? at : name.length();
  }

  /** Returns "a, b and c". */
  static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** Returns "12 paces to the north-east", where a pace is a cell and north is towards low z. */
  static String bearing(long from, long to) {
    double distance = Places.distance(from, to);
    if (distance < HERE) {
      return "right here";
    }
    double angle = StrictMath.atan2(Places.x(to) - Places.x(from), Places.z(from) - Places.z(to));
    int point = Math.floorMod(Math.round(angle / (2 * Math.PI) * COMPASS.size()), COMPASS.size());
    return Math.round(distance) + " paces to the " + COMPASS.get(point);
  }

  /** Returns a rumour as a sentence that says how the teller knows it. */
  static String retell(Rumour rumour) {
    String text = withSiteArticle(rumour);
    return rumour.isWitnessed()
        ? text + ". I saw it myself."
        : (rumour.certainty() > 0.5 ? "I hear that " : "Some say that ") + text + ".";
  }

  /** A deed's wording has the site's bare name, unless its author put an article there. */
  private static String withSiteArticle(Rumour rumour) {
    Site site = rumour.site();
    String text = rumour.text();
    int at = site == null ? -1 : text.lastIndexOf(" " + site.name());
    if (site == null
        || at < rumour.doer().name().length()
        || text.substring(0, at).matches(".* (?:the|an?|our)")) {
      return text;
    }
    return text.substring(0, at + 1) + the(site) + text.substring(at + 1 + site.name().length());
  }

  /** Returns "felling", "baking" or "digging ore", for a job whose name starts with a verb. */
  static String doing(String job) {
    String[] words = spoken(job).split(" ", 2);
    String verb = words[0];
    if (verb.matches("[^aeiou]*[aeiou][^aeiouwxy]")) {
      words[0] = verb + verb.charAt(verb.length() - 1) + "ing";
    } else if (!verb.matches(".*[aeiouy].*ing")) {
      words[0] = verb.replaceFirst("(?<=[^aeio])e$", "") + "ing";
    }
    return String.join(" ", words);
  }
}
