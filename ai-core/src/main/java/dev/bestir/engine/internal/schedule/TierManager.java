package dev.bestir.engine.internal.schedule;

import static dev.bestir.engine.internal.model.AgentSlots.ENGAGED_UNTIL;
import static dev.bestir.engine.internal.model.AgentSlots.POLLS;
import static dev.bestir.engine.internal.model.AgentSlots.THROTTLEABLE;
import static dev.bestir.engine.internal.model.AgentSlots.TIER;
import static java.util.Objects.requireNonNull;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.TierIndex;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.util.IndexSet;
import dev.bestir.tree.Detail;

/** Moves agents between tiers, and counts them. */
public final class TierManager implements DetailPolicy.Promotions {

  private static final long ENGAGED_MILLIS = 10_000;

  private final ZoneState zone;
  private final EngineSettings settings;
  private final DetailPolicy policy;
  private final AgentRegistry registry;
  private final Scheduler scheduler;
  private final FaultReporter faults;

  /** The number of agents in each tier, by its index plus one. */
  private final int[] counts = new int[Detail.values().length + 1];

  /** The indexes of the FULL and REDUCED agents. */
  public final IndexSet aboveBackground = new IndexSet();

  private int fullLimit;

  public TierManager(
      ZoneState zone,
      EngineSettings settings,
      DetailPolicy policy,
      AgentRegistry registry,
      Scheduler scheduler,
      FaultReporter faults) {
    this.zone = zone;
    this.settings = settings;
    this.policy = policy;
    this.registry = registry;
    this.scheduler = scheduler;
    this.faults = faults;
    fullLimit = policy.fullLimit();
  }

  public int count(Detail detail) {
    return counts[detail.ordinal() + 1] + (detail == Detail.FULL ? counts[0] : 0);
  }

  public void adjustCount(AgentState agent, int change) {
    int tier = TIER.index(agent.record);
    counts[tier + 1] += change;
    if (tier == TierIndex.FULL || tier == TierIndex.REDUCED) {
      aboveBackground.makeRoom(registry.capacity());
      if (change > 0) {
        aboveBackground.add(agent.index);
      } else {
        aboveBackground.remove(agent.index);
      }
    }
  }

  /** Returns how many turns the cadences bring in this time. */
  long turnsIn(long millis) {

    long asIfFull =
        (long) counts[TierIndex.FULL + 1]
            + counts[TierIndex.REDUCED + 1] / settings.reducedStretch()
            + (counts[TierIndex.BACKGROUND + 1] + counts[0]) / settings.backgroundStretch();
    return asIfFull * millis / Math.min(settings.perceiveMillis(), settings.thinkMillis());
  }

  /** Moves the agent to the tier that the policy chooses, or to its own floor if that is higher. */
  public void choose(AgentState agent) {
    move(agent, allowed(agent, askPolicy(agent).ordinal()));
  }

  /** As {@link #choose}, but it lowers nobody, and so can be called at any time. */
  public void raiseToPolicy(AgentState agent) {
    if (agent.index >= 0) {
      raise(agent, askPolicy(agent).ordinal());
    }
  }

  private Detail askPolicy(AgentState agent) {
    try {
      return requireNonNull(
          policy.choose(agent.entity, agent.detail()), "The policy returned null");
    } catch (Throwable fault) {
      faults.report(agent, "the detail policy", fault);
      return agent.detail();
    }
  }

  public void promote(long from) {
    try {
      fullLimit = policy.fullLimit();
      policy.promote(from, zone.now, this);
    } catch (Throwable fault) {
      faults.report(zone.zoneAgent, "the detail policy", fault);
    }
  }

  @Override
  public void lift(long entity, Detail detail) {
    AgentState agent = registry.findUnpurged(entity);
    if (agent != null) {
      raise(agent, detail.ordinal());
    }
  }

  @Override
  public boolean isFull(long entity) {
    AgentState agent = registry.findUnpurged(entity);
    return agent != null && TIER.index(agent.record) == TierIndex.FULL;
  }

  @Override
  public void liftInOrder(long[] entities, int count) {
    int last = count - 1;
    for (int i = 0; i <= last; i++) {
      AgentState agent = registry.findUnpurged(entities[i]);
      if (agent != null && !agent.isClockStopped()) {
        for (; last > i && !hasRoomAtFull(agent); last--) {
          AgentState later = registry.findUnpurged(entities[last]);
          if (later != null) {
            freeRoomAtFull(later);
          }
        }
        raise(agent, TierIndex.FULL);
      }
    }
  }

  /** Under a limit, lowers a FULL agent to REDUCED if its profile allows that. */
  public void freeRoomAtFull(AgentState agent) {
    if (fullLimit != Integer.MAX_VALUE && TIER.index(agent.record) == TierIndex.FULL) {
      move(agent, allowed(agent, TierIndex.REDUCED));
    }
  }

  public void engage(AgentState agent) {
    ENGAGED_UNTIL.set(agent.record, zone.now + ENGAGED_MILLIS);
    raise(agent, TierIndex.REDUCED);
  }

  /** Raises the agent to the tier or its own floor, unless it is there or higher. */
  public void raise(AgentState agent, int tier) {
    if (agent.index >= 0 && isRise(TIER.index(agent.record), tier)) {
      move(agent, allowed(agent, tier));
    }
  }

  /** Returns the tier nearest to the wanted one that the limit and the agent's own floor allow. */
  private int allowed(AgentState agent, int wanted) {
    boolean refused =
        wanted == TierIndex.FULL
            && fullLimit != Integer.MAX_VALUE
            && (agent.isClockStopped() || !hasRoomAtFull(agent));
    return Math.min(refused ? TierIndex.REDUCED : wanted, lowestAllowed(agent));
  }

  private boolean hasRoomAtFull(AgentState agent) {
    int own = TIER.index(agent.record) == TierIndex.FULL ? 1 : 0;
    return counts[TierIndex.FULL + 1] - own < fullLimit;
  }

  private static boolean isRise(int from, int to) {
    return from == TierIndex.NEW ? to == TierIndex.FULL : to < from;
  }

  public int lowestAllowed(AgentState agent) {
    boolean free = THROTTLEABLE.isSet(agent.record) && zone.now >= ENGAGED_UNTIL.get(agent.record);
    return Math.min(
        agent.archetype.profile.minDetail(), free ? TierIndex.BACKGROUND : TierIndex.REDUCED);
  }

  private void move(AgentState agent, int tier) {
    int before = TIER.index(agent.record);
    if (tier == before) {
      return;
    }
    zone.dormancy.rouseAtOnce(agent);
    adjustCount(agent, -1);
    TIER.set(agent.record, tier);
    adjustCount(agent, 1);
    if (tier < before) {
      agent.stir();
    } else if (POLLS.isSet(agent.record)) {
      agent.actBy(zone.now);
    }
    scheduler.update(agent);
  }
}
