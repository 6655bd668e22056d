package dev.bestir.world.movement;

import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point that a file gives as {@code [x, y, z]}. It stays in the host's coordinates, because
 * engines with different frames share the files.
 */
record HostPoint(double x, double y, double z) {
  static Field<List<Double>> field(String name) {
    return Field.ofList(name, Field.ofReal("coordinate"));
  }

  static HostPoint read(Field.Values values, Field<List<Double>> field) {
    List<Double> at = values.get(field);
    if (at.size() != 3) {
      throw new IllegalArgumentException(
          "'" + field.name() + "' must be [x, y, z], not a list of " + at.size());
    }
    return new HostPoint(at.get(0), at.get(1), at.get(2));
  }

  static @Nullable HostPoint readOptional(Field.Values values, Field<List<Double>> field) {
    return values.get(field).isEmpty() ? null : read(values, field);
  }

  /** Throws IllegalArgumentException if the point is out of the engine's range. */
  long place(Context agent) {
    return WorldFrame.of(agent).place(x, y, z);
  }

  /** Returns the place, or the ground there if the file's height is a few cells off. */
  long standingPlace(Context agent) {
    long place = place(agent);
    long ground = Spots.canStand(agent, place) ? place : Spots.beside(agent, place, 0, 0);
    return ground == Key.NONE ? place : ground;
  }
}
