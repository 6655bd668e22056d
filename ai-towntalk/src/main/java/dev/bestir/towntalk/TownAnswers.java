package dev.bestir.towntalk;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.GoodsHolder;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.world.Places;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The questions about the town: its stocks, prices, places, people and time of day. */
final class TownAnswers {
  private static final int MOST_WARES = 12;
  private static final Argument ITEM = GoodsRequests.ITEM;
  private static final Argument COUNT = GoodsRequests.COUNT;
  private static final Argument IN =
      Argument.oneOf("place", TownTopics.SITES).optional().after("in", "at");
  private static final Argument SITE = Argument.oneOf("place", TownTopics.SITES);
  private static final Argument SOUGHT = Argument.oneOf("what", TownTopics.ANYTHING);
  private static final Argument PERSON = Argument.oneOf("person", TownTopics.TOWNSFOLK);

  private TownAnswers() {}

  static List<Capability> all() {
    return List.of(
        Capability.question(
                "count",
                "Whether the stores, or one of them, hold at least that many.",
                TownAnswers::stock)
            .aliases(QuestionPhrases.COUNT)
            .takes(ITEM, COUNT, IN),
        Capability.question(
                "tally",
                "Whether the player carries at least that many.",
                request -> holding(request, RequestContext.of(request).asker(), "You have "))
            .aliases(QuestionPhrases.TALLY)
            .takes(ITEM, COUNT),
        Capability.question(
                "price",
                "What goods cost at their shop, and what the shop pays.",
                TownAnswers::price)
            .aliases(QuestionPhrases.PRICE)
            .takes(ITEM, COUNT)
            .example("what's the price of {item}?"),
        Capability.question("wares", "What the shops sell, and at what prices.", TownAnswers::wares)
            .aliases(QuestionPhrases.WARES)
            .example("what's for sale?"),
        Capability.question(
                "locate",
                "Where a place, a person, or the shop for some goods is.",
                TownAnswers::locate)
            .aliases(QuestionPhrases.LOCATE)
            .takes(SOUGHT)
            .example("where is the {what}?"),
        Capability.question("whereabouts", "Where the player is.", TownAnswers::whereabouts)
            .aliases(QuestionPhrases.WHEREABOUTS),
        Capability.question("hours", "Whether a place is open now.", TownAnswers::hours)
            .aliases(QuestionPhrases.HOURS)
            .takes(SITE),
        Capability.question("who", "Who a resident is, or who has a trade.", TownAnswers::who)
            .aliases(QuestionPhrases.WHO)
            .takes(PERSON),
        Capability.question("time", "The day and the time.", TownAnswers::time)
            .aliases(QuestionPhrases.TIME)
            .example("what time is it?"));
  }

  private static Outcome stock(Request request) {
    GoodsHolder store =
        request.has(IN)
            ? TownTopics.holder(request, IN)
            : RequestContext.of(request).fullestStore(TownTopics.good(request, ITEM));
    return store == null
        ? Outcome.answer(false, "We have no stores.")
        : holding(request, store, TownWording.opening(store) + " has ");
  }

  private static Outcome holding(Request request, GoodsHolder holder, String opening) {
    String good = TownTopics.good(request, ITEM);
    int held = holder.count(good);
    return Outcome.answer(
            held >= GoodsRequests.count(request), opening + TownWording.amount(held, good) + ".")
        .withData(Map.of("item", good, "count", held));
  }

  private static Outcome price(Request request) {
    RequestContext parties = RequestContext.of(request);
    String good = TownTopics.good(request, ITEM);
    int count = Math.max(1, Math.min(GoodsRequests.MOST_TRADED, GoodsRequests.count(request)));
    Site shop = parties.shop(good);
    if (shop == null) {
      return Outcome.answer(
          false, "Nobody here deals in " + TownWording.spoken(good) + ". Ask me what's for sale.");
    }
    long asks = shop.priceToBuy(parties.asker(), good, count);
    long pays = shop.priceToSell(parties.asker(), good, count);
    return Outcome.done(
            "%s asks %s for %s, and pays %d.%s"
                .formatted(
                    TownWording.opening(shop),
                    TownWording.coins(asks),
                    TownWording.amount(count, good),
                    pays,
                    shop.isOpen() ? "" : " It's closed now."))
        .withData(
            Map.of(
                "shop",
                shop.name(),
                "open",
                shop.isOpen(),
                "count",
                count,
                "asks",
                asks,
                "pays",
                pays,
                "stock",
                shop.count(good)));
  }

  private static Outcome wares(Request request) {
    RequestContext parties = RequestContext.of(request);
    Map<String, Long> prices = new LinkedHashMap<>();
    for (String good : parties.towns().goods()) {
      Site shop = parties.shop(good);
      if (shop != null && shop.count(good) > 0 && prices.size() < MOST_WARES) {
        prices.put(TownWording.spoken(good), shop.priceToBuy(parties.asker(), good, 1));
      }
    }
    List<String> offers =
        prices.entrySet().stream()
            .map(offer -> offer.getKey() + " at " + offer.getValue())
            .toList();
    return offers.isEmpty()
        ? Outcome.answer(false, "Nothing is for sale here.")
        : Outcome.done("Our shops have " + TownWording.list(offers) + " coins each.")
            .withData(Map.of("prices", prices));
  }

  private static Outcome locate(Request request) {
    RequestContext parties = RequestContext.of(request);
    String good = TownTopics.goodOrNull(request, SOUGHT);
    GoodsHolder target = good == null ? TownTopics.holder(request, SOUGHT) : parties.shop(good);
    if (target == null) {
      return Outcome.answer(false, "Nobody here deals in that. Ask me what's for sale.");
    }
    long place = target instanceof Site site ? site.place() : ((Person) target).place();
    long from =
        parties.asker().place() == Key.NONE ? parties.actor().place() : parties.asker().place();
    if (place == Key.NONE || from == Key.NONE) {
      return Outcome.answer(false, "I don't know where " + TownWording.the(target) + " is.");
    }
    String bearing = TownWording.bearing(from, place);
    if (target instanceof Person) {
      bearing += near(parties.town(), place);
    }
    return Outcome.done(
        TownWording.opening(target)
            + (good == null ? " is " : " deals in " + TownWording.spoken(good) + ". It's ")
            + bearing
            + ".");
  }

  private static String near(Town town, long place) {
    return town.sites().stream()
        .filter(site -> place != Key.NONE)
        .min(Comparator.comparingDouble(site -> Places.distance(place, site.place())))
        .map(site -> ", near " + TownWording.the(site))
        .orElse("");
  }

  private static Outcome whereabouts(Request request) {
    RequestContext parties = RequestContext.of(request);
    Town town = parties.town();
    return Outcome.done(
        "You're in our "
            + TownWording.spoken(town.name())
            + near(town, parties.asker().place())
            + ". "
            + town.residents().size()
            + " of us live here.");
  }

  private static Outcome hours(Request request) {
    Site site = (Site) TownTopics.holder(request, SITE);
    return Outcome.answer(
        site.isOpen(),
        TownWording.opening(site)
            + (site.isRuined()
                ? " is in ruins."
                : site.isOpen() ? " is open now." : " is closed now."));
  }

  private static Outcome who(Request request) {
    Person person = (Person) TownTopics.holder(request, PERSON);
    Site home = person.home();
    return Outcome.done(
        person.name()
            + " is "
            + TownWording.withArticle(person.trade())
            + (home == null ? "." : ", and lives at " + TownWording.the(home) + "."));
  }

  private static Outcome time(Request request) {
    int minutes = (int) (request.context().hour() * 60);
    long day = request.context().day() + 1L;
    return Outcome.done(
            String.format(
                Locale.ROOT, "It's %02d:%02d, on day %d.", minutes / 60, minutes % 60, day))
        .withData(Map.of("day", day, "hour", minutes / 60, "minute", minutes % 60));
  }
}
