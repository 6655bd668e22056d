package dev.bestir.townsfolk;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.List;

/** What a villager carries. The host has the goods; these facts are only a look at them. */
final class Pack {
  static final List<IntKey> CARRIED =
      Good.ALL.stream().map(good -> Key.ofInt(good.word() + "_carried")).toList();

  /** Every way of getting food has this effect, so an explanation prices each beside the others. */
  static final BoolKey HAS_FOOD = Key.ofBool("has_food");

  private Pack() {}

  static void sense(Context agent) {
    for (int i = 0; i < CARRIED.size(); i++) {
      agent.set(CARRIED.get(i), count(agent, Good.ALL.get(i)));
    }
    agent.set(
        HAS_FOOD,
        agent.get(Good.BREAD.carried()) > 0
            || agent.get(Good.MEAT.carried()) > 0
            || agent.get(Good.FRUIT.carried()) > 0);
  }

  static int count(Context agent, Good good) {
    return agent.service(Inventories.SERVICE).count(agent.entity(), good);
  }
}
