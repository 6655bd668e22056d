package dev.bestir.engine.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.GroupKind;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.util.SortedIntList;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.KeySpec;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes an agent's facts: on the board of each key's scope, by its one kind of writer.
 */
public final class Blackboard {
  private Blackboard() {}

  static long read(AgentState agent, KeyDef<?> key) {
    FactSlot fact = agent.archetype.schema.byKey.get(key.ordinal);
    if (fact == null) {
      requireDeclared(agent, key);
      return Raw.UNKNOWN;
    }
    if (fact.slot == null) {
      return fact.constant;
    }
    if (fact.writer == KeyWriter.DRIVE && AgentSlots.DORMANT_UNTIL.isSet(agent.record)) {
      return DriveIntegrator.extrapolate(agent, key);
    }
    long[] board = board(agent, fact);
    return board == null ? key.spec.initial() : fact.read(board, timeOf(agent, fact));
  }

  public static void write(AgentState agent, KeyDef<?> key, long raw, int writer) {
    FactSlot fact = fact(agent, key);
    boolean allowed =
        switch (fact.writer) {
          case SENSE -> writer >= 0 && fact.senses.get(writer);
          case BELIEF -> writer == WriterId.LEAF;
          case HOST -> writer == WriterId.HOST;
          default -> false;
        };
    if (!allowed) {
      throw refusal(fact);
    }
    boolean isHit = writer == WriterId.HOST && isHit(agent, fact, raw);
    store(agent, fact, raw);
    if (isHit) {
      ActionBackoff.reconsider(agent);
    }
  }

  /**
   * A host reports a hit by writing the attacker. The same entity again is news if the fact is one
   * that expires or is urgent; otherwise the host is only mirroring its own state.
   */
  private static boolean isHit(AgentState agent, FactSlot fact, long raw) {
    return fact.key.type == ValueType.ENTITY
        && raw != Key.NONE
        && !fact.isShared()
        && (fact.expiry != null || fact.key.spec.urgent() || agent.raw(fact.key) != raw);
  }

  public static void override(AgentState agent, KeyDef<?> key, long raw) {
    FactSlot fact = fact(agent, key);
    if (fact.writer == KeyWriter.PROFILE || fact.writer == KeyWriter.PARAMETER) {
      throw refusal(fact);
    }
    if (fact.writer == KeyWriter.DRIVE) {
      DriveIntegrator.integrate(agent, agent.ownTime());
    }
    store(agent, fact, raw);
  }

  static void withdraw(AgentState agent, KeyDef<?> key) {
    FactSlot fact = fact(agent, key);
    if (fact.writer != KeyWriter.BELIEF) {
      throw refusal(fact);
    }
    store(agent, fact, key.spec.initial());
  }

  /** Writes a fact, whoever asks, and wakes those to whom a change matters. */
  public static void store(AgentState agent, FactSlot fact, long raw) {
    long[] board = board(agent, fact);
    Slot slot = fact.slot;
    if (board == null || slot == null) {
      return;
    }
    if (!fact.isShared() && (raw != fact.read(board, agent.ownTime()) || renews(fact, raw))) {
      agent.zone().dormancy.beforeChange(agent, fact.key);
    }
    if (fact.expiry != null) {
      long now = timeOf(agent, fact);
      if (fact.hasExpired(board, now)) {
        fact.reset(board);
        bumpVersion(board);
      }
      fact.expiry.set(
          board,
          raw == fact.key.spec.initial() ? Raw.UNKNOWN : now + lifetime(agent, fact.key.spec));
    }
    if (slot.get(board) != raw) {
      slot.set(board, raw);
      bumpVersion(board);
      if (fact.watched || fact.key.spec.urgent()) {
        notifyReaders(agent, fact);
      }
    }
  }

  /** Whether the write gives an expiring fact a new life, as a repeated hit does. */
  private static boolean renews(FactSlot fact, long raw) {
    return fact.expiry != null && raw != fact.key.spec.initial();
  }

  /** Stores what time has made of a drive, which the triggers have foreseen. */
  static void storeDrive(AgentState agent, FactSlot fact, long raw) {
    Slot slot = requireNonNull(fact.slot);
    if (slot.get(agent.record) != raw) {
      slot.set(agent.record, raw);
      bumpVersion(agent.record);
      if (fact.watched || fact.key.spec.urgent()) {
        notifyReaders(agent, fact);
      }
    }
  }

  public static void bumpVersion(long[] board) {
    TreeAgent.VERSION.set(board, TreeAgent.VERSION.orElse(board, 0) + 1);
  }

  /** Returns the sum of the versions of the boards that the agent reads. */
  static int version(AgentState agent) {
    long sum = TreeAgent.VERSION.orElse(agent.record, 0);
    if (agent != agent.zoneAgent()) {
      sum += TreeAgent.VERSION.orElse(agent.zoneAgent().record, 0);
    }
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      GroupRegistry.GroupState group = agent.zone().groups.of(agent, membership);
      sum += group == null ? 0 : TreeAgent.VERSION.orElse(group.record, 0);
    }
    for (FactSlot fact : agent.archetype.schema.expiring) {
      long[] board = board(agent, fact);
      sum += board != null && fact.hasExpired(board, timeOf(agent, fact)) ? 1 : 0;
    }
    return (int) sum;
  }

  /** Returns when the fact will expire, or {@link Long#MAX_VALUE}. */
  public static long expiry(AgentState agent, FactSlot fact) {
    long[] board = board(agent, fact);
    long time = board == null || fact.expiry == null ? Raw.UNKNOWN : fact.expiry.get(board);
    return time > timeOf(agent, fact) ? time : Long.MAX_VALUE;
  }

  private static long @Nullable [] board(AgentState agent, FactSlot fact) {
    if (fact.membership != null) {
      GroupRegistry.GroupState group = agent.zone().groups.of(agent, fact.membership);
      return group == null ? null : group.record;
    }
    return fact.key.spec.world() ? agent.zoneAgent().record : agent.record;
  }

  private static long timeOf(AgentState agent, FactSlot fact) {
    return fact.isShared() ? agent.tickState.now : agent.ownTime();
  }

  private static long lifetime(AgentState agent, KeySpec spec) {
    KeyDef<?> seconds = spec.lifetimeSeconds();
    if (seconds == null) {
      return Math.min(spec.lifetimeMillis(), Slot.FOREVER);
    }
    long raw = agent.raw(seconds);
    return raw == Raw.UNKNOWN
        ? Slot.FOREVER
        : Math.max(0, Math.min(Math.round(Raw.toReal(raw) * 1000), Slot.FOREVER));
  }

  private static void notifyReaders(AgentState writer, FactSlot fact) {
    ZoneState zone = writer.zone();
    if (fact.membership != null) {
      SortedIntList members = zone.groups.members(writer, fact.membership.kind().group);
      for (int i = 0; i < members.size(); i++) {
        notifyReader(zone.registry.at(members.get(i)), fact);
      }
    } else if (fact.key.spec.world()) {
      for (int index = 0; index < zone.registry.end(); index++) {
        AgentState reader = zone.registry.orNull(index);
        if (reader != null) {
          notifyReader(reader, fact);
        }
      }
    } else {
      notifyReader(writer, fact);
    }
  }

  private static void notifyReader(AgentState reader, FactSlot fact) {
    KeyDef<?> key = fact.key;
    if (reader.archetype.schema.byKey.get(key.ordinal) == null) {
      return;
    }
    if (key.spec.urgent()) {
      reader.wake();
      ActionBackoff.hint(reader);
    } else if (mayEndAWait(fact)
        && (BackoffRows.ROWS.size(reader) > 0 || GoalBackoff.anyLacksAPlan(reader))) {
      reader.wakeAt(reader.ownTime());
    }
    CompiledAction action = reader.action();
    if (action != null && action.watches) {
      reader.actBy(reader.tickState.now);
    }
  }

  /**
   * A sensed fact is followed by a think anyway, and a number or a place may change on every tick.
   */
  private static boolean mayEndAWait(FactSlot fact) {
    return fact.writer == KeyWriter.HOST
        && (fact.key.type == ValueType.BOOL
            || fact.key.type == ValueType.ENUM
            || fact.key.type == ValueType.ENTITY);
  }

  private static FactSlot fact(AgentState agent, KeyDef<?> key) {
    FactSlot fact = agent.archetype.schema.byKey.get(key.ordinal);
    if (fact == null) {
      requireDeclared(agent, key);
      throw new IllegalStateException(
          agent.entity == Key.NONE
              ? "The key '" + key + "' isn't shared by the world"
              : "No domain of the archetype '"
                  + agent.archetype.identifier
                  + "' has the key '"
                  + key
                  + "'");
    }
    return fact;
  }

  private static void requireDeclared(AgentState agent, KeyDef<?> key) {
    if (!agent.zone().profiles.domains.catalog.keyIndex.has(key)) {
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
