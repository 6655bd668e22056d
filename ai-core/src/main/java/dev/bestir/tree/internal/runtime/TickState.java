package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableArena;
import org.jspecify.annotations.Nullable;

/**
 * What the agents of one engine share: the clock, the calendar, the services and the tables'
 * memory. It also holds the working variables of the one tree that is being ticked, since trees
 * never nest. Those are primitives where possible, because storing a reference costs a barrier
 * under G1.
 */
public class TickState {
  public static final double FIRST_HOUR = 12;

  private static final long NANOS_PER_MILLI = 1_000_000;

  public TableArena arena = new TableArena();
  public long now;
  public long spareNanos;
  public int day;
  public double hour = FIRST_HOUR;

  /** The time that the running leaf, sense or task is being given. */
  public long elapsed;

  /**
   * The game time at which the work done so far ended, and so at which the next node or step
   * starts. It is behind {@link #now} by the time that is left over.
   */
  public long stepClock;

  /** The earliest time that a running node named. */
  public long wake;

  /** Whether a running node must be ticked at the tier's own pace. */
  public boolean polls;

  /** Whether dozing leaves are to be ticked. */
  public boolean stirred;

  /** Whether nothing more may start, because the step is about to be cancelled. */
  public boolean halted;

  /** Whether something is waiting for an uninterruptible stretch to end. */
  public boolean interruptDeferred;

  /** Why the tree is failing, if a node said. */
  public @Nullable Reason reason;

  /** Whether that failure makes trying again pointless. */
  public boolean gaveUp;

  /** The fact whose value it gave up for, if it named one. */
  public @Nullable KeyDef<?> blamed;

  /**
   * Whether a leaf has run in this tick, and whether one has failed other than by having to wait.
   */
  public boolean leafRan;

  public boolean leafFailed;

  /** Whether the leaf that is being called has said that it has to wait. */
  public boolean leafWaits;

  /** Whether a leaf failed that way in this tick, which may be about its arguments alone. */
  public boolean leafNamedWait;

  /** The earliest end of the cooldowns and lockouts that this tick has found running. */
  public long readyAt;

  /** Whether a declared condition can end what is running. */
  public boolean awaitsCondition;

  /** Whether a leaf dozes with no wake time, so that it depends on being stirred. */
  public boolean awaitsStir;

  /** Counts the nodes ticked whose answers don't follow from declared keys. */
  public int opaqueTicks;

  /** The index of the node whose leaf is being called, or -1, and for whom. */
  public int leaf = -1;

  public long leafEntity;

  public long askedWake;
  public boolean askedDoze;
  public long timeLeft;
  public @Nullable Throwable cancelFault;

  private final OrdinalMap<Object> services = new OrdinalMap<>();

  /** Moves the clock on, keeping what is less than a millisecond, and returns how far it moved. */
  public final long advance(long nanos) {
    requireRoomFor(nanos);
    long spare = spareNanos + nanos % NANOS_PER_MILLI;
    long millis = nanos / NANOS_PER_MILLI + spare / NANOS_PER_MILLI;
    spareNanos = spare % NANOS_PER_MILLI;
    now += millis;
    return millis;
  }

  /** Refuses a time that is negative, or more than the clock has left. */
  public final void requireRoomFor(long nanos) {
    if (nanos < 0) {
      throw new IllegalArgumentException("Elapsed time can't be negative: " + nanos + " ns");
    }
    if (now + nanos / NANOS_PER_MILLI + 1 >= Slot.FOREVER) {
      throw new IllegalArgumentException("Game time can't pass 69 years");
    }
  }

  public final void provide(Service<?> service, Object implementation) {
    services.put(((ServiceDef<?>) service).ordinal(), service.type().cast(implementation));
  }

  @SuppressWarnings("unchecked") // provide() checked the type.
  public final <T> @Nullable T find(Service<T> service) {
    return (T) services.get(((ServiceDef<T>) service).ordinal());
  }

  public final void wakeBy(long time) {
    wake = Math.min(wake, time);
  }

  public final Status fail(Reason why, boolean forGood) {
    reason = why;
    gaveUp = forGood;
    if (blamed != null) {
      blamed = null;
    }
    return Status.FAILURE;
  }

  /** Notes how a leaf's call ended. */
  public final void leafReturned(Status status) {
    leafRan = true;
    leafFailed |= status == Status.FAILURE && !leafWaits;
    leafNamedWait |= status == Status.FAILURE && leafWaits;
    leafWaits = false;
  }

  public void calling(int node, long entity) {
    leaf = node;
    leafEntity = entity;
  }
}
