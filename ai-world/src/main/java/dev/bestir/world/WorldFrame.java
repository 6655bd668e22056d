package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.internal.body.Coordinates;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where an engine's cells lie in the host's own coordinates: an origin and a scale. Give it to the
 * engine as {@code service(WorldFrame.SERVICE, it)}. Every port then speaks the host's coordinates,
 * while profiles, domains and {@link Places} stay in cells from the origin. Immutable, and compared
 * by value.
 */
public final class WorldFrame {
  /** The key of this setting. */
  public static final Service<WorldFrame> SERVICE = Service.of(WorldFrame.class);

  private static final WorldFrame NONE = new WorldFrame(0, 0, 0, 1);

  private final double originX;
  private final double originY;
  private final double originZ;
  private final double scale;

  private WorldFrame(double originX, double originY, double originZ, double scale) {
    if (!(scale >= 1e-6 && scale <= 1e6)) {
      throw new IllegalArgumentException("A scale is from 0.000001 to 1,000,000, not " + scale);
    }
    if (!(Math.max(Math.abs(originX), Math.max(Math.abs(originY), Math.abs(originZ))) / scale
        <= 2e9)) {
      throw new IllegalArgumentException(
          "An origin is at most 2,000,000,000 cells from zero, not "
              + describe(originX, originY, originZ));
    }
    this.originX = originX;
    this.originY = originY;
    this.originZ = originZ;
    this.scale = scale;
  }

  /**
   * Returns a frame around a point of the host's, with a scale of 1.
   *
   * @throws IllegalArgumentException if a coordinate is over 2,000,000,000 cells from zero
   */
  public static WorldFrame of(double originX, double originY, double originZ) {
    return of(originX, originY, originZ, 1);
  }

  /**
   * Returns a frame around a point of the host's.
   *
   * @param scale the host's units in one cell, such as 100 for centimetres
   * @throws IllegalArgumentException if the scale isn't from 0.000001 to 1,000,000, or a coordinate
   *     is over 2,000,000,000 cells from zero
   */
  public static WorldFrame of(double originX, double originY, double originZ, double scale) {
    return new WorldFrame(originX, originY, originZ, scale);
  }

  /** Returns the frame of the context's engine, which changes nothing if the host gave none. */
  public static WorldFrame of(Context context) {
    return context.has(SERVICE) ? context.service(SERVICE) : NONE;
  }

  /** Returns the host's units in one cell. */
  public double scale() {
    return scale;
  }

  /**
   * Returns the place of a point of the host's, for an order or a fact.
   *
   * @throws IllegalArgumentException if the point is out of range or not a number
   */
  public long place(double x, double y, double z) {
    if (!Coordinates.isInRange(cellsX(x), cellsY(y), cellsZ(z))) {
      throw new IllegalArgumentException(describe(x, y, z) + " is outside " + this);
    }
    return Places.of(cellsX(x), cellsY(y), cellsZ(z));
  }

  /** Returns the host's x of a place. */
  public double x(long place) {
    return hostX(Places.x(place));
  }

  /** Returns the host's y of a place. */
  public double y(long place) {
    return hostY(Places.y(place));
  }

  /** Returns the host's z of a place. */
  public double z(long place) {
    return hostZ(Places.z(place));
  }

  /** Converts the host's x to the engine's. */
  public double cellsX(double x) {
    return (x - originX) / scale;
  }

  /** Converts the host's y to the engine's. */
  public double cellsY(double y) {
    return (y - originY) / scale;
  }

  /** Converts the host's z to the engine's. */
  public double cellsZ(double z) {
    return (z - originZ) / scale;
  }

  /** Converts the engine's x to the host's. */
  public double hostX(double x) {
    return originX + x * scale;
  }

  /** Converts the engine's y to the host's. */
  public double hostY(double y) {
    return originY + y * scale;
  }

  /** Converts the engine's z to the host's. */
  public double hostZ(double z) {
    return originZ + z * scale;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WorldFrame that
        && Double.compare(originX, that.originX) == 0
        && Double.compare(originY, that.originY) == 0
        && Double.compare(originZ, that.originZ) == 0
        && scale == that.scale;
  }

  @Override
  public int hashCode() {
    return Objects.hash(originX, originY, originZ, scale);
  }

  /** Says which of the host's points are in range. */
  @Override
  public String toString() {
    int across = Coordinates.WIDEST;
    int up = Coordinates.HIGHEST;
    return "the range from %s to %s"
        .formatted(
            describe(hostX(-across), hostY(-up), hostZ(-across)),
            describe(hostX(across), hostY(up), hostZ(across)));
  }

  private static String describe(double x, double y, double z) {
    return String.format(Locale.ROOT, "(%.1f, %.1f, %.1f)", x, y, z);
  }
}
