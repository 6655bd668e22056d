package dev.bestir.world.route;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An authored crossing between two cells. A body uses it if it can stand at both ends and its
 * {@link Abilities#portals} has the kind. Immutable, and compared by value.
 */
public final class Portal {
  private final int id;
  private final Kind kind;
  private final long from;
  private final long to;
  private final double cost;
  private final boolean isTwoWay;

  /** What a portal is, which decides who can use it. Later releases may add constants. */
  public enum Kind {
    LADDER,
    DOOR,
    LIFT,
    TELEPORT,
    OTHER
  }

  private Portal(int id, Kind kind, long from, long to, double cost, boolean isTwoWay) {
    this.id = id;
    this.kind = kind;
    this.from = from;
    this.to = to;
    this.cost = cost;
    this.isTwoWay = isTwoWay;
  }

  /**
   * Returns a portal that leads one way, between two of {@link Cells}.
   *
   * @param id the host's name for it, unique in a map and not negative
   * @param cost what it is worth in cells of open ground, from 0.01 to 10,000
   * @throws IllegalArgumentException if the id or cost is out of range, or the ends are one cell
   */
  public static Portal of(int id, Kind kind, long from, long to, double cost) {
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
    return new Portal(id, kind, from, to, cost, false);
  }

  /** Returns this portal, such that it also leads back. */
  public Portal twoWay() {
    return new Portal(id, kind, from, to, cost, true);
  }

  /** Returns the host's name for it. */
  public int id() {
    return id;
  }

  /** Returns what it is. */
  public Kind kind() {
    return kind;
  }

  /** Returns the cell where it is entered. */
  public long from() {
    return from;
  }

  /** Returns the cell where it is left. */
  public long to() {
    return to;
  }

  /** Returns what it is worth, in cells of open ground. */
  public double cost() {
    return cost;
  }

  /** Returns whether it also leads back. */
  public boolean isTwoWay() {
    return isTwoWay;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Portal that
        && id == that.id
        && kind == that.kind
        && from == that.from
        && to == that.to
        && cost == that.cost
        && isTwoWay == that.isTwoWay;
  }

  @Override
  public int hashCode() {
    return Objects.hash(id, kind, from, to, cost, isTwoWay);
  }

  @Override
  public String toString() {
    return "%s %d from %s to %s".formatted(kind, id, Cells.toString(from), Cells.toString(to));
  }
}
