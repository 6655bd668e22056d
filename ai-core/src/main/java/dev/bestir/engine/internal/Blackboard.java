package dev.bestir.engine.internal;

import dev.bestir.domain.internal.Writer;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.KeySpec;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.Actor;
import dev.bestir.tree.internal.Slot;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes an agent's facts: on the board of each key's scope, by its one kind of writer.
 */
final class Blackboard {
  private Blackboard() {}

  static long read(Mind mind, KeyDef<?> key) {
    FactSlot fact = mind.archetype.record.byKey.get(key.ordinal);
    if (fact == null) {
      requireDeclared(mind, key);
      return Raw.UNKNOWN;
    }
    if (fact.slot == null) {
      return fact.constant;
    }
    long[] board = board(mind, fact);
    return board == null ? key.spec.initial() : fact.read(board, timeOf(mind, fact));
  }

  static void write(Mind mind, KeyDef<?> key, long raw, int writing) {
    FactSlot fact = fact(mind, key);
    boolean allowed =
        switch (fact.writer) {
          case SENSE -> writing >= 0 && fact.senses.get(writing);
          case BELIEF -> writing == Realm.BY_LEAF;
          case HOST -> writing == Realm.BY_HOST;
          default -> false;
        };
    if (!allowed) {
      throw refusal(fact);
    }
    store(mind, fact, raw);
  }

  static void override(Mind mind, KeyDef<?> key, long raw) {
    FactSlot fact = fact(mind, key);
    if (fact.writer == Writer.PROFILE || fact.writer == Writer.PARAMETER) {
      throw refusal(fact);
    }
    if (fact.writer == Writer.DRIVE) {
      Drives.integrate(mind, mind.ownTime());
    }
    store(mind, fact, raw);
  }

  static void withdraw(Mind mind, KeyDef<?> key) {
    FactSlot fact = fact(mind, key);
    if (fact.writer != Writer.BELIEF) {
      throw refusal(fact);
    }
    store(mind, fact, key.spec.initial());
  }

  /** Writes a fact, whoever asks, and wakes those to whom a change matters. */
  static void store(Mind mind, FactSlot fact, long raw) {
    long[] board = board(mind, fact);
    Slot slot = fact.slot;
    if (board == null || slot == null) {
      return;
    }
    if (fact.expiry != null) {
      long now = timeOf(mind, fact);
      if (fact.hasLapsed(board, now)) {
        fact.reset(board);
        bumpVersion(board);
      }
      fact.expiry.set(
          board,
          raw == fact.key.spec.initial() ? Raw.UNKNOWN : now + lifetime(mind, fact.key.spec));
    }
    if (slot.get(board) != raw) {
      slot.set(board, raw);
      bumpVersion(board);
      if (fact.watched || fact.key.spec.urgent()) {
        announce(mind, fact);
      }
    }
  }

  static void bumpVersion(long[] board) {
    Actor.VERSION.set(board, Actor.VERSION.orElse(board, 0) + 1);
  }

  /** Returns the sum of the versions of the boards that the agent reads. */
  static int version(Mind mind) {
    long sum = Actor.VERSION.orElse(mind.words, 0);
    if (mind != mind.zone()) {
      sum += Actor.VERSION.orElse(mind.zone().words, 0);
    }
    for (GroupKind.Membership membership : mind.archetype.record.memberships) {
      Groups.Band band = mind.realm().groups.of(mind, membership);
      sum += band == null ? 0 : Actor.VERSION.orElse(band.words, 0);
    }
    for (FactSlot fact : mind.archetype.record.expiring) {
      long[] board = board(mind, fact);
      sum += board != null && fact.hasLapsed(board, timeOf(mind, fact)) ? 1 : 0;
    }
    return (int) sum;
  }

  /** Returns when the fact will expire, or {@link Long#MAX_VALUE}. */
  static long expiry(Mind mind, FactSlot fact) {
    long[] board = board(mind, fact);
    long time = board == null || fact.expiry == null ? Raw.UNKNOWN : fact.expiry.get(board);
    return time > timeOf(mind, fact) ? time : Long.MAX_VALUE;
  }

  private static long @Nullable [] board(Mind mind, FactSlot fact) {
    if (fact.membership != null) {
      Groups.Band band = mind.realm().groups.of(mind, fact.membership);
      return band == null ? null : band.words;
    }
    return fact.key.spec.world() ? mind.zone().words : mind.words;
  }

  private static long timeOf(Mind mind, FactSlot fact) {
    return fact.isShared() ? mind.stage.now : mind.ownTime();
  }

  private static long lifetime(Mind mind, KeySpec spec) {
    KeyDef<?> seconds = spec.lifetimeSeconds();
    if (seconds == null) {
      return Math.min(spec.lifetimeMillis(), Slot.FOREVER);
    }
    long raw = mind.raw(seconds);
    return raw == Raw.UNKNOWN
        ? Slot.FOREVER
        : Math.max(0, Math.min(Math.round(Raw.toReal(raw) * 1000), Slot.FOREVER));
  }

  private static void announce(Mind writer, FactSlot fact) {
    Realm realm = writer.realm();
    if (fact.membership != null) {
      IntArrayList members = realm.groups.members(writer, fact.membership.kind().group);
      for (int i = 0; i < members.size(); i++) {
        tell(realm.roster.at(members.get(i)), fact.key);
      }
    } else if (fact.key.spec.world()) {
      for (int index = 0; index < realm.roster.end(); index++) {
        Mind reader = realm.roster.orNull(index);
        if (reader != null) {
          tell(reader, fact.key);
        }
      }
    } else {
      tell(writer, fact.key);
    }
  }

  private static void tell(Mind reader, KeyDef<?> key) {
    if (reader.archetype.record.byKey.get(key.ordinal) == null) {
      return;
    }
    if (key.spec.urgent()) {
      reader.wake();
    }
    Action action = reader.action();
    if (action != null && action.watches) {
      reader.actBy(reader.stage.now);
    }
  }

  private static FactSlot fact(Mind mind, KeyDef<?> key) {
    FactSlot fact = mind.archetype.record.byKey.get(key.ordinal);
    if (fact == null) {
      requireDeclared(mind, key);
      throw new IllegalStateException(
          mind.entity == Key.NONE
              ? "The key '" + key + "' isn't shared by the world"
              : "No domain of the archetype '"
                  + mind.archetype.identifier
                  + "' has the key '"
                  + key
                  + "'");
    }
    return fact;
  }

  private static void requireDeclared(Mind mind, KeyDef<?> key) {
    if (!mind.realm().blueprint.foundation.catalog.lexicon.has(key)) {
      throw new IllegalStateException(
          "No domain declares the key '"
              + key
              + "': name it in a sense, beliefs(...) or hostWrites(...)");
    }
  }

  private static IllegalStateException refusal(FactSlot fact) {
    return new IllegalStateException("The key " + fact.name + " " + fact.writer.rule);
  }
}
