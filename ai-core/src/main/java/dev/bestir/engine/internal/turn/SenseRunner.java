package dev.bestir.engine.internal.turn;

import static dev.bestir.engine.internal.model.AgentSlots.DRIVES_UPDATED_AT;

import dev.bestir.domain.internal.SenseDef;
import dev.bestir.engine.internal.lifecycle.FaultRecovery;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Cadence;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.internal.KeyDef;

/** Runs an agent's senses. One that throws backs off, and the others go on. */
public final class SenseRunner {
  private final ZoneState zone;
  private final EngineSettings settings;
  private final Cadence cadence;
  private final FaultRecovery recovery;

  public SenseRunner(
      ZoneState zone, EngineSettings settings, Cadence cadence, FaultRecovery recovery) {
    this.zone = zone;
    this.settings = settings;
    this.cadence = cadence;
    this.recovery = recovery;
  }

  void runDue(AgentState agent, boolean woken, boolean first) {
    long perceived = timeDue(agent, settings.perceiveMillis());
    boolean perceives = perceived > 0 || first || woken;
    if (perceives) {
      zone.dormancy.beginSensing();
    }
    Archetype.Sense[] senses = agent.archetype.senses;
    for (int i = 0; i < senses.length; i++) {
      boolean perception = senses[i].intervalMillis() == SenseDef.WITH_PERCEPTION;
      long elapsed = perception ? perceived : timeDue(agent, senses[i].intervalMillis());
      if (elapsed > 0 || first || (woken && perception)) {
        run(agent, senses[i], elapsed);
      }
      if (i == 0 && perceives) {
        zone.dormancy.firstSenseRan();
      }
    }
  }

  /** Returns the length of the cadence's intervals that have ended since the agent's last turn. */
  private long timeDue(AgentState agent, long millis) {
    long late = zone.now - cadence.next(agent, millis);
    long interval = millis * agent.stretch();
    return late < 0 ? 0 : late < interval ? interval : (late / interval + 1) * interval;
  }

  /**
   * Runs the senses that the think after a plan needs, since its last tree may have changed what
   * they read: perception, and the others that the goal or that step depends on. Those that have
   * just confirmed the step's effects are left out.
   */
  void runAfterPlan(AgentState agent, CompiledAction last, boolean confirmed) {
    CompiledGoal goal = agent.goal();
    Archetype.Sense[] senses = agent.archetype.senses;
    // One that may be dormant from here on must have seen what the senses before it have changed.
    boolean skipsConfirmed = confirmed && !agent.archetype.dormancy.allowed;
    zone.dormancy.beginSensing();
    for (int i = 0; i < senses.length; i++) {
      Archetype.Sense sense = senses[i];
      boolean needed =
          sense.intervalMillis() == SenseDef.WITH_PERCEPTION
              || isAmong(sense, last.conditionSenses)
              || (goal != null && writesAny(agent, sense, goal.reads));
      if (needed && !(skipsConfirmed && isAmong(sense, last.confirmingSenses))) {
        run(agent, sense, 0);
      }
      if (i == 0) {
        zone.dormancy.firstSenseRan();
      }
    }
    if (DRIVES_UPDATED_AT.get(agent.record) < zone.now) {
      zone.dormancy.unsettle();
    }
  }

  /** Runs perception once more, to find out whether it makes anything of the latest changes. */
  void runAgain(AgentState agent) {
    DriveIntegrator.integrate(agent, zone.now);
    Archetype.Sense[] senses = agent.archetype.senses;
    int count = zone.dormancy.onlyFirstIsStale() ? 1 : senses.length;
    zone.dormancy.beginRecheck();
    for (int i = 0; i < count && senses[i].intervalMillis() == SenseDef.WITH_PERCEPTION; i++) {
      run(agent, senses[i], 0);
    }
  }

  /** Runs the senses of the next step's conditions that haven't just confirmed the last. */
  void runBetweenSteps(AgentState agent, CompiledAction last, CompiledAction next) {
    for (Archetype.Sense sense : next.conditionSenses) {
      if (!isAmong(sense, last.confirmingSenses)) {
        run(agent, sense, 0);
      }
    }
  }

  private static boolean isAmong(Archetype.Sense sense, Archetype.Sense[] senses) {
    for (Archetype.Sense other : senses) {
      if (other.symbol() == sense.symbol()) {
        return true;
      }
    }
    return false;
  }

  private static boolean writesAny(AgentState agent, Archetype.Sense sense, KeyDef<?>[] keys) {
    for (KeyDef<?> key : keys) {
      if (agent.archetype.schema.fact(key).senses.get(sense.symbol())) {
        return true;
      }
    }
    return false;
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
    int previous = zone.switchWriter(sense.symbol());
    zone.elapsed = elapsed;
    try {
      sense.code().accept(agent);
    } catch (Throwable fault) {
      recovery.backOffAndCancel(agent, sense.symbol(), sense.where(), fault);
    } finally {
      zone.switchWriter(previous);
    }
  }
}
