package dev.bestir.combat;

/** Why an agent left a fight. Later releases may add constants. */
public enum EvadeCause {
  /** It, or its foe, is beyond the leash. */
  LEASH,
  /** It has had no foe within reach for too long. */
  NO_CONTACT,
  /** No route comes within range of any foe. */
  UNREACHABLE,
  /** Its foes are dead, gone or lost. */
  NO_FOES
}
