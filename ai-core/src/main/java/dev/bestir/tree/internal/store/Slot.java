package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named, typed run of bits in a record of longs. All running state lives in slots, which is why
 * it can be saved, shifted in time and cleared of dead entities without a list of fields.
 *
 * <p>Values are {@link Raw}, and stored with a bias so that zero bits mean unknown.
 *
 * @param constants the names of an enum's constants
 * @param table the table whose address this holds
 */
public record Slot(
    String name,
    Role role,
    ValueType type,
    int word,
    int shift,
    long mask,
    long bias,
    List<String> constants,
    @Nullable TableDef table) {
  /** A time this late, some 70 years, never comes. */
  public static final long FOREVER = 1L << 41;

  static final long TIME_BIAS = 1L << 40;

  /** Whose value a slot holds. */
  public enum Role {
    FACT,
    CELL,
    /** The engine's, or a tree node's. */
    BUILT_IN
  }

  /** Returns a length of time in milliseconds, or {@link #FOREVER} if it is that long. */
  public static long millisOrForever(Duration time) {
    return time.toSeconds() >= FOREVER / 1000 ? FOREVER : time.toMillis();
  }

  public long get(long[] record) {
    return get(record, 0);
  }

  public long get(long[] record, int base) {
    long stored = (record[base + word] >>> shift) & mask;
    return stored == 0 ? Raw.UNKNOWN : stored - bias;
  }

  public boolean isSet(long[] record) {
    return ((record[word] >>> shift) & mask) != 0;
  }

  /** Returns a small number, or -1 if it is unknown. */
  public int index(long[] record) {
    return (int) ((record[word] >>> shift) & mask) - 1;
  }

  public long orElse(long[] record, long fallback) {
    long stored = (record[word] >>> shift) & mask;
    return stored == 0 ? fallback : stored - bias;
  }

  public void set(long[] record, long raw) {
    set(record, 0, raw);
  }

  public void set(long[] record, int base, long raw) {
    long stored = raw == Raw.UNKNOWN ? 0 : (within(raw) + bias) & mask;
    record[base + word] = (record[base + word] & ~(mask << shift)) | (stored << shift);
  }

  /** Stores a flag so that {@link #isSet} reads it. */
  public void flag(long[] record, boolean on) {
    record[word] = (record[word] & ~(mask << shift)) | ((on ? 1L : 0L) << shift);
  }

  public void clear(long[] record) {
    record[word] &= ~(mask << shift);
  }

  private long within(long raw) {
    boolean clamps = type == ValueType.TIME || (type == ValueType.INT && mask < Integer.MAX_VALUE);
    return clamps ? Math.max(1 - bias, Math.min(mask - bias, raw)) : raw;
  }
}
