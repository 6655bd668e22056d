package dev.bestir.creatures;

/**
 * What a player's own creature may take up unasked. A stance only switches goals off. Later
 * releases may add constants.
 */
public enum Stance {
  /** Everything that its profile lists. */
  FREE,
  /** It fights only back: no {@code KillEnemy}. */
  DEFENSIVE,
  /** It seeks no trouble: no {@code KillEnemy}, {@code KillAttacker} or {@code Investigate}. */
  PASSIVE,
  /** It keeps to home: no {@code KillEnemy}, {@code Wander} or {@code Investigate}. */
  STAY
}
