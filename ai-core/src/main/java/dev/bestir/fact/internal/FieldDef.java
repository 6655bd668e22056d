package dev.bestir.fact.internal;

import dev.bestir.fact.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The implementation of every field. */
public final class FieldDef<T> implements Field<T> {
  /** The size of a set of fields, which fits in the gap beside a time in a record. */
  public static final int BITS = 21;

  public final int ordinal = Ordinals.next();
  public final FieldShape shape;

  /** The parts of the name, between its dots. */
  public final List<String> path;

  /**
   * Its bit in a set of fields, which it may share. Sets are saved, so it follows from the name.
   */
  public final int bit;

  /** What an editor shows beside the name, or "". */
  public final String description;

  private final String name;
  private final @Nullable T fallback;

  /** The numbers from {@code low} to {@code high}, both included. */
  public record Range(double low, double high) {}

  /** Code that may refuse a field's value, given the rest of a profile. */
  public record Check(FieldDef<?> field, Consumer<Field.Values> code) {}

  private FieldDef(String name, FieldShape shape, @Nullable T fallback, String description) {
    this.description = description;
    this.name = name;
    this.shape = shape;
    this.bit = 1 << Math.floorMod(Raw.hash(name), BITS);
    this.fallback = fallback;
    this.path = List.of(name.split("\\.", -1));
    path.forEach(part -> Names.check("field", part));
    if (fallback != null && !shape.admits(fallback)) {
      throw new IllegalArgumentException(
          "The default of '" + name + "', " + fallback + ", is outside its range");
    }
  }

  public static <T> FieldDef<T> required(String name, FieldShape shape) {
    return new FieldDef<>(name, shape, null, "");
  }

  public static <T> FieldDef<T> of(Field<T> field) {
    return (FieldDef<T>) field;
  }

  public static List<FieldDef<?>> all(Field<?>... fields) {
    return Arrays.stream(fields).<FieldDef<?>>map(FieldDef::of).toList();
  }

  /**
   * Returns a field with the key's range, and its initial value as the default. The field's values
   * are {@code Boolean}, {@code Integer}, {@code Double} or the enum's constants.
   */
  public static FieldDef<?> forKey(String name, KeyDef<?> key) {
    FieldShape shape =
        switch (key.type) {
          case BOOL -> new FieldShape.Flag();
          case INT -> new FieldShape.Whole((int) key.min, (int) key.max);
          case REAL -> new FieldShape.Real(realBound(key.min), realBound(key.max));
          case ENUM -> new FieldShape.Choice(List.of(((KeyDef.OfEnum<?>) key).constants));
          default ->
              throw new IllegalArgumentException(
                  "A profile can't set '" + key.name() + "': it holds an entity or a place");
        };
    long initial = key.spec.initial();
    return new FieldDef<>(name, shape, initial == Raw.UNKNOWN ? null : boxed(key, initial), "");
  }

  /** Returns a field that accepts one number, {@code [low, high]} or {@code {min:, max:}}. */
  public static FieldDef<Range> range(
      String name, double min, double max, double defaultLow, double defaultHigh) {
    FieldShape shape = new FieldShape.Span(new FieldShape.Real(min, max));
    return new FieldDef<>(name, shape, new Range(defaultLow, defaultHigh), "");
  }

  /** Returns the default, or null if the field is required. */
  public @Nullable T fallback() {
    return fallback;
  }

  @Override
  @SuppressWarnings("unchecked") // Only a list field's T is a List, and so is the copy.
  public FieldDef<T> orElse(T value) {
    Objects.requireNonNull(value, "value");
    T kept = shape instanceof FieldShape.ListOf ? (T) List.copyOf((List<?>) value) : value;
    return new FieldDef<>(name, shape, kept, description);
  }

  @Override
  public FieldDef<T> describedAs(String text) {
    return new FieldDef<>(name, shape, fallback, Objects.requireNonNull(text, "description"));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }

  /** The bounds of a key that has no range lie beyond the infinities, and so read as NaN. */
  private static double realBound(long raw) {
    double bound = Raw.toReal(raw);
    return Double.isNaN(bound) ? Math.copySign(Double.MAX_VALUE, (double) raw) : bound;
  }

  private static Object boxed(KeyDef<?> key, long raw) {
    return switch (key.type) {
      case BOOL -> Boolean.valueOf(raw != 0);
      case INT -> Integer.valueOf((int) raw);
      case REAL -> Double.valueOf(Raw.toReal(raw));
      default -> ((KeyDef.OfEnum<?>) key).constants[(int) raw];
    };
  }
}
