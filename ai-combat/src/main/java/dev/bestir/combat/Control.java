package dev.bestir.combat;

/**
 * A way to hinder an agent. A profile's {@code combat.immune} lists those that don't work on it.
 * Later releases may add constants.
 */
public enum Control {
  /** It neither moves nor uses an ability. */
  STUN,
  /** It doesn't move. */
  ROOT,
  /** It moves more slowly. */
  SLOW,
  /** It uses no ability that is a {@code spell}. */
  SILENCE,
  /** It runs from the source, and uses no ability. */
  FEAR,
  /** Its cast or channel ends. */
  INTERRUPT,
  /** It must attack the source. */
  TAUNT
}
