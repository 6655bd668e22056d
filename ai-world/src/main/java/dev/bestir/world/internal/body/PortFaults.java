package dev.bestir.world.internal.body;

import dev.bestir.world.route.internal.cell.DeferredThrows;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a port threw for one body, so that the work for other bodies can go on. Its owner
 * throws it afterwards from a task of the zone, where the engine reports it and ends nobody's plan.
 * Of several faults in one tick, the first is reported.
 */
public final class PortFaults {
  private @Nullable Throwable held;

  public void hold(Throwable thrown) {
    held = DeferredThrows.first(held, thrown);
  }

  /** Throws the fault that is held, if there is one, and forgets it. */
  public void rethrow() {
    Throwable fault = held;
    held = null;
    DeferredThrows.rethrow(fault);
  }
}
