package dev.bestir.domain;

import dev.bestir.fact.internal.Names;

/**
 * What a body is doing during a step. The host picks an animation from it, and a drive's rate may
 * depend on it. Domains add their own, as constants.
 *
 * @param name such as "sleeping"; postures with equal names are equal
 */
public record Posture(String name) {
  /** The posture between steps, and of a step that names none. */
  public static final Posture IDLE = new Posture("idle");

  /** Refuses a name that isn't letters, digits and underscores. */
  public Posture {
    Names.check("posture", name);
  }
}
