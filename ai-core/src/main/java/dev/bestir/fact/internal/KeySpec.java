package dev.bestir.fact.internal;

import dev.bestir.fact.Group;
import org.jspecify.annotations.Nullable;

/** What refining a key changes. Values are {@link Raw}; a lifetime of 0 is no fixed lifetime. */
public record KeySpec(
    String name,
    long initial,
    long min,
    long max,
    @Nullable Group group,
    boolean world,
    long lifetimeMillis,
    @Nullable KeyDef<?> lifetimeSeconds,
    boolean urgent,
    @Nullable FactWording wording) {

  public static KeySpec named(String name) {
    return new KeySpec(
        Names.check("key", name),
        Raw.UNKNOWN,
        -Long.MAX_VALUE,
        Long.MAX_VALUE,
        null,
        false,
        0,
        null,
        false,
        null);
  }

  public boolean expires() {
    return lifetimeMillis > 0 || lifetimeSeconds != null;
  }

  public boolean hasRange() {
    return max != Long.MAX_VALUE;
  }

  KeySpec withValues(long start, long low, long high) {
    if (low > high || (start != Raw.UNKNOWN && (start < low || start > high))) {
      throw new IllegalArgumentException(
          "The range of '" + name + "' is empty, or leaves out its initial value");
    }
    return new KeySpec(
        name, start, low, high, group, world, lifetimeMillis, lifetimeSeconds, urgent, wording);
  }

  KeySpec withScope(@Nullable Group kind, boolean everyone) {
    return new KeySpec(
        name, initial, min, max, kind, everyone, lifetimeMillis, lifetimeSeconds, urgent, wording);
  }

  KeySpec withLifetime(long millis, @Nullable KeyDef<?> seconds) {
    return new KeySpec(name, initial, min, max, group, world, millis, seconds, urgent, wording);
  }

  KeySpec asUrgent() {
    return new KeySpec(
        name, initial, min, max, group, world, lifetimeMillis, lifetimeSeconds, true, wording);
  }

  KeySpec withWording(FactWording words) {
    return new KeySpec(
        name, initial, min, max, group, world, lifetimeMillis, lifetimeSeconds, urgent, words);
  }
}
