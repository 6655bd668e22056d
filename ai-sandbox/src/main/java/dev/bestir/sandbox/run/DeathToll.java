package dev.bestir.sandbox.run;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.world.grid.GridWorld;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/** Holds a world's deaths until the tick is over, and counts them by archetype. */
public final class DeathToll {
  private final Engine engine;
  private final Handler handler;
  private final Map<String, long[]> counts = new HashMap<>();

  /** Each one that died in this step, followed by its killer. */
  private final LongArrayList dead = new LongArrayList(64);

  /** What a scenario does about a death. */
  @FunctionalInterface
  public interface Handler {
    /** Deals with an agent that is still attached. The killer may be {@link Key#NONE}. */
    void died(Agent victim, long killer);
  }

  /** Starts listening to the world. */
  public DeathToll(GridWorld world, Engine engine, Handler handler) {
    this.engine = engine;
    this.handler = handler;
    world.onDeath((victim, killer) -> dead.with(victim, killer));
  }

  /** Counts the agents that have died since the last call, and hands each to the handler. */
  public void settle() {
    for (int i = 0; i < dead.size(); i += 2) {
      Agent victim = engine.agent(dead.get(i));
      if (victim != null) {
        counts.computeIfAbsent(victim.archetype(), archetype -> new long[1])[0]++;
        handler.died(victim, dead.get(i + 1));
      }
    }
    dead.clear();
  }

  /** Returns how many of the archetype have died. */
  public long of(String archetype) {
    long[] count = counts.get(archetype);
    return count == null ? 0 : count[0];
  }
}
