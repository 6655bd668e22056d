package dev.bestir.world.internal.destination;

/** Where a {@link WalkTarget} sends a walk on one turn. The caller owns it, and reuses it. */
public final class Destination {
  private long place;
  private double maxRange;
  private double slack;

  /** Sets a place, or none, that the walk may approach to whatever range it asks for. */
  void set(long place) {
    set(place, Double.POSITIVE_INFINITY, 0);
  }

  void set(long place, double maxRange, double slack) {
    this.place = place;
    this.maxRange = maxRange;
    this.slack = slack;
  }

  /** Returns the place to walk to, or none. */
  public long place() {
    return place;
  }

  /** Returns a cap on the walk's range. The body must get at least this near. */
  public double maxRange() {
    return maxRange;
  }

  /** Returns how far beyond its range a standing agent lets the place get before it sets out. */
  public double slack() {
    return slack;
  }
}
