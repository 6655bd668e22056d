package dev.bestir.domain;

import dev.bestir.fact.internal.Names;
import org.jspecify.annotations.Nullable;

/**
 * What a body is doing during a step. The host picks an animation from it, and a drive's rate may
 * depend on it. Domains add their own, as constants. Immutable; postures with equal names are
 * equal.
 */
public final class Posture {
  /** The posture between steps, and of a step that names none. */
  public static final Posture IDLE = of("idle");

  private final String name;

  private Posture(String name) {
    this.name = name;
  }

  /**
   * Returns the posture of this name, such as "sleeping".
   *
   * @throws IllegalArgumentException unless the name is up to 100 letters, digits, '_' and '-'
   */
  public static Posture of(String name) {
    return new Posture(Names.check("posture", name));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Posture that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
