package dev.bestir.engine.internal;

import dev.bestir.engine.internal.lifecycle.ArchetypeMigration;
import dev.bestir.engine.internal.monitor.FaultReporter;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Lets one thread at a time into an engine, and that thread as often as it likes. Entering also
 * publishes one caller's writes to the next. As the outermost call leaves, it applies the changes
 * of state and archetype that were asked for during it.
 */
final class ThreadGuard {
  private final ArchetypeMigration migration;
  private final FaultReporter faults;
  private final AtomicLong owner = new AtomicLong();
  private int depth;

  /** The depth at which no agent is being visited and nothing is half done. */
  private int boundary;

  ThreadGuard(ArchetypeMigration migration, FaultReporter faults) {
    this.migration = migration;
    this.faults = faults;
  }

  /** Refuses a read that overlaps another thread's call. */
  void check() {
    long inside = owner.get();
    if (inside != 0 && inside != caller()) {
      throw overlap();
    }
  }

  void enter() {
    if (owner.get() != caller() && !owner.compareAndSet(0, caller())) {
      throw overlap();
    }
    depth++;
  }

  /**
   * Enters for a call that runs the inbox, and so can't come from anything that the engine calls.
   */
  void enterFromOutside(String what) {
    requireDepth(0, what);
  }

  /** Enters for a call that needs a tick boundary: from outside, or from a message in the inbox. */
  void enterAtBoundary(String what) {
    requireDepth(boundary, what);
  }

  /** Runs code at a tick boundary, after applying any pending changes. */
  <T> T atBoundary(String what, Supplier<T> code) {
    enterAtBoundary(what);
    try {
      migration.applyRequests();
      return code.get();
    } finally {
      exit();
    }
  }

  private void requireDepth(int allowed, String what) {
    enter();
    if (depth - 1 != allowed) {
      depth--;
      throw new IllegalStateException(
          what + " can't be called from inside the engine; post it to the inbox");
    }
  }

  /** Says whether the code that runs next is a message, which stands at a tick boundary. */
  void setInMessage(boolean inMessage) {
    boundary = inMessage ? depth : 0;
  }

  void exit() {
    RuntimeException fault = null;
    try {
      if (depth == boundary + 1) {
        migration.applyRequests();
      }
    } finally {
      if (--depth == 0) {
        fault = faults.takeUnthrown();
        owner.set(0);
      }
    }
    if (fault != null) {
      throw fault;
    }
  }

  @SuppressWarnings("deprecation") // Its replacement, threadId(), isn't in Java 17.
  private static long caller() {
    return Thread.currentThread().getId();
  }

  private static IllegalStateException overlap() {
    return new IllegalStateException(
        "Another thread is inside this engine. It takes one caller at a time; post to its inbox");
  }
}
