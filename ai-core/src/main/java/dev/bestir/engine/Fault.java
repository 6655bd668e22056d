package dev.bestir.engine;

import dev.bestir.fact.Key;

/**
 * An exception in a domain's or the host's code, or a step that froze. It is logged as well.
 *
 * @param entity the agent's entity, or {@link Key#NONE} for a fault outside any agent
 * @param archetype its archetype, or ""
 * @param goal its goal, or ""
 * @param action its step's action, or ""
 * @param where what was running, such as "sense creatures:sight"
 * @param cause what was thrown
 * @param repeats how many faults like it were left out since the last report
 */
public record Fault(
    long entity,
    String archetype,
    String goal,
    String action,
    String where,
    Throwable cause,
    long repeats) {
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
