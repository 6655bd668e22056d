package dev.bestir.world.movement;

import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import java.util.List;

/** A place as a file writes it: {@code [x, y, z]}. */
final class PlaceField {
  private PlaceField() {}

  static Field<List<Double>> named(String name) {
    return Field.ofList(name, Field.ofReal("coordinate"));
  }

  static long read(Field.Values values, Field<List<Double>> field) {
    List<Double> at = values.get(field);
    if (at.size() != 3) {
      throw new IllegalArgumentException(
          "'" + field.name() + "' must be [x, y, z], not a list of " + at.size());
    }
    return Places.of(at.get(0), at.get(1), at.get(2));
  }

  /** Returns none for an empty list. */
  static long readOptional(Field.Values values, Field<List<Double>> field) {
    return values.get(field).isEmpty() ? Key.NONE : read(values, field);
  }
}
