package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.KeySpec;
import java.time.Duration;

/**
 * The typed name of a fact. Keys are immutable constants, compared by identity and safe to share
 * between threads; each method that refines one returns a new key.
 *
 * <p>A name is up to 100 letters, digits, '_' and '-', and starts with a letter or '_'. Any other
 * throws IllegalArgumentException, as do a lifetime under 1 ms, an empty range, and an initial
 * value outside the range.
 *
 * <p>A fact is unknown until something writes it, unless its key has an initial value. Unknown is
 * neither zero nor false, and satisfies no condition but {@link #isUnknown}.
 *
 * @param <K> the key's own type
 */
public sealed interface Key<K extends Key<K>>
    permits BoolKey, EnumKey, EntityKey, PlaceKey, NumberKey, KeyDef {

  /** The one {@code long} that is never an entity id or a place, and so can stand for "none". */
  long NONE = Long.MIN_VALUE;

  /** Returns a key for a fact that is true or false. */
  static BoolKey ofBool(String name) {
    return new KeyDef.OfBool(KeySpec.named(name));
  }

  /** Returns a key for a whole number. */
  static IntKey ofInt(String name) {
    return new KeyDef.OfInt(KeySpec.named(name));
  }

  /** Returns a key for a real number. */
  static RealKey ofReal(String name) {
    return new KeyDef.OfReal(KeySpec.named(name));
  }

  /** Returns a key for one of an enum's constants. */
  static <E extends Enum<E>> EnumKey<E> ofEnum(String name, Class<E> type) {
    return new KeyDef.OfEnum<>(KeySpec.named(name), type);
  }

  /** Returns a key for a host's entity id, which is forgotten when that entity is gone. */
  static EntityKey ofEntity(String name) {
    return new KeyDef.OfEntity(KeySpec.named(name));
  }

  /** Returns a key for a place: 64 bits that only the world can interpret. */
  static PlaceKey ofPlace(String name) {
    return new KeyDef.OfPlace(KeySpec.named(name));
  }

  /** Returns the name, without a domain. */
  String name();

  /** Returns a key whose fact lives on the board of the agent's group of this kind. */
  K sharedBy(Group group);

  /** Returns a key whose fact lives on the one board that all of an engine's agents share. */
  K sharedByZone();

  /** Returns a key whose fact goes back to its initial state this long after each write. */
  K expiresAfter(Duration lifetime);

  /** As {@link #expiresAfter(Duration)}, with the seconds read from a fact at each write. */
  K expiresAfter(RealKey seconds);

  /** Returns a key whose every change wakes the agents that can read it, on the next tick. */
  K urgent();

  /**
   * Returns a key that explanations put in these words: "it is hungry" and "it is not hungry". For
   * a key that isn't boolean, they are what is said when the fact is known and when it isn't. Use
   * "it" for the agent alone. The first may be "" if that goes without saying, and is then never
   * given as a reason.
   *
   * @throws IllegalArgumentException if one is over 200 characters or has a control character, or
   *     the second is blank
   */
  K worded(String whenTrue, String whenFalse);

  /** Holds when the fact has a value. */
  Condition isKnown();

  /** Holds when the fact has no value. */
  Condition isUnknown();

  /** Holds when both facts are known and equal. */
  Condition is(K other);

  /** The same as {@link #is}, which is a keyword in Kotlin. */
  default Condition isEqualTo(K other) {
    return is(other);
  }

  /** Holds when both facts are known and differ. */
  Condition isNot(K other);

  /** Copies another fact into this one. It can't apply while the source is unknown. */
  Effect set(K source);

  /** Makes the fact unknown. */
  Effect forget();
}
