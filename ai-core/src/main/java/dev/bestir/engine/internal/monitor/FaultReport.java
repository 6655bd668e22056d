package dev.bestir.engine.internal.monitor;

import dev.bestir.engine.Fault;
import dev.bestir.fact.Key;

/** The implementation of a fault. */
public record FaultReport(
    long entity,
    String archetype,
    String goal,
    String action,
    String where,
    Throwable cause,
    long repeats)
    implements Fault {
  @Override
  public String toString() {
    String agent =
        entity == Key.NONE
            ? ""
            : " of agent %d (%s, goal '%s', step '%s')".formatted(entity, archetype, goal, action);
    return "Fault in "
        + where
        + agent
        + (repeats > 0 ? ", after " + repeats + " more like it" : "");
  }
}
