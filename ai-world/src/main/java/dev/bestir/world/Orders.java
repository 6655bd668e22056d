package dev.bestir.world;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Trees;

/** Orders that any agent with a body obeys. Give them by {@link Agent#order}. */
public final class Orders {
  private static final PlaceKey DESTINATION =
      Key.ofPlace("destination").worded("it has a destination", "it has no destination");
  private static final EntityKey LEADER =
      Key.ofEntity("leader").worded("it has a leader", "it has no leader");
  private static final double BESIDE = 1.5;
  private static final double BEHIND = 2;

  private Orders() {}

  /** Walk to a place, or to within 1.5 cells of one where the body can't stand. */
  public static Order go(long place) {
    return Order.plan(goStep(place));
  }

  /** Returns {@link #go} as a step of a longer plan. */
  public static Order.Step goStep(long place) {
    return Order.Step.of("world:go").withValue(required(place));
  }

  /**
   * Stay about 2 cells from an entity, until it is lost or gone. The order says where it is now.
   */
  public static Order follow(long entity) {
    return Order.plan(Order.Step.of("world:follow").withEntity(required(entity)));
  }

  static void declare(Vocabulary words) {
    words
        .action("go")
        .byOrderOnly()
        .forEach(DESTINATION, (agent, none) -> {})
        .runs(
            Walk.to(DESTINATION)
                .within(agent -> Spots.canStand(agent, agent.get(DESTINATION)) ? 0 : BESIDE)
                .tree());
    words
        .action("follow")
        .byOrderOnly()
        .forEach(LEADER, (agent, none) -> {})
        .runs(
            Trees.sequence(
                Trees.run("learn where", agent -> Noticing.reveal(agent, agent.get(LEADER))),
                Walk.follow(LEADER).within(BEHIND).tree()));
  }

  private static long required(long argument) {
    if (argument == Key.NONE) {
      throw new IllegalArgumentException("An order can't be about Key.NONE");
    }
    return argument;
  }
}
