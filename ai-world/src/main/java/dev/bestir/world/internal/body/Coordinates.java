package dev.bestir.world.internal.body;

import dev.bestir.world.Places;
import dev.bestir.world.route.Cells;

/** Arithmetic on coordinates, packed places and cells. None of it depends on a terrain. */
public final class Coordinates {
  /** The largest x and z, and the largest y, that {@link Places} can pack. */
  public static final int WIDEST = 1_048_575;

  public static final int HIGHEST = 2_047;

  private Coordinates() {}

  public static int floor(double coordinate) {
    return (int) Math.floor(coordinate);
  }

  public static double length(double dx, double dz) {
    return Math.sqrt(dx * dx + dz * dz);
  }

  /** Returns whether a point can be packed as a place. */
  public static boolean isInRange(double x, double y, double z) {
    return Math.abs(x) <= WIDEST && Math.abs(z) <= WIDEST && Math.abs(y) <= HIGHEST;
  }

  /** Returns the place in the middle of a cell's floor. */
  public static long centreOf(long cell) {
    return Places.of(Cells.x(cell) + 0.5, Cells.y(cell), Cells.z(cell) + 0.5);
  }

  /** Returns the cell that holds a place. */
  public static long cellOf(long place) {
    return Cells.at(Places.x(place), Places.y(place), Places.z(place));
  }
}
