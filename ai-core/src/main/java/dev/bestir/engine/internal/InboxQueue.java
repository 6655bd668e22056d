package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Inbox;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.util.LongIntMap;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * The queue behind every {@link Inbox}. Posters fill one batch while the engine works off the
 * other.
 */
final class InboxQueue {
  /** Stands in for a write that gave its room to a later one. */
  private static final Object SUPERSEDED = new Object();

  final Inbox common;

  private final ZoneState zone;
  private final AgentRegistry registry;
  private final AgentLifecycle lifecycle;
  private final FaultReporter faults;
  private final ThreadGuard guard;
  private final Object lock = new Object();
  private Batch filling = new Batch();
  private Batch draining = new Batch();
  private volatile boolean hasMail;

  /** Counts the batches, so that each quota starts afresh without a list of the quotas. */
  private long round;

  private boolean delivering;

  private enum Removal {
    DETACH,
    GONE
  }

  /**
   * Messages as columns. The subject is the code to run, the key to write or how the entity leaves.
   */
  private static final class Batch {
    final List<Object> subjects = new ArrayList<>(64);
    final LongArrayList entities = new LongArrayList(64);
    final LongArrayList values = new LongArrayList(64);

    /** The latest message about each entity, and for each message the one before it. */
    final LongIntMap latest = new LongIntMap(64);

    final IntArrayList earlier = new IntArrayList(64);

    /** For an entity that went while messages waited: how many did. Those mean the old entity. */
    final LongIntMap waitingWhenGone = new LongIntMap(4);

    boolean predatesRemoval(int message, long entity) {
      return message < waitingWhenGone.get(entity);
    }

    boolean namesGoneEntity(int message, Object subject, long value) {
      return subject instanceof EntityKey && predatesRemoval(message, value);
    }

    /** The place of the latest message that is code, or -1. */
    int latestCode = -1;

    void add(Object subject, long entity, long value) {
      earlier.add(latest.get(entity));
      if (entity != Key.NONE) {
        latest.put(entity, subjects.size());
      } else {
        latestCode = subjects.size();
      }
      subjects.add(subject);
      entities.add(entity);
      values.add(value);
    }

    /** Returns the waiting write of this key, or -1 if there is none since the entity last left. */
    int waitingWrite(Key<?> key, long entity) {
      for (int at = latest.get(entity);
          at >= 0 && !(subjects.get(at) instanceof Removal) && !predatesRemoval(at, entity);
          at = earlier.get(at)) {
        if (subjects.get(at) == key) {
          return at;
        }
      }
      return -1;
    }

    /**
     * Returns whether a write can take an earlier one's place in the queue. It can't pass code,
     * which may attach or remove anyone, nor the removal of the entity that it names.
     */
    boolean mayMoveUpTo(int place, Key<?> key, long value) {
      if (latestCode > place || namesGoneEntity(place, key, value)) {
        return false;
      }
      int at = key instanceof EntityKey ? latest.get(value) : -1;
      while (at > place && subjects.get(at) != Removal.GONE) {
        at = earlier.get(at);
      }
      return at <= place;
    }

    void clear() {
      for (int i = 0; i < entities.size(); i++) {
        latest.remove(entities.get(i));
      }
      subjects.clear();
      entities.clear();
      values.clear();
      earlier.clear();
      waitingWhenGone.clear();
      latestCode = -1;
    }
  }

  InboxQueue(
      ZoneState zone,
      AgentRegistry registry,
      AgentLifecycle lifecycle,
      FaultReporter faults,
      ThreadGuard guard) {
    this.zone = zone;
    this.registry = registry;
    this.lifecycle = lifecycle;
    this.faults = faults;
    this.guard = guard;
    this.common = new Quota(zone.settings.inboxCapacity());
  }

  /** Keeps the messages that wait from reaching, or naming, whoever gets the entity's id next. */
  void gone(long entity) {
    // A message that says so has its place in the queue, and those after it mean the new entity.
    if (hasMail && !delivering) {
      synchronized (lock) {
        filling.waitingWhenGone.put(entity, filling.subjects.size());
      }
    }
  }

  /** Delivers the messages that wait. Those that are code are given this engine. */
  void drain(Engine engine) {
    if (!hasMail) {
      return;
    }
    Batch batch;
    synchronized (lock) {
      batch = filling;
      filling = draining;
      draining = batch;
      hasMail = false;
      round++;
    }
    delivering = true;
    for (int i = 0; i < batch.subjects.size(); i++) {
      long entity = batch.entities.get(i);
      long value = batch.values.get(i);
      if (batch.subjects.get(i) == SUPERSEDED || batch.predatesRemoval(i, entity)) {
        continue;
      }
      guard.setInMessage(true);
      try {
        Object subject = batch.subjects.get(i);
        deliver(
            engine, subject, entity, batch.namesGoneEntity(i, subject, value) ? Key.NONE : value);
      } catch (Throwable fault) {
        faults.report(zone.zoneAgent, "a message in the inbox", fault);
      } finally {
        guard.setInMessage(false);
      }
      lifecycle.applyPendingChanges();
    }
    delivering = false;
    batch.clear();
  }

  @SuppressWarnings("unchecked") // Only post(Consumer<Engine>) adds a Consumer.
  private void deliver(Engine engine, Object subject, long entity, long value) {
    AgentState agent = registry.find(entity);
    if (subject instanceof KeyDef<?> key) {
      if (agent != null && agent.archetype.schema.byKey.get(key.ordinal) != null) {
        Blackboard.write(agent, key, value, WriterId.HOST);
        agent.wake();
        if (key.type == ValueType.ENTITY && value != Key.NONE) {
          // A posted entity is a hit, even if the fact had that value.
          ActionBackoff.reconsider(agent);
        }
      }
    } else if (subject == Removal.GONE) {
      engine.gone(entity);
    } else if (subject != Removal.DETACH) {
      ((Consumer<Engine>) subject).accept(engine);
    } else if (agent != null) {
      lifecycle.setState(agent, Agent.State.DETACHED);
    }
  }

  private final class Quota implements Inbox {
    private final int capacity;
    private long countedRound;
    private int used;

    Quota(int capacity) {
      if (capacity < 1) {
        throw new IllegalArgumentException("An inbox needs room for a message");
      }
      this.capacity = capacity;
    }

    @Override
    public boolean post(Consumer<Engine> code) {
      synchronized (lock) {
        return takeRoom() && add(requireNonNull(code), Key.NONE, 0);
      }
    }

    @Override
    public boolean postFact(long entity, EntityKey key, long value) {
      return write(entity, key, value);
    }

    @Override
    public boolean postFact(long entity, PlaceKey key, long place) {
      return write(entity, key, place);
    }

    @Override
    public boolean postFact(long entity, BoolKey key, boolean value) {
      return write(entity, key, value ? 1 : 0);
    }

    @Override
    public boolean postFact(long entity, IntKey key, int value) {
      return write(entity, key, KeyDef.of(key).clamp(value));
    }

    @Override
    public boolean postFact(long entity, RealKey key, double value) {
      return write(entity, key, ((KeyDef.OfReal) key).raw(value));
    }

    @Override
    public <E extends Enum<E>> boolean postFact(long entity, EnumKey<E> key, E value) {
      return write(entity, key, value.ordinal());
    }

    private boolean write(long entity, Key<?> key, long raw) {
      synchronized (lock) {
        int waiting = filling.waitingWrite(requireNonNull(key), entity);
        if (waiting >= 0 && filling.mayMoveUpTo(waiting, key, raw)) {
          filling.values.set(waiting, raw);
          return true;
        }
        if (takeRoom()) {
          return add(key, entity, raw);
        }
        if (waiting >= 0) {
          filling.subjects.set(waiting, SUPERSEDED);
        }
        return waiting >= 0 && add(key, entity, raw);
      }
    }

    @Override
    public void postDetach(long entity) {
      synchronized (lock) {
        add(Removal.DETACH, entity, 0);
      }
    }

    @Override
    public void postGone(long entity) {
      synchronized (lock) {
        add(Removal.GONE, entity, 0);
      }
    }

    @Override
    public Inbox reserve(int messages) {
      return new Quota(messages);
    }

    private boolean takeRoom() {
      if (countedRound != round) {
        countedRound = round;
        used = 0;
      }
      if (used == capacity) {
        return false;
      }
      used++;
      return true;
    }

    private boolean add(Object subject, long entity, long value) {
      filling.add(subject, entity, value);
      hasMail = true;
      return true;
    }
  }
}
