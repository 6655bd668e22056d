package dev.bestir.engine.internal;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.LoadReport;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** Brings an exported agent into an engine whose time, entity ids and claims are another's. */
public final class Importing {
  /** Far enough for every timer to run out, and near enough for times to stay in range. */
  private static final Duration LONGEST_AWAY = Duration.ofDays(3650);

  private Importing() {}

  public record Arrival(Agent agent, LoadReport report) implements Engine.Imported {}

  static Engine.Imported bringIn(
      Realm realm, byte[] data, LongUnaryOperator entities, Duration away) {
    if (away.isNegative()) {
      throw new IllegalArgumentException("The time away can't be negative: " + away);
    }
    long awayMillis = (away.compareTo(LONGEST_AWAY) > 0 ? LONGEST_AWAY : away).toMillis();
    RecordReader reader = new RecordReader(realm, Envelope.AGENT.open(data), entities);
    reader.shift = realm.now - awayMillis - reader.savedAt;
    Mind mind = read(realm, reader);

    if (mind.running() != null && MindSlots.ALIVE_AT.get(mind.words) < realm.now) {
      mind.keepAlive();
    }
    mapClaims(mind);
    realm.lifecycle.admit(mind, realm.roster.freeIndex());
    boolean claimsStand = claimsStand(mind);
    announce(mind);
    if (!claimsStand) {
      reader.losses.note("a claim", "is taken");
      reader.losses.replanned(mind);
      realm.lifecycle.doom(mind, Reason.CLAIM_TAKEN);
      realm.endings.failStep(mind, Reason.CLAIM_TAKEN);
      mind.wake();
    }
    return new Arrival(new AgentHandle(mind), reader.losses.report(1));
  }

  private static Mind read(Realm realm, RecordReader reader) {
    int symbols = realm.symbols.size();
    Mind mind = null;
    try {
      mind = reader.agent(realm.now);
      reader.in.requireEnd();
      realm.lifecycle.requireFree(mind.entity);
      return mind;
    } catch (RuntimeException refusal) {
      if (mind != null) {
        Records.freeTables(mind);
      }
      realm.symbols.keepFirst(symbols);
      throw refusal;
    }
  }

  private static void mapClaims(Mind mind) {
    Table held = Claims.HELD;
    for (int row = held.size(mind) - 1; row >= 0; row--) {
      long entity = held.get(mind, row, Claims.ENTITY);
      if (entity != Key.NONE) {
        held.set(mind, row, Claims.RESOURCE, entity);
      } else if (held.get(mind, row, Claims.IS_ENTITY)) {
        held.remove(mind, row);
      }
    }
  }

  private static boolean claimsStand(Mind mind) {
    Table held = Claims.HELD;
    for (int row = 0; row < held.size(mind); row++) {
      String name = mind.realm().symbols.bare(held.get(mind, row, Claims.KIND));
      long resource = held.get(mind, row, Claims.RESOURCE);
      if (mind.claimedByOthers(Raw.hash(name), resource) > 0
          && available(mind, name, resource) < held.get(mind, row, Claims.AMOUNT)) {
        return false;
      }
    }
    return true;
  }

  private static int available(Mind mind, String kind, long resource) {
    try {
      return Stream.concat(
              Arrays.stream(mind.archetype.actions)
                  .flatMap(action -> Arrays.stream(action.claims))
                  .map(ActionDef.ClaimNeed::kind),
              mind.archetype.domains.stream().flatMap(words -> words.claims.stream()))
          .filter(claim -> claim.name().equals(kind))
          .findFirst()
          .map(claim -> claim.available(mind, resource))
          .orElse(0);
    } catch (Throwable fault) {
      mind.realm().faults.report(mind, "the capacity of " + kind, fault);
      return 0;
    }
  }

  /** This engine's listeners will hear the step end, and so must hear it start. */
  private static void announce(Mind mind) {
    Events events = mind.realm().events;
    Action action = mind.running();
    if (mind.goal() != null) {
      events.goalChanged(mind, null, mind.goal());
    }
    if (action != null) {
      events.stepStarted(mind, action);
      mind.stir();
    }
  }
}
