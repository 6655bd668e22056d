package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ENGAGED_UNTIL;
import static dev.bestir.engine.internal.MindSlots.POLLS;
import static dev.bestir.engine.internal.MindSlots.THROTTLEABLE;
import static dev.bestir.engine.internal.MindSlots.TIER;
import static java.util.Objects.requireNonNull;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.tree.Detail;
import java.util.Arrays;

/** Moves agents between tiers, and counts them. */
final class Tiers implements DetailPolicy.Promotions {
  /** The tier of an agent that hasn't had a turn. It reads as FULL, and queues as BACKGROUND. */
  static final int NEW = -1;

  static final int FULL = 0;
  static final int REDUCED = 1;
  static final int BACKGROUND = 2;

  private static final Detail[] DETAILS = Detail.values();
  private static final long ENGAGED_MILLIS = 10_000;

  private final Realm realm;
  private final int[] census = new int[DETAILS.length + 1];

  /**
   * Each agent's tier again, since most whom a policy lifts are there already, and are far in
   * memory.
   */
  private byte[] byIndex = new byte[0];

  Tiers(Realm realm) {
    this.realm = realm;
  }

  static Detail detail(int tier) {
    return DETAILS[Math.max(FULL, tier)];
  }

  int count(Detail detail) {
    return census[detail.ordinal() + 1] + (detail == Detail.FULL ? census[0] : 0);
  }

  void makeRoom(int indexes) {
    byIndex = Arrays.copyOf(byIndex, indexes);
  }

  void count(Mind mind, int change) {
    census[TIER.index(mind.words) + 1] += change;
    byIndex[mind.index] = (byte) TIER.index(mind.words);
  }

  /** Returns how many turns the cadences bring in this time. */
  long turnsIn(long millis) {
    Tuning tuning = realm.tuning;
    long asIfFull =
        (long) census[FULL + 1]
            + census[REDUCED + 1] / tuning.reducedStretch()
            + (census[BACKGROUND + 1] + census[0]) / tuning.backgroundStretch();
    return asIfFull * millis / Math.min(tuning.perceiveMillis(), tuning.thinkMillis());
  }

  /** Asks the policy. */
  void choose(Mind mind) {
    Detail wanted = mind.detail();
    try {
      wanted = requireNonNull(realm.policy.choose(mind.entity, wanted), "The policy returned null");
    } catch (Throwable fault) {
      realm.faults.report(mind, "the detail policy", fault);
    }
    move(mind, Math.min(wanted.ordinal(), lowestAllowed(mind)));
  }

  void promote(long from) {
    try {
      realm.policy.promote(from, realm.now, this);
    } catch (Throwable fault) {
      realm.faults.report(realm.zone, "the detail policy", fault);
    }
  }

  @Override
  public void lift(long entity, Detail detail) {
    int index = realm.roster.indexOf(entity);
    if (index >= 0 && isRise(byIndex[index], detail.ordinal())) {
      raise(realm.roster.at(index), detail.ordinal());
    }
  }

  void engage(Mind mind) {
    ENGAGED_UNTIL.set(mind.words, realm.now + ENGAGED_MILLIS);
    raise(mind, REDUCED);
  }

  /** Raises the agent to the tier or its own floor, unless it is there or higher. */
  void raise(Mind mind, int tier) {
    if (mind.index >= 0 && isRise(TIER.index(mind.words), tier)) {
      move(mind, Math.min(tier, lowestAllowed(mind)));
    }
  }

  private static boolean isRise(int from, int to) {
    return from == NEW ? to == FULL : to < from;
  }

  int lowestAllowed(Mind mind) {
    boolean free = THROTTLEABLE.isSet(mind.words) && realm.now >= ENGAGED_UNTIL.get(mind.words);
    return Math.min(mind.archetype.profile.minDetail(), free ? BACKGROUND : REDUCED);
  }

  private void move(Mind mind, int tier) {
    int before = TIER.index(mind.words);
    if (tier == before) {
      return;
    }
    count(mind, -1);
    TIER.set(mind.words, tier);
    count(mind, 1);
    if (tier < before) {
      mind.stir();
    } else if (POLLS.isSet(mind.words)) {
      mind.actBy(realm.now);
    }
    realm.schedule.update(mind);
  }
}
