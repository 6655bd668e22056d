package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.ENGAGED_UNTIL;
import static dev.bestir.engine.internal.AgentSlots.POLLS;
import static dev.bestir.engine.internal.AgentSlots.THROTTLEABLE;
import static dev.bestir.engine.internal.AgentSlots.TIER;
import static java.util.Objects.requireNonNull;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.tree.Detail;
import java.util.Arrays;

/** Moves agents between tiers, and counts them. */
final class TierManager implements DetailPolicy.Promotions {
  /** The tier of an agent that hasn't had a turn. It reads as FULL, and queues as BACKGROUND. */
  static final int NEW = -1;

  static final int FULL = 0;
  static final int REDUCED = 1;
  static final int BACKGROUND = 2;

  private static final Detail[] DETAILS = Detail.values();
  private static final long ENGAGED_MILLIS = 10_000;

  private final ZoneState zone;
  private final int[] counts = new int[DETAILS.length + 1];

  /**
   * Each agent's tier again, since most whom a policy lifts are there already, and are far in
   * memory.
   */
  private byte[] byIndex = new byte[0];

  TierManager(ZoneState zone) {
    this.zone = zone;
  }

  static Detail detail(int tier) {
    return DETAILS[Math.max(FULL, tier)];
  }

  int count(Detail detail) {
    return counts[detail.ordinal() + 1] + (detail == Detail.FULL ? counts[0] : 0);
  }

  void makeRoom(int indexes) {
    byIndex = Arrays.copyOf(byIndex, indexes);
  }

  void adjustCount(AgentState agent, int change) {
    counts[TIER.index(agent.record) + 1] += change;
    byIndex[agent.index] = (byte) TIER.index(agent.record);
  }

  /** Returns how many turns the cadences bring in this time. */
  long turnsIn(long millis) {
    EngineSettings settings = zone.settings;
    long asIfFull =
        (long) counts[FULL + 1]
            + counts[REDUCED + 1] / settings.reducedStretch()
            + (counts[BACKGROUND + 1] + counts[0]) / settings.backgroundStretch();
    return asIfFull * millis / Math.min(settings.perceiveMillis(), settings.thinkMillis());
  }

  /** Asks the policy. */
  void choose(AgentState agent) {
    Detail wanted = agent.detail();
    try {
      wanted = requireNonNull(zone.policy.choose(agent.entity, wanted), "The policy returned null");
    } catch (Throwable fault) {
      zone.faults.report(agent, "the detail policy", fault);
    }
    move(agent, Math.min(wanted.ordinal(), lowestAllowed(agent)));
  }

  void promote(long from) {
    try {
      zone.policy.promote(from, zone.now, this);
    } catch (Throwable fault) {
      zone.faults.report(zone.zoneAgent, "the detail policy", fault);
    }
  }

  @Override
  public void lift(long entity, Detail detail) {
    int index = zone.registry.indexOf(entity);
    if (index >= 0 && isRise(byIndex[index], detail.ordinal())) {
      raise(zone.registry.at(index), detail.ordinal());
    }
  }

  void engage(AgentState agent) {
    ENGAGED_UNTIL.set(agent.record, zone.now + ENGAGED_MILLIS);
    raise(agent, REDUCED);
  }

  /** Raises the agent to the tier or its own floor, unless it is there or higher. */
  void raise(AgentState agent, int tier) {
    if (agent.index >= 0 && isRise(TIER.index(agent.record), tier)) {
      move(agent, Math.min(tier, lowestAllowed(agent)));
    }
  }

  private static boolean isRise(int from, int to) {
    return from == NEW ? to == FULL : to < from;
  }

  int lowestAllowed(AgentState agent) {
    boolean free = THROTTLEABLE.isSet(agent.record) && zone.now >= ENGAGED_UNTIL.get(agent.record);
    return Math.min(agent.archetype.profile.minDetail(), free ? BACKGROUND : REDUCED);
  }

  private void move(AgentState agent, int tier) {
    int before = TIER.index(agent.record);
    if (tier == before) {
      return;
    }
    adjustCount(agent, -1);
    TIER.set(agent.record, tier);
    adjustCount(agent, 1);
    if (tier < before) {
      agent.stir();
    } else if (POLLS.isSet(agent.record)) {
      agent.actBy(zone.now);
    }
    zone.scheduler.update(agent);
  }
}
