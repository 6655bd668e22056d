package dev.bestir.townsfolk;

import dev.bestir.domain.Trait;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.List;

/** Whom a villager likes and dislikes: the eight that it feels most strongly about. */
final class Friends {
  static final Cell.OfLong WHO = Cell.ofEntity("who");
  private static final Cell.OfReal LIKING = Cell.ofReal("liking");

  static final Table KNOWN = Table.of("acquaintances", 8, WHO, LIKING).perAgent();

  private static final List<Trait> TRAITS = List.of(Trait.values());

  private Friends() {}

  static double liking(Context agent, long other) {
    int row = agent.has(KNOWN) ? KNOWN.find(agent, WHO, other) : -1;
    return row < 0 ? 0 : KNOWN.get(agent, row, LIKING);
  }

  /** Like minds grow on each other, and opposites grate. */
  static void talked(Context agent, Context other) {
    double difference = 0;
    for (int i = 0; i < TRAITS.size(); i++) {
      difference += Math.abs(TRAITS.get(i).of(agent) - TRAITS.get(i).of(other));
    }
    shift(agent, other.entity(), 0.5 - 1.2 * difference / TRAITS.size());
  }

  static void shift(Context agent, long other, double change) {
    int row = KNOWN.find(agent, WHO, other);
    if (row < 0) {
      if (KNOWN.size(agent) == KNOWN.capacity()) {
        KNOWN.remove(agent, faintest(agent));
      }
      row = KNOWN.add(agent);
      KNOWN.set(agent, row, WHO, other);
    }
    double liking = KNOWN.get(agent, row, LIKING);
    KNOWN.set(agent, row, LIKING, liking + Math.abs(change) * (Math.signum(change) - liking));
  }

  private static int faintest(Context agent) {
    int faintest = 0;
    for (int row = 1; row < KNOWN.size(agent); row++) {
      if (Math.abs(KNOWN.get(agent, row, LIKING)) < Math.abs(KNOWN.get(agent, faintest, LIKING))) {
        faintest = row;
      }
    }
    return faintest;
  }
}
