package dev.bestir.fact.internal;

import dev.bestir.fact.Effect;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of every effect. All of an action's effects read the state before the action.
 *
 * @param operand the raw value to set or add
 * @param source the key to copy from, for a copy alone
 */
public record EffectDef(KeyDef<?> key, Kind kind, long operand, @Nullable KeyDef<?> source)
    implements Effect {

  /** How the new value comes about. */
  public enum Kind {
    SET,
    ADD,
    COPY
  }

  /**
   * Returns the key's new raw value, which is unknown for an add to an unknown fact or a copy of
   * one.
   */
  public long result(RawFacts before) {
    if (source != null) {
      return key.clamp(before.raw(source));
    }
    return kind == Kind.SET ? operand : addedTo(before.raw(key));
  }

  public long addedTo(long raw) {
    if (raw == Raw.UNKNOWN) {
      return raw;
    }
    return key.clamp(
        key.type == ValueType.REAL
            ? Raw.ofReal(Raw.toReal(raw) + Raw.toReal(operand))
            : raw + operand);
  }

  @Override
  public String toString() {
    return switch (kind) {
      case SET -> key + " becomes " + key.format(operand);
      case COPY -> key + " becomes " + source;
      case ADD ->
          key + (operand < 0 ? " falls by " : " rises by ") + key.format(operand).replace("-", "");
    };
  }
}
