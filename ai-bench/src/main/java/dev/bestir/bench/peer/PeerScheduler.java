package dev.bestir.bench.peer;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.tree.Detail;
import java.util.function.Consumer;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Holds the peer's creatures and the time, and says whose turn it is: every 0.5, 2 or 8 s by tier,
 * and when one is woken. Runs of 16 creatures share a bucket, for cache locality. The tiers are
 * also in an array of bytes, so a creature that isn't due is never touched.
 */
final class PeerScheduler implements DetailPolicy.Promotions {
  private static final int RUN = 16;
  private static final int BUCKETS = 10;
  private static final long ENGAGED_MILLIS = 10_000;

  long now;

  private final DetailPolicy policy;
  private final boolean hasTiers;
  private final PeerCreature[] creatures;

  /** Each creature's stretch, less one, which makes it a mask. */
  private final byte[] masks;

  private final LongObjectHashMap<PeerCreature> byEntity;
  private final PeerTimers woken = new PeerTimers();

  /** Takes the policy that chooses tiers, or null to keep everyone FULL. */
  PeerScheduler(int population, @Nullable DetailPolicy tiers) {
    hasTiers = tiers != null;
    policy = tiers != null ? tiers : DetailPolicy.always(Detail.FULL);
    creatures = new PeerCreature[population];
    masks = new byte[population];
    byEntity = new LongObjectHashMap<>(population);
  }

  static long cadenceMillis(PeerCreature creature) {
    return BUCKETS * PeerZone.TICK_MILLIS * stretch(creature.detail);
  }

  void add(PeerCreature creature) {
    creatures[creature.index] = creature;
    byEntity.put(creature.entity, creature);
    setDetail(creature, hasTiers ? Detail.BACKGROUND : Detail.FULL);
  }

  void remove(PeerCreature creature) {
    byEntity.remove(creature.entity);
  }

  @Nullable PeerCreature find(long entity) {
    return byEntity.get(entity);
  }

  /** Gives a creature an extra turn at a time, unless that is a whole cadence away. */
  void wakeAt(PeerCreature creature, long millis) {
    if (millis < now + cadenceMillis(creature)) {
      woken.add(creature, millis);
    }
  }

  /** Keeps one side of a fight at REDUCED or above for a while. */
  void engage(PeerCreature creature) {
    creature.engagedUntil = now + ENGAGED_MILLIS;
    if (creature.detail == Detail.BACKGROUND) {
      setDetail(creature, Detail.REDUCED);
    }
  }

  @Override
  public void lift(long entity, Detail detail) {
    PeerCreature creature = byEntity.get(entity);
    if (creature != null && stretch(detail) <= masks[creature.index]) {
      setDetail(creature, detail);
      if (creature.walking) {
        wakeAt(creature, now);
      }
    }
  }

  /** Gives their turns to those that are due. Call it once on every tick. */
  void run(Consumer<PeerCreature> turn) {
    policy.promote(now - PeerZone.TICK_MILLIS, now, this);
    woken.runNext(turn);
    int tick = (int) (now / PeerZone.TICK_MILLIS);
    for (int run = tick % BUCKETS; run * RUN < masks.length; run += BUCKETS) {
      int round = tick / BUCKETS + run / BUCKETS;
      for (int i = run * RUN, end = Math.min(masks.length, i + RUN); i < end; i++) {
        if ((round & masks[i]) == 0) {
          reviewDetail(creatures[i]);
          turn.accept(creatures[i]);
        }
      }
    }
  }

  /** Only a creature that could fall is asked about, since the players lift the others. */
  private void reviewDetail(PeerCreature creature) {
    if (hasTiers && creature.detail != Detail.BACKGROUND && now >= creature.detailDueAt) {
      Detail chosen = policy.choose(creature.entity, creature.detail);
      boolean held = chosen == Detail.BACKGROUND && now < creature.engagedUntil;
      setDetail(creature, held ? Detail.REDUCED : chosen);
    }
  }

  private void setDetail(PeerCreature creature, Detail detail) {
    creature.detail = detail;
    creature.detailDueAt = now + 2 * cadenceMillis(creature);
    masks[creature.index] = (byte) (stretch(detail) - 1);
  }

  private static int stretch(Detail detail) {
    return detail == Detail.FULL ? 1 : detail == Detail.REDUCED ? 4 : 16;
  }
}
