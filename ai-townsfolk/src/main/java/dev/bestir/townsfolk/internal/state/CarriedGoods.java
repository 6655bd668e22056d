package dev.bestir.townsfolk.internal.state;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.tree.Context;
import java.util.List;

/** The sensed facts of what a villager carries. The host owns the goods themselves. */
public final class CarriedGoods {
  public static final List<IntKey> CARRIED =
      Goods.ALL.stream().map(good -> Key.ofInt(Goods.keyPrefix(good) + "_carried")).toList();

  /** Every way of getting food has this effect, so an explanation compares their costs. */
  public static final BoolKey HAS_FOOD =
      Key.ofBool("has_food").worded("it has food", "it has no food");

  private CarriedGoods() {}

  public static void sense(Context agent) {
    for (int i = 0; i < CARRIED.size(); i++) {
      agent.set(CARRIED.get(i), count(agent, Goods.ALL.get(i)));
    }
    agent.set(
        HAS_FOOD,
        agent.get(Good.BREAD.carried()) > 0
            || agent.get(Good.MEAT.carried()) > 0
            || agent.get(Good.FRUIT.carried()) > 0);
  }

  /** Drops one of whatever fills the pack, if a meal won't fit. */
  public static void makeRoomFor(Context agent, Good food) {
    Inventories goods = agent.service(Inventories.SERVICE);
    if (goods.room(agent.entity(), food) == 0) {
      goods.consume(agent.entity(), count(agent, Good.WOOD) > 0 ? Good.WOOD : Good.GRAIN);
    }
  }

  public static int count(Context agent, Good good) {
    return agent.service(Inventories.SERVICE).count(agent.entity(), good);
  }
}
