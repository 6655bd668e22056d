package dev.bestir.fact.internal;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Effect;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.NumberKey;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import dev.bestir.fact.internal.ConditionDef.Op;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** The implementation of every key. */
public abstract sealed class KeyDef<K extends Key<K>> implements Key<K> {
  public final int ordinal = Ordinals.next();
  public final ValueType type;
  public final KeySpec spec;
  public final long min;
  public final long max;

  KeyDef(ValueType type, KeySpec spec) {
    this.type = type;
    this.spec = spec;
    long widest = type == ValueType.INT ? Integer.MAX_VALUE : Long.MAX_VALUE;
    this.min = Math.max(spec.min(), -widest);
    this.max = Math.min(spec.max(), widest);
  }

  public static KeyDef<?> of(Key<?> key) {
    return (KeyDef<?>) key;
  }

  public static List<KeyDef<?>> all(Key<?>... keys) {
    return Arrays.stream(keys).<KeyDef<?>>map(KeyDef::of).toList();
  }

  abstract K with(KeySpec changed);

  /** Brings a known value within the key's range. */
  public final long clamp(long raw) {
    return raw == Raw.UNKNOWN ? raw : Math.max(min, Math.min(max, raw));
  }

  /** Returns the names of an enum key's constants, in order, and nothing for other keys. */
  public List<String> constantNames() {
    return List.of();
  }

  /** Returns a known number as a double. */
  public final double toNumber(long raw) {
    return type == ValueType.REAL ? Raw.toReal(raw) : (double) raw;
  }

  public final String format(long raw) {
    if (raw == Raw.UNKNOWN) {
      return "unknown";
    }
    return switch (type) {
      case BOOL -> Boolean.toString(raw != 0);
      case REAL -> Raw.format(Raw.toReal(raw));
      case ENUM -> constantNames().get((int) raw);
      case ENTITY -> "#" + raw;
      case PLACE -> "@" + Long.toHexString(raw);
      default -> Long.toString(raw);
    };
  }

  @Override
  public final String name() {
    return spec.name();
  }

  @Override
  public final K sharedBy(Group group) {
    return with(spec.withScope(group, false));
  }

  @Override
  public final K sharedByZone() {
    return with(spec.withScope(null, true));
  }

  @Override
  public final K expiresAfter(Duration lifetime) {
    if (lifetime.toMillis() <= 0) {
      throw new IllegalArgumentException("The lifetime of '" + name() + "' must be 1 ms or more");
    }
    return with(spec.withLifetime(lifetime.toMillis(), null));
  }

  @Override
  public final K expiresAfter(RealKey seconds) {
    return with(spec.withLifetime(0, of(seconds)));
  }

  @Override
  public final K urgent() {
    return with(spec.asUrgent());
  }

  @Override
  public final K worded(String whenTrue, String whenFalse) {
    return with(spec.withWording(new FactWording(whenTrue, whenFalse)));
  }

  @Override
  public final Condition isKnown() {
    return compare(Op.KNOWN, 0);
  }

  @Override
  public final Condition isUnknown() {
    return compare(Op.UNKNOWN, 0);
  }

  @Override
  public final Condition is(K other) {
    return compare(Op.EQUAL, other);
  }

  @Override
  public final Condition isNot(K other) {
    return compare(Op.NOT_EQUAL, other);
  }

  @Override
  public final Effect set(K source) {
    return new EffectDef(this, EffectDef.Kind.COPY, 0, of(source));
  }

  @Override
  public final Effect forget() {
    return assign(Raw.UNKNOWN);
  }

  @Override
  public final String toString() {
    return name();
  }

  final K startingAt(long raw) {
    return with(spec.withValues(raw, spec.min(), spec.max()));
  }

  final Condition compare(Op op, long raw) {
    return new ConditionDef.Constant(this, op, raw);
  }

  final Condition compare(Op op, K other) {
    return new ConditionDef.Pair(this, op, of(other));
  }

  final Effect assign(long raw) {
    return new EffectDef(this, EffectDef.Kind.SET, clamp(raw), null);
  }

  /** A boolean key. */
  public static final class OfBool extends KeyDef<BoolKey> implements BoolKey {
    public OfBool(KeySpec spec) {
      super(ValueType.BOOL, spec);
    }

    @Override
    BoolKey with(KeySpec changed) {
      return new OfBool(changed);
    }

    @Override
    public BoolKey initially(boolean value) {
      return startingAt(value ? 1 : 0);
    }

    @Override
    public Condition isTrue() {
      return compare(Op.EQUAL, 1);
    }

    @Override
    public Condition isFalse() {
      return compare(Op.EQUAL, 0);
    }

    @Override
    public Effect set(boolean value) {
      return assign(value ? 1 : 0);
    }
  }

  /** What int and real keys share. */
  public abstract static sealed class OfNumber<K extends NumberKey<K>> extends KeyDef<K>
      implements NumberKey<K> {
    OfNumber(ValueType type, KeySpec spec) {
      super(type, spec);
    }

    @Override
    public final Condition atLeast(K other) {
      return compare(Op.AT_LEAST, other);
    }

    @Override
    public final Condition atMost(K other) {
      return compare(Op.AT_MOST, other);
    }

    @Override
    public final Condition above(K other) {
      return compare(Op.ABOVE, other);
    }

    @Override
    public final Condition below(K other) {
      return compare(Op.BELOW, other);
    }

    final Effect add(long raw) {
      return new EffectDef(this, EffectDef.Kind.ADD, raw, null);
    }
  }

  /** An int key. */
  public static final class OfInt extends OfNumber<IntKey> implements IntKey {
    public OfInt(KeySpec spec) {
      super(ValueType.INT, spec);
    }

    @Override
    IntKey with(KeySpec changed) {
      return new OfInt(changed);
    }

    @Override
    public IntKey initially(int value) {
      return startingAt(Math.max(value, -Integer.MAX_VALUE));
    }

    @Override
    public IntKey between(int low, int high) {
      return with(spec.withValues(spec.initial(), low, high));
    }

    @Override
    public Condition is(int value) {
      return compare(Op.EQUAL, value);
    }

    @Override
    public Condition isNot(int value) {
      return compare(Op.NOT_EQUAL, value);
    }

    @Override
    public Condition atLeast(int value) {
      return compare(Op.AT_LEAST, value);
    }

    @Override
    public Condition atMost(int value) {
      return compare(Op.AT_MOST, value);
    }

    @Override
    public Condition above(int value) {
      return compare(Op.ABOVE, value);
    }

    @Override
    public Condition below(int value) {
      return compare(Op.BELOW, value);
    }

    @Override
    public Effect set(int value) {
      return assign(value);
    }

    @Override
    public Effect plus(int amount) {
      return add(amount);
    }

    @Override
    public Effect minus(int amount) {
      return add(-(long) amount);
    }
  }

  /** A real key. */
  public static final class OfReal extends OfNumber<RealKey> implements RealKey {
    public OfReal(KeySpec spec) {
      super(ValueType.REAL, spec);
    }

    /** Returns what a write of the value stores. */
    public long raw(double value) {
      if (Double.isNaN(value)) {
        throw new IllegalArgumentException("The fact '" + this + "' can't be NaN");
      }
      return clamp(Raw.ofReal(value));
    }

    @Override
    RealKey with(KeySpec changed) {
      return new OfReal(changed);
    }

    @Override
    public RealKey initially(double value) {
      return startingAt(Raw.ofReal(value));
    }

    @Override
    public RealKey between(double low, double high) {
      return with(spec.withValues(spec.initial(), Raw.ofReal(low), Raw.ofReal(high)));
    }

    @Override
    public Condition atLeast(double value) {
      return compare(Op.AT_LEAST, Raw.ofReal(value));
    }

    @Override
    public Condition atMost(double value) {
      return compare(Op.AT_MOST, Raw.ofReal(value));
    }

    @Override
    public Condition above(double value) {
      return compare(Op.ABOVE, Raw.ofReal(value));
    }

    @Override
    public Condition below(double value) {
      return compare(Op.BELOW, Raw.ofReal(value));
    }

    @Override
    public Effect set(double value) {
      return assign(Raw.ofReal(value));
    }

    @Override
    public Effect plus(double amount) {
      if (!Double.isFinite(amount)) {
        throw new IllegalArgumentException("Can't add " + amount + " to '" + name() + "'");
      }
      return add(Raw.ofReal(amount));
    }

    @Override
    public Effect minus(double amount) {
      return plus(-amount);
    }
  }

  /** An enum key. */
  public static final class OfEnum<E extends Enum<E>> extends KeyDef<EnumKey<E>>
      implements EnumKey<E> {
    public final Class<E> enumType;
    final E[] constants;

    public OfEnum(KeySpec spec, Class<E> enumType) {
      super(ValueType.ENUM, spec);
      this.enumType = enumType;
      this.constants = enumType.getEnumConstants();
    }

    @Override
    EnumKey<E> with(KeySpec changed) {
      return new OfEnum<>(changed, enumType);
    }

    @Override
    public List<String> constantNames() {
      return Arrays.stream(constants).map(Enum::name).toList();
    }

    @Override
    public EnumKey<E> initially(E value) {
      return startingAt(value.ordinal());
    }

    @Override
    public Condition is(E value) {
      return compare(Op.EQUAL, value.ordinal());
    }

    @Override
    public Condition isNot(E value) {
      return compare(Op.NOT_EQUAL, value.ordinal());
    }

    @Override
    public Effect set(E value) {
      return assign(value.ordinal());
    }
  }

  /** An entity key. */
  public static final class OfEntity extends KeyDef<EntityKey> implements EntityKey {
    public OfEntity(KeySpec spec) {
      super(ValueType.ENTITY, spec);
    }

    @Override
    EntityKey with(KeySpec changed) {
      return new OfEntity(changed);
    }
  }

  /** A place key. */
  public static final class OfPlace extends KeyDef<PlaceKey> implements PlaceKey {
    public OfPlace(KeySpec spec) {
      super(ValueType.PLACE, spec);
    }

    @Override
    PlaceKey with(KeySpec changed) {
      return new OfPlace(changed);
    }
  }
}
