package dev.bestir.engine.internal;

import dev.bestir.domain.internal.SenseDef;

/** Runs an agent's senses. One that throws is shelved, and the others go on. */
final class SenseRunner {
  private final ZoneState zone;

  SenseRunner(ZoneState zone) {
    this.zone = zone;
  }

  void runDue(AgentState agent, boolean woken, boolean first) {
    long perceived = timeDue(agent, zone.settings.perceiveMillis());
    for (Archetype.Sense sense : agent.archetype.senses) {
      boolean perception = sense.intervalMillis() == SenseDef.WITH_PERCEPTION;
      long elapsed = perception ? perceived : timeDue(agent, sense.intervalMillis());
      if (elapsed > 0 || first || (woken && perception)) {
        run(agent, sense, elapsed);
      }
    }
  }

  /** Returns the length of the cadence's intervals that have ended since the agent's last turn. */
  private long timeDue(AgentState agent, long cadence) {
    long late = zone.now - zone.cadence.next(agent, cadence);
    long interval = cadence * agent.stretch();
    return late < 0 ? 0 : late < interval ? interval : (late / interval + 1) * interval;
  }

  /** Runs senses out of turn, which gives them no time. */
  void run(AgentState agent, Archetype.Sense[] senses) {
    for (Archetype.Sense sense : senses) {
      run(agent, sense, 0);
    }
  }

  private void run(AgentState agent, Archetype.Sense sense, long elapsed) {
    if (agent.isClockStopped() || GoalBackoff.isAfterFault(agent, sense.symbol())) {
      return;
    }
    int before = zone.currentWriter;
    zone.currentWriter = sense.symbol();
    zone.elapsed = elapsed;
    try {
      sense.code().accept(agent);
    } catch (Throwable fault) {
      zone.faults.shelve(agent, sense.symbol(), sense.where(), fault);
    }
    zone.currentWriter = before;
  }
}
