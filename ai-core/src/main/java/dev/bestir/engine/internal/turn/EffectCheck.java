package dev.bestir.engine.internal.turn;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.Raw;

/** Tells whether a step's effects on sensed and host-written facts have come true. */
final class EffectCheck {
  private EffectCheck() {}

  /**
   * Returns a hash of the facts that the action adds to. Any change to them confirms those effects.
   */
  static int baseline(AgentState agent, CompiledAction action) {
    long hash = 0;
    for (EffectDef change : action.expectedEffects) {
      if (change.kind() == EffectDef.Kind.ADD) {
        hash = Raw.mix(hash + 1 + agent.raw(change.key()));
      }
    }
    return (int) (hash >>> 33);
  }

  /** Returns the index of an expected effect that isn't seen, or -1. */
  static int firstMissing(AgentState agent, CompiledAction action, int baseline) {
    for (int i = 0; i < action.expectedEffects.length; i++) {
      EffectDef change = action.expectedEffects[i];
      long seen = agent.raw(change.key());
      // A fact at the end of its range can't move, which counts as confirmed.
      boolean confirmed =
          seen == change.result(agent)
              && (seen != Raw.UNKNOWN || change.kind() != EffectDef.Kind.ADD);
      if (!confirmed
          && (change.kind() != EffectDef.Kind.ADD || baseline(agent, action) == baseline)) {
        return i;
      }
    }
    return -1;
  }
}
