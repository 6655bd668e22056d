package dev.bestir.world.route;

import static java.util.Objects.requireNonNull;

/**
 * An authored crossing between two cells. A body uses it if it can stand at both ends and its
 * {@link Abilities#portals} has the kind.
 *
 * @param id the host's name for it, unique in a map and not negative
 * @param kind what it is
 * @param from the cell where it is entered, from {@link Cells}
 * @param to the cell where it is left
 * @param cost what it is worth in cells of open ground, from 0.01 to 10,000
 * @param twoWay whether it also leads back
 */
public record Portal(int id, Kind kind, long from, long to, double cost, boolean twoWay) {
  /** What a portal is, which decides who can use it. */
  public enum Kind {
    LADDER,
    DOOR,
    LIFT,
    TELEPORT,
    OTHER
  }

  /**
   * Checks the values.
   *
   * @throws IllegalArgumentException if the id or cost is out of range, or the ends are one cell
   */
  public Portal {
    requireNonNull(kind);
    if (id < 0) {
      throw new IllegalArgumentException("A portal's id can't be negative: " + id);
    }
    if (from == to) {
      throw new IllegalArgumentException("Portal " + id + " ends where it starts");
    }
    if (!(cost >= 0.01 && cost <= 10_000)) {
      throw new IllegalArgumentException(
          "Portal " + id + " costs " + cost + ", but must cost from 0.01 to 10,000");
    }
  }
}
