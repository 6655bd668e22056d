package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.RecordHolder;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableArena;
import org.jspecify.annotations.Nullable;

/**
 * An agent as a tree sees it: a record of longs and the tree that it is running. It is its own
 * context, so that turning to the next agent stores no reference.
 */
public abstract class TreeAgent extends RecordHolder {
  /** The slots that begin every agent's record. */
  public static final RecordLayout LAYOUT = new RecordLayout();

  public static final Slot RANDOM = LAYOUT.add("random", ValueType.LONG);
  public static final Slot MOVING = LAYOUT.add("moving", ValueType.BOOL);
  public static final Slot VERSION = LAYOUT.add("version", ValueType.INT);

  public final TickState tickState;
  public final long entity;

  public @Nullable CompiledTree tree;

  protected TreeAgent(TickState tickState, long entity, long[] record, OrdinalMap<Slot> cells) {
    super(record, cells);
    this.tickState = tickState;
    this.entity = entity;
  }

  @Override
  public abstract TreeAgent zoneAgent();

  /** Returns when the agent next perceives. */
  public abstract long nextPerception();

  /** Hears that a running cooldown will end sooner than it would have. */
  public void cooldownShortened() {}

  /** Hears that a cooldown has been started. */
  public void cooldownStarted() {}

  @Override
  public final TableArena arena() {
    return tickState.arena;
  }

  @Override
  protected final Slot leafSlot(CellDef cell) {
    Slot slot =
        tickState.leaf < 0 || tickState.leafEntity != entity || tree == null
            ? null
            : tree.cells(tickState.leaf).get(cell.ordinal);
    if (slot == null) {
      throw new IllegalStateException(
          "The cell '"
              + cell
              + "' isn't declared here: list it in the leaf's cells(), or, if it is"
              + " per agent or per zone, in a domain's words.cells(...) or words.memories(...)");
    }
    return slot;
  }

  @Override
  public final long entity() {
    return entity;
  }

  @Override
  public final long now() {
    return tickState.now;
  }

  @Override
  public final long elapsedMillis() {
    return tickState.elapsed;
  }

  @Override
  public final int day() {
    return tickState.day;
  }

  @Override
  public final double hour() {
    return tickState.hour;
  }

  @Override
  public final double random() {
    long state = RANDOM.get(record) + Raw.GOLDEN_RATIO;
    RANDOM.set(record, state);
    return Raw.unit(Raw.mix(state));
  }

  @Override
  public final <T> T service(Service<T> service) {
    T found = tickState.find(service);
    if (found == null) {
      throw new IllegalStateException("The host supplied no " + service);
    }
    return found;
  }

  @Override
  public final boolean has(Service<?> service) {
    return tickState.find(service) != null;
  }

  @Override
  public final Status sleepUntil(long time) {
    tickState.askedWake = Math.max(time, 0);
    tickState.askedDoze = false;
    return Status.RUNNING;
  }

  @Override
  public final Status sleepFor(long millis) {
    return sleepUntil(tickState.stepClock + Math.min(millis, Slot.FOREVER));
  }

  @Override
  public final Status dozeUntil(long time) {
    tickState.askedWake = Math.max(time, 0);
    tickState.askedDoze = true;
    return Status.RUNNING;
  }

  @Override
  public final Status succeedWithTimeLeft(long millis) {
    tickState.timeLeft = Math.max(0, millis);
    return Status.SUCCESS;
  }

  @Override
  public final Status fail(Reason reason) {
    tickState.leafWaits = reason.equals(Reason.COOLING_DOWN);
    return tickState.fail(reason, false);
  }

  @Override
  public final Status failUntil(Reason reason, long time) {
    // A time that has passed can't be what it is waiting for.
    tickState.leafWaits = time > tickState.now;
    if (tickState.leafWaits) {
      tickState.readyAt = Math.min(tickState.readyAt, time);
    }
    return tickState.fail(reason, false);
  }

  @Override
  public final Status giveUp(Reason reason) {
    tickState.leafWaits = false;
    return tickState.fail(reason, true);
  }

  @Override
  public final Status giveUpUntilChanged(Reason reason, Key<?> fact) {
    Status failure = giveUp(reason);
    tickState.blamed = KeyDef.of(fact);
    return failure;
  }

  @Override
  public final boolean isMoving() {
    return MOVING.isSet(record);
  }
}
