package dev.bestir.engine.internal.state;

import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.tree.Reason;

/** What a change to an agent's state needs from the layers above. */
public interface EngineCallbacks {
  /** Says that the times or flags that decide the agent's next visit have changed. */
  void reschedule(AgentState agent);

  /** Says that the agent is in a fight or the like, and must not be at the lowest tier. */
  void engage(AgentState agent);

  void raiseToPolicy(AgentState agent);

  void driveThrew(AgentState agent, Archetype.Drive drive, Throwable fault);

  void choiceMade(AgentState agent, String fact, long subject, Reason reason);
}
