package dev.bestir.townsfolk.internal.social;

import dev.bestir.domain.Trait;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.List;

/** Whom a villager likes and dislikes: the eight that it feels most strongly about. */
public final class Relationships {
  public static final Cell.OfLong WHO = Cell.ofEntity("who");
  private static final Cell.OfReal LIKING = Cell.ofReal("liking");

  public static final Table ACQUAINTANCES = Table.of("acquaintances", 8, WHO, LIKING).perAgent();

  private static final List<Trait> TRAITS = List.of(Trait.values());

  private Relationships() {}

  public static double liking(Context agent, long other) {
    int row = agent.has(ACQUAINTANCES) ? ACQUAINTANCES.find(agent, WHO, other) : -1;
    return row < 0 ? 0 : ACQUAINTANCES.get(agent, row, LIKING);
  }

  /** A talk raises liking if the two have similar traits, and lowers it if they differ much. */
  static void recordTalk(Context agent, Context other) {
    double difference = 0;
    for (int i = 0; i < TRAITS.size(); i++) {
      difference += Math.abs(TRAITS.get(i).of(agent) - TRAITS.get(i).of(other));
    }
    shiftLiking(agent, other.entity(), 0.5 - 1.2 * difference / TRAITS.size());
  }

  static void shiftLiking(Context agent, long other, double change) {
    int row = ACQUAINTANCES.find(agent, WHO, other);
    if (row < 0) {
      if (ACQUAINTANCES.size(agent) == ACQUAINTANCES.capacity()) {
        ACQUAINTANCES.remove(agent, weakestRow(agent));
      }
      row = ACQUAINTANCES.add(agent);
      ACQUAINTANCES.set(agent, row, WHO, other);
    }
    double liking = ACQUAINTANCES.get(agent, row, LIKING);
    ACQUAINTANCES.set(
        agent, row, LIKING, liking + Math.abs(change) * (Math.signum(change) - liking));
  }

  private static int weakestRow(Context agent) {
    int faintest = 0;
    for (int row = 1; row < ACQUAINTANCES.size(agent); row++) {
      if (Math.abs(ACQUAINTANCES.get(agent, row, LIKING))
          < Math.abs(ACQUAINTANCES.get(agent, faintest, LIKING))) {
        faintest = row;
      }
    }
    return faintest;
  }
}
