package dev.bestir.world.route;

import org.jspecify.annotations.Nullable;

/**
 * The box that a body fills, in cells. It is square from above, doesn't turn, and has the body's
 * position in the middle of its base. Immutable, and compared by value.
 */
public final class Hitbox {
  /** A body that the host never stops, and that may brush a wall. It takes the profile's size. */
  public static final Hitbox POINT = new Hitbox(0, 0);

  private final double width;
  private final double height;

  private Hitbox(double width, double height) {
    this.width = width;
    this.height = height;
  }

  /**
   * Returns a box.
   *
   * @throws IllegalArgumentException unless the width is from 0.01 to 8, and the height to 16
   */
  public static Hitbox of(double width, double height) {
    if (!(width >= 0.01 && width <= 8 && height >= 0.01 && height <= 16)) {
      throw new IllegalArgumentException(
          "A hitbox is 0.01 to 8 wide and 0.01 to 16 high, not " + width + " by " + height);
    }
    return new Hitbox(width, height);
  }

  /** Returns the side of its base. */
  public double width() {
    return width;
  }

  /** Returns its height. */
  public double height() {
    return height;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hitbox that && width == that.width && height == that.height;
  }

  @Override
  public int hashCode() {
    return 31 * Double.hashCode(width) + Double.hashCode(height);
  }

  @Override
  public String toString() {
    return width + " by " + height;
  }
}
