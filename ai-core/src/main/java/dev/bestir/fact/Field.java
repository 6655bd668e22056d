package dev.bestir.fact;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.FieldShape;
import java.util.List;
import java.util.function.Function;

/**
 * A value that a domain lets profiles set. Fields are immutable constants, compared by identity and
 * safe to share between threads.
 *
 * <p>A field is required unless {@link #orElse} gives it a default. A dotted name, such as {@code
 * perception.sight_radius}, puts it in a nested map, which several domains may share. Every factory
 * throws {@link IllegalArgumentException} unless each part of the name is up to 100 letters,
 * digits, '_' and '-'.
 *
 * @param <T> the type of the value
 */
public sealed interface Field<T> permits FieldDef {

  /** Returns a field for any finite number. */
  static Field<Double> ofReal(String name) {
    return ofReal(name, -Double.MAX_VALUE, Double.MAX_VALUE);
  }

  /**
   * Returns a field for a finite number from {@code min} to {@code max}, both included.
   *
   * @throws IllegalArgumentException if the range is empty
   */
  static Field<Double> ofReal(String name, double min, double max) {
    return FieldDef.required(name, new FieldShape.Real(min, max));
  }

  /** Returns a field for any {@code int}. */
  static Field<Integer> ofInt(String name) {
    return ofInt(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /**
   * Returns a field for a whole number from {@code min} to {@code max}, both included.
   *
   * @throws IllegalArgumentException if the range is empty
   */
  static Field<Integer> ofInt(String name, int min, int max) {
    return FieldDef.required(name, new FieldShape.Whole(min, max));
  }

  /**
   * As {@link #ofReal(String, double, double)}, but a resolved profile shows a whole number as an
   * Integer. So a field of {@link #ofInt} can come to take fractions, and its users read the same.
   */
  static Field<Double> ofNumber(String name, double min, double max) {
    return FieldDef.required(name, new FieldShape.WholeOrReal(new FieldShape.Real(min, max)));
  }

  /** Returns a field that is true or false. */
  static Field<Boolean> ofBool(String name) {
    return FieldDef.required(name, new FieldShape.Flag());
  }

  /** Returns a field for text, kept as it is written. */
  static Field<String> ofText(String name) {
    return FieldDef.required(name, new FieldShape.Text());
  }

  /** Returns a field for one of an enum's constants, written in any letter case. */
  static <E extends Enum<E>> Field<E> ofEnum(String name, Class<E> type) {
    return FieldDef.required(name, new FieldShape.Choice(List.of(type.getEnumConstants())));
  }

  /** Returns a field for an unmodifiable list. The item's name appears only in messages. */
  static <E> Field<List<E>> ofList(String name, Field<E> item) {
    return FieldDef.required(name, new FieldShape.ListOf(FieldDef.of(item)));
  }

  /**
   * Returns a field for a map of {@code members}, which {@code make} turns into one immutable
   * value. To refuse a combination, {@code make} throws {@link IllegalArgumentException}; its
   * message is reported at the map's line.
   *
   * @throws IllegalArgumentException if a member's name is dotted, or two members share a name
   */
  static <T> Field<T> ofRecord(String name, Function<Values, T> make, Field<?>... members) {
    return FieldDef.required(name, new FieldShape.RecordOf(make, FieldDef.all(members)));
  }

  /**
   * Returns a new field that has this value wherever a profile leaves it out.
   *
   * @throws IllegalArgumentException if the value is outside the field's range
   */
  Field<T> orElse(T value);

  /**
   * Returns a new field that has this description: a sentence or two, which an editor shows beside
   * the field's name. The JSON Schema adds the range and the default, so leave those out.
   */
  Field<T> describedAs(String description);

  /** Returns the name, as a profile spells it. */
  String name();

  /**
   * The checked members of one {@linkplain Field#ofRecord record}, or the fields of a profile, with
   * defaults filled in. The library implements this; users don't.
   */
  interface Values {
    /**
     * Returns a member's value.
     *
     * @throws IllegalArgumentException if the field is not a member of this record
     */
    <V> V get(Field<V> member);
  }
}
