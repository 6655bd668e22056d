package dev.bestir.towntalk;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.Topic;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.GoodsHolder;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.world.Orders;
import java.util.List;

/** The deeds that send a resident somewhere, or keep it there. */
final class WalkRequests {
  private static final int DEFAULT_WAIT_SECONDS = 60;

  /** How long a resident who was called over stays, before it goes back to its own goals. */
  private static final int STAY_SECONDS = 15;

  private static final int LONGEST_WAIT_SECONDS = 3600;

  /** A workflow ends after this long, unless the player has named another limit. */
  private static final int USUAL_TIME_LIMIT_SECONDS = 600;

  private static final List<Integer> UNIT_SECONDS = List.of(1, 60, 3600);
  private static final Argument TO = Argument.oneOf("place", TownTopics.DESTINATIONS);
  private static final Argument BY =
      Argument.oneOf("place", TownTopics.SITES).optional().after("by", "at", "near", "in");
  private static final Argument TIME = Argument.number("time", 0, 1_000_000).optional();
  private static final Argument UNIT =
      Argument.oneOf("unit", Topic.ofNames("unit", "seconds", "minutes", "hours")).optional();
  private static final Argument LEADER = Argument.oneOf("person", TownTopics.PEOPLE).optional();
  private static final Argument OPPONENT =
      Argument.oneOf("person", TownTopics.NEIGHBOURS).after("against", "with");
  private static final Argument GAME =
      Argument.oneOf("game", Topic.ofNames("game", "noughts and crosses", "tic-tac-toe"))
          .optional();

  private WalkRequests() {}

  static List<Capability> all() {
    return List.of(
        Capability.deed("go", "Walk to a place or a person.", request -> walk(request, false))
            .aliases(DeedPhrases.GO)
            .takes(TO)
            .example("go to the {place}"),
        Capability.deed(
                "lead",
                "Show the player the way to a place or a person.",
                request -> walk(request, true))
            .aliases(DeedPhrases.LEAD)
            .takes(TO)
            .example("take me to the {place}"),
        Capability.deed(
                "come",
                "Come closer to the player.",
                request ->
                    Outcome.order(
                        Order.plan(
                            ErrandActions.approach(request.asker()),
                            ErrandActions.waitFor(STAY_SECONDS)),
                        "I'm coming over."))
            .aliases(DeedPhrases.COME),
        Capability.deed("go_home", "Walk to your own house.", WalkRequests::goHome)
            .aliases(DeedPhrases.GO_HOME),
        Capability.deed("wait", "Wait, here or by a place.", WalkRequests::waitBy)
            .aliases(DeedPhrases.WAIT)
            .takes(BY, TIME, UNIT),
        Capability.deed(
                "follow",
                "Follow the player, or someone else, until told to stop.",
                WalkRequests::follow)
            .aliases(DeedPhrases.FOLLOW)
            .takes(LEADER)
            .example("follow me"),
        Capability.deed("eat", "Go and have a meal, or some food.", WalkRequests::eat)
            .aliases(DeedPhrases.EAT),
        Capability.deed(
                "challenge",
                "Play noughts and crosses against another resident.",
                request ->
                    request
                        .dialogue()
                        .startGame(
                            "noughts and crosses",
                            request.actor(),
                            ((Person) TownTopics.holder(request, OPPONENT)).entity()))
            .aliases(DeedPhrases.CHALLENGE)
            .takes(OPPONENT, GAME));
  }

  private static Outcome walk(Request request, boolean leading) {
    GoodsHolder target = TownTopics.holder(request, TO);
    long place = target instanceof Site site ? site.place() : ((Person) target).place();
    if (place == Key.NONE) {
      return Outcome.refused("I don't know where " + target.name() + " is. Name a place instead.");
    }
    return leading
        ? Outcome.order(
            Order.plan(ErrandActions.leadTo(place)),
            "Follow me to " + TownWording.the(target) + ".")
        : Outcome.order(Orders.go(place), "I'm off to " + TownWording.the(target) + ".");
  }

  private static Outcome goHome(Request request) {
    Site home = RequestContext.of(request).actor().home();
    return home == null
        ? Outcome.refused("I have no home. Name a place instead.")
        : Outcome.order(Orders.go(home.place()), "I'm off home, to " + TownWording.the(home) + ".");
  }

  private static Outcome follow(Request request) {
    Person leader =
        request.has(LEADER)
            ? (Person) TownTopics.holder(request, LEADER)
            : RequestContext.of(request).asker();
    return leader.entity() == Key.NONE
        ? Outcome.refused(leader.name() + " isn't about.")
        : Outcome.order(
            Orders.follow(leader.entity()),
            "I'll follow " + (leader.entity() == request.asker() ? "you" : leader.name()) + ".");
  }

  private static Outcome eat(Request request) {
    return RequestContext.of(request).isOwnCommand()
        ? Outcome.refused("Only a resident can be sent for a meal.")
        : Outcome.order(Order.pursue("town:EatMeal"), "I'm off for a meal.");
  }

  /** "A second" and "a minute" with no number both mean a short while. */
  private static Outcome waitBy(Request request) {
    int unit = request.has(UNIT) ? UNIT_SECONDS.get(request.number(UNIT)) : 1;
    long seconds =
        request.has(TIME)
            ? (long) request.number(TIME) * unit
            : Math.max(unit, DEFAULT_WAIT_SECONDS);
    if (seconds < 1 || seconds > LONGEST_WAIT_SECONDS) {
      return Outcome.refused("I can wait from a second to an hour. Try \"wait 2 minutes\".");
    }
    String time =
        seconds > USUAL_TIME_LIMIT_SECONDS
            ? "as long as I may."
            : seconds > 60 && seconds % 60 == 0
                ? seconds / 60 + " minutes."
                : seconds + (seconds == 1 ? " second." : " seconds.");
    if (!request.has(BY)) {
      return Outcome.order(
          Order.plan(ErrandActions.waitFor(seconds)), "I'll wait here for " + time);
    }
    Site site = (Site) TownTopics.holder(request, BY);
    return Outcome.order(
        Order.plan(Orders.goStep(site.place()), ErrandActions.waitFor(seconds)),
        "I'll wait by " + TownWording.the(site) + " for " + time);
  }
}
