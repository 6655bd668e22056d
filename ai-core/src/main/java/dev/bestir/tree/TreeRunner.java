package dev.bestir.tree;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.internal.runtime.StandaloneAgent;
import java.time.Duration;

/**
 * Runs one tree for any number of agents, with no engine, goals or planner. One thread at a time.
 * Any key may be written; scopes and expiry are ignored, and there are no groups or tiers.
 */
public final class TreeRunner {
  private final StandaloneAgent.Shared shared;

  private TreeRunner(StandaloneAgent.Shared shared) {
    this.shared = shared;
  }

  /**
   * Compiles the tree.
   *
   * @param keys the keys that leaves use, beyond those in the tree's conditions
   * @throws IllegalArgumentException if the tree refers to a subtree by name
   */
  public static TreeRunner of(Tree tree, Key<?>... keys) {
    return new TreeRunner(new StandaloneAgent.Shared(tree, KeyDef.all(keys)));
  }

  /** Supplies a service to every agent's leaves, and returns this runner. */
  public <T> TreeRunner service(Service<T> service, T implementation) {
    shared.tickState.provide(service, implementation);
    return this;
  }

  /** Returns a new agent, whose random stream comes from the entity id. */
  public Context attach(long entity) {
    return new StandaloneAgent(shared, entity);
  }

  /** Moves every agent's time on, and throws IllegalArgumentException if it is negative. */
  public void advance(Duration elapsed) {
    shared.tickState.advance(elapsed.toNanos());
  }

  /**
   * Ticks the agent's tree, which starts afresh after it has ended. What a leaf throws passes,
   * after the running leaves have been cancelled.
   */
  public Status tick(Context agent) {
    return shared.tick((StandaloneAgent) agent);
  }

  /** Cancels the agent's running leaves. */
  public void cancel(Context agent) {
    shared.tree.cancel((StandaloneAgent) agent);
  }
}
