package dev.bestir.engine.internal;

import dev.bestir.engine.internal.lifecycle.ArchetypeMigration;
import dev.bestir.engine.internal.lifecycle.ReentryLimit;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.ZoneState;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Lets one thread at a time into an engine, and that thread as often as it likes. Even a read takes
 * the engine, because reading a record first clears its references to entities that are gone.
 * Taking it also publishes one caller's writes to the next.
 *
 * <p>A call that may run callbacks <i>enters</i> as well. As the outermost of those leaves, it
 * applies the changes of state and archetype that were asked for during it.
 */
final class ThreadGuard {
  private final ZoneState zone;
  private final ArchetypeMigration migration;
  private final ReentryLimit reentry;
  private final FaultReporter faults;
  private final AtomicLong owner = new AtomicLong();
  private int holds;
  private int depth;

  /** The depth at which no agent is being visited and nothing is half done. */
  private int boundary;

  ThreadGuard(
      ZoneState zone, ArchetypeMigration migration, ReentryLimit reentry, FaultReporter faults) {
    this.zone = zone;
    this.migration = migration;
    this.reentry = reentry;
    this.faults = faults;
  }

  /** Takes the engine for a call that starts no callback. A finally block must release it. */
  void acquire() {
    if (owner.get() != caller() && !owner.compareAndSet(0, caller())) {
      throw new IllegalStateException(
          "Another thread is inside this engine. It takes one caller at a time; post to its inbox");
    }
    holds++;
  }

  void release() {
    if (--holds == 0) {
      owner.setRelease(0);
    }
  }

  /** Takes the engine for a call that may run callbacks. A finally block must exit. */
  void enter() {
    acquire();
    Throwable broken = zone.brokenBy;
    String refusal =
        broken == null
            ? reentry.refusal(depth)
            : "An earlier call left this engine half changed. Build a new one, and load a snapshot";
    if (refusal != null) {
      release();
      throw new IllegalStateException(refusal, broken);
    }
    depth++;
  }

  /**
   * Enters for a call that runs the inbox, and so can't come from anything that the engine calls.
   */
  void enterFromOutside(String what) {
    requireDepth(false, what);
  }

  /** Enters for a call that needs a tick boundary: from outside, or from a message in the inbox. */
  void enterAtBoundary(String what) {
    requireDepth(true, what);
  }

  /** Runs code that only reads at a tick boundary, after applying any pending changes. */
  <T> T atBoundary(String what, Supplier<T> code) {
    enterAtBoundary(what);
    try {
      applyRequests();
      return code.get();
    } finally {
      exit();
    }
  }

  /** As {@link #atBoundary}, for code that changes the engine. */
  <T> T changeAtBoundary(String what, Supplier<T> code) {
    return atBoundary(
        what,
        () -> {
          try {
            return code.get();
          } catch (VirtualMachineError error) {
            throw brokenBy(error);
          }
        });
  }

  private void requireDepth(boolean mayBeInMessage, String what) {
    enter();
    if (depth - 1 != (mayBeInMessage ? boundary : 0)) {
      depth--;
      release();
      throw new IllegalStateException(
          what + " can't be called from inside the engine; post it to the inbox");
    }
  }

  /** Says whether the code that runs next is a message, which stands at a tick boundary. */
  void setInMessage(boolean inMessage) {
    boundary = inMessage ? depth : 0;
  }

  /** Makes the engine refuse to go on, since this has cut its own work short, and returns it. */
  <T extends Throwable> T brokenBy(T cause) {
    zone.breakDown(cause);
    return cause;
  }

  void exit() {
    Throwable unthrown = null;
    try {
      if (depth == boundary + 1 && zone.brokenBy == null) {
        applyRequests();
      }
    } finally {
      if (--depth == 0) {
        unthrown = faults.takeUnthrown();
      }
      release();
    }
    if (unthrown instanceof Error error) {
      throw error;
    }
    if (unthrown != null) {
      throw (RuntimeException) unthrown;
    }
  }

  private void applyRequests() {
    try {
      migration.applyRequests();
    } catch (RuntimeException | Error escaped) {
      zone.breakDown(escaped);
      throw escaped;
    }
  }

  @SuppressWarnings("deprecation") // Its replacement, threadId(), isn't in Java 17.
  private static long caller() {
    return Thread.currentThread().getId();
  }
}
