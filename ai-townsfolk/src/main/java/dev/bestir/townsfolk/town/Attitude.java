package dev.bestir.townsfolk.town;

/** How a resident greets someone. Later releases may add constants. */
public enum Attitude {
  /** An opinion of 0.2 or more. */
  FRIENDLY,
  NEUTRAL,
  /** An opinion of -0.1 or less. */
  COLD,
  /** An opinion of -0.5 or less. */
  HOSTILE;

  /** Returns the attitude that goes with an {@linkplain Person#opinionOf opinion}. */
  public static Attitude of(double opinion) {
    if (opinion <= -0.1) {
      return opinion <= -0.5 ? HOSTILE : COLD;
    }
    return opinion >= 0.2 ? FRIENDLY : NEUTRAL;
  }
}
