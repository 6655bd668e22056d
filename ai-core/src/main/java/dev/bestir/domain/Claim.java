package dev.bestir.domain;

import dev.bestir.domain.internal.EngineAgent;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;

/**
 * A kind of thing that agents can reserve, such as beds or loaves. Kinds are immutable constants,
 * and those with equal names share their claims. A resource is any {@code long} that names one such
 * thing. The engine releases a claim when its span ends, however that ends.
 *
 * <p>An agent holds at most 32 claims. The methods need an engine's context, and throw
 * IllegalStateException for any other. A name follows the rule for {@linkplain Key keys}.
 */
public final class Claim {
  private final String name;
  private final long id;
  private final boolean ofEntities;
  private final Capacity capacity;

  /** How long a claim is held. */
  public enum Span {
    /** Until the step ends. */
    STEP,
    /** Until the plan ends. */
    PLAN,
    /** Until another goal is chosen, so that it survives a replan. */
    GOAL
  }

  /** Tells how much of a resource there is to claim. It must change nothing. */
  @FunctionalInterface
  public interface Capacity {
    /** Returns the most that all agents together may hold. */
    int of(Context context, long resource);
  }

  private Claim(String name, boolean ofEntities, Capacity capacity) {
    this.name = Names.check("claim", name);
    this.id = Raw.hash(name);
    this.ofEntities = ofEntities;
    this.capacity = capacity;
  }

  /** Returns a kind whose resources are places or other numbers, each with a capacity of 1. */
  public static Claim of(String name) {
    return new Claim(name, false, (context, resource) -> 1);
  }

  /** As {@link #of}, for entities: a claim ends when its entity is gone, and follows an id map. */
  public static Claim ofEntities(String name) {
    return new Claim(name, true, (context, resource) -> 1);
  }

  /** Returns this kind with another capacity. */
  public Claim withCapacity(Capacity amount) {
    return new Claim(name, ofEntities, amount);
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns how much of the resource this agent could hold, given what others do. */
  public int available(Context context, long resource) {
    return capacity.of(context, resource) - EngineAgent.of(context).claimedByOthers(id, resource);
  }

  /** Returns how much of the resource this agent holds. */
  public int held(Context context, long resource) {
    return EngineAgent.of(context).claimed(id, resource);
  }

  /** Returns whether the agent holds this amount of the resource, or that much is available. */
  public boolean canTake(Context context, long resource, int amount) {
    return resource != Key.NONE
        && (held(context, resource) >= amount || available(context, resource) >= amount);
  }

  /**
   * Makes the agent's claim on the resource this amount, for this span or the longer one that it
   * had. Returns false, and changes nothing, if that much isn't available.
   *
   * @throws IllegalArgumentException if the amount is under 1
   * @throws IllegalStateException if the agent isn't running a plan, or has too many claims
   */
  public boolean take(Context context, long resource, int amount, Span span) {
    if (amount < 1) {
      throw new IllegalArgumentException("A claim is for 1 or more, not " + amount);
    }
    if (!canTake(context, resource, amount)) {
      return false;
    }
    EngineAgent.of(context).claim(id, resource, ofEntities, amount, span);
    return true;
  }

  /** Gives the agent's claim on the resource up early, if it has one. */
  public void release(Context context, long resource) {
    EngineAgent.of(context).release(id, resource);
  }

  @Override
  public String toString() {
    return name;
  }
}
