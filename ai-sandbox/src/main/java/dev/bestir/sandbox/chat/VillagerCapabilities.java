package dev.bestir.sandbox.chat;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Game;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.Topic;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Order;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import dev.bestir.world.Bodies;
import dev.bestir.world.Orders;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import java.util.List;
import java.util.Locale;

/** The dialogue capabilities of the chat: what a player can ask a villager to do or to tell. */
final class VillagerCapabilities implements Domain {
  private static final double HANDOVER_DISTANCE = 4;
  private static final int DEFAULT_WAIT_SECONDS = 60;
  private static final IntKey SECONDS = Key.ofInt("seconds");
  private static final Cell.OfLong UNTIL = Cell.ofTime("until");

  private static final Argument ITEM = Argument.oneOf("item", VillageTopics.GOODS);
  private static final Argument LOAD = Argument.number("count", 1, 8).optional();
  private static final Argument AT_LEAST = Argument.number("count", 1, 10_000).optional();
  private static final Argument FROM =
      Argument.oneOf("from", VillageTopics.PLACES).optional().after("from");
  private static final Argument IN =
      Argument.oneOf("place", VillageTopics.PLACES).optional().after("in", "at");
  private static final Argument TO = Argument.oneOf("place", VillageTopics.PLACES);
  private static final Argument BY =
      Argument.oneOf("place", VillageTopics.PLACES).optional().after("by", "at", "near", "in");
  private static final Argument TIME = Argument.number("time", 1, 300).optional();
  private static final Argument UNIT =
      Argument.oneOf("unit", Topic.ofNames("unit", "seconds", "minutes")).optional();
  private static final Argument PERSON = Argument.oneOf("person", VillageTopics.PEOPLE);
  private static final Argument GAME =
      Argument.oneOf("game", Topic.ofNames("game", "noughts and crosses", "tic-tac-toe"))
          .optional();
  private static final Argument RECIPIENT =
      Argument.oneOf("to", VillageTopics.PEOPLE).optional().after("to");

  /** The name qualifies the actions, as in {@code favours:wait}, and snapshots hold it. */
  @Override
  public String name() {
    return "favours";
  }

  @Override
  public void declare(Vocabulary words) {
    words.appliesToEveryArchetype();
    words
        .action("wait")
        .byOrderOnly()
        .forEach(SECONDS, (agent, none) -> {})
        .runs(Trees.leaf("wait", new WaitLeaf()));
    words.contributes(Game.SERVICE, Game.noughtsAndCrosses());
    List.of(
            Capability.deed(
                    "fetch",
                    "Take goods from a store, and bring them to the player or to someone else.",
                    VillagerCapabilities::fetch)
                .aliases("bring", "get", "find", "collect", "grab", "need")
                .takes(ITEM, LOAD, FROM, RECIPIENT),
            Capability.deed("give", "Hand over goods that you carry.", VillagerCapabilities::give)
                .aliases("hand")
                .takes(ITEM, LOAD, RECIPIENT),
            Capability.deed(
                    "go",
                    "Walk to a place.",
                    request ->
                        Outcome.order(
                            Order.plan(walk(request, TO)),
                            "I'm off to the " + request.name(TO) + "."))
                .aliases("walk", "run", "head", "visit")
                .takes(TO),
            Capability.deed("wait", "Wait, here or by a place.", VillagerCapabilities::waitBy)
                .aliases("stay", "stand")
                .takes(BY, TIME, UNIT),
            Capability.deed(
                    "follow",
                    "Follow someone until told to stop.",
                    request -> Outcome.order(Orders.follow(request.value(PERSON)), ""))
                .aliases("come with")
                .takes(PERSON),
            Capability.deed(
                "eat",
                "Find a meal and eat it.",
                request -> Outcome.order(Order.pursue("townsfolk:Eat"), "")),
            Capability.deed(
                    "challenge",
                    "Play noughts and crosses against another villager.",
                    request ->
                        request
                            .dialogue()
                            .startGame(
                                "noughts and crosses", request.actor(), request.value(PERSON)))
                .aliases("against")
                .takes(PERSON, GAME),
            Capability.question(
                    "count",
                    "Whether the stores, or one of them, hold at least that many.",
                    VillagerCapabilities::stock)
                .aliases(
                    "has",
                    "have",
                    "is there",
                    "are there",
                    "there is",
                    "there's",
                    "there are",
                    "how many",
                    "how much",
                    "check")
                .takes(ITEM, AT_LEAST, IN),
            Capability.question(
                    "tally",
                    "Whether the player carries at least that many.",
                    request -> holding(request, request.asker(), "You have "))
                .aliases("carrying", "I have", "I carry", "I've got")
                .takes(ITEM, AT_LEAST))
        .forEach(capability -> words.contributes(Capability.SERVICE, capability));
  }

  private static Outcome fetch(Request request) {
    Good good = good(request);
    long store =
        request.has(FROM)
            ? request.value(FROM)
            : VillageTopics.fullestStore(request.context(), good);
    int count = count(request, LOAD);
    int held = request.context().service(Inventories.SERVICE).count(store, good);
    if (held < count) {
      return Outcome.refused("The " + request.nameOf(store) + " has " + amount(held, good) + ".");
    }
    return Outcome.order(
        Order.plan(
            Townsfolk.take(store, good, count), Townsfolk.give(recipient(request), good, count)),
        "I'll fetch " + amount(count, good) + " from the " + request.nameOf(store) + ".");
  }

  /** A villager walks over first. The player must be near already. */
  private static Outcome give(Request request) {
    Inventories goods = request.context().service(Inventories.SERVICE);
    Good good = good(request);
    int count = count(request, LOAD);
    long recipient = recipient(request);
    if (goods.count(request.actor(), good) < count) {
      return Outcome.refused(
          "I have " + amount(goods.count(request.actor(), good), good) + " on me.");
    }
    if (recipient == request.actor()) {
      return Outcome.refused("Say who it is to go to.");
    }
    if (request.agent() != null) {
      return Outcome.order(Order.plan(Townsfolk.give(recipient, good, count)), "");
    }
    if (distance(request.context(), request.actor(), recipient) > HANDOVER_DISTANCE) {
      return Outcome.refused(request.nameOf(recipient) + " is too far away.");
    }
    Reason moved = goods.move(request.actor(), recipient, good, count);
    return moved.equals(Reason.DONE)
        ? Outcome.done(request.nameOf(recipient) + " takes " + amount(count, good) + ".")
        : Outcome.refused("That failed: " + moved + ".");
  }

  private static Outcome waitBy(Request request) {
    int unit = request.has(UNIT) && request.number(UNIT) == 1 ? 60 : 1;
    Order.Step wait =
        Order.Step.of("favours:wait")
            .withValue(
                request.has(TIME) ? (long) request.number(TIME) * unit : DEFAULT_WAIT_SECONDS);
    return request.has(BY)
        ? Outcome.order(
            Order.plan(walk(request, BY), wait), "I'll wait by the " + request.name(BY) + ".")
        : Outcome.order(Order.plan(wait), "I'll wait here.");
  }

  private static Order.Step walk(Request request, Argument site) {
    return Orders.goStep(request.context().service(Sites.SERVICE).place(request.value(site)));
  }

  private static Outcome stock(Request request) {
    long store =
        request.has(IN)
            ? request.value(IN)
            : VillageTopics.fullestStore(request.context(), good(request));
    return holding(request, store, "The " + request.nameOf(store) + " has ");
  }

  private static Outcome holding(Request request, long holder, String opening) {
    int held = request.context().service(Inventories.SERVICE).count(holder, good(request));
    return Outcome.answer(
        held >= count(request, AT_LEAST), opening + amount(held, good(request)) + ".");
  }

  private static Good good(Request request) {
    return Good.values()[request.number(ITEM)];
  }

  private static int count(Request request, Argument count) {
    return request.has(count) ? request.number(count) : 1;
  }

  private static long recipient(Request request) {
    return request.has(RECIPIENT) ? request.value(RECIPIENT) : request.asker();
  }

  static String amount(int count, Good good) {
    String noun =
        switch (good) {
          case WOOD -> count == 1 ? "log" : "logs";
          case BREAD -> count == 1 ? "loaf" : "loaves";
          default -> good.name().toLowerCase(Locale.ROOT);
        };
    return (count == 0 ? "no" : count) + " " + noun;
  }

  static double distance(Context context, long one, long other) {
    return Places.distance(placeOf(context, one), placeOf(context, other));
  }

  private static long placeOf(Context context, long entity) {
    Pose pose = new Pose();
    return context.service(Bodies.SERVICE).locate(entity, pose)
        ? Places.of(pose.x(), pose.y(), pose.z())
        : Key.NONE;
  }

  private static final class WaitLeaf implements Leaf {
    @Override
    public void start(Context context) {
      UNTIL.set(context, context.now() + 1000L * context.get(SECONDS));
    }

    @Override
    public Status tick(Context context) {
      return context.now() >= UNTIL.get(context)
          ? Status.SUCCESS
          : context.sleepUntil(UNTIL.get(context));
    }

    @Override
    public List<Cell> cells() {
      return List.of(UNTIL);
    }
  }
}
