package dev.bestir.world;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A kind of land. Hosts add their own, as constants. Immutable, and compared by value. */
public final class Biome {
  /** Nothing grows. */
  public static final Biome BARREN = of("barren", 0);

  /** The best pasture. */
  public static final Biome GRASSLAND = of("grassland", 1);

  /** Middling pasture. */
  public static final Biome FOREST = of("forest", 0.5);

  private final String name;
  private final double vegetation;

  private Biome(String name, double vegetation) {
    this.name = name;
    this.vegetation = vegetation;
  }

  /**
   * Returns a kind of land.
   *
   * @throws IllegalArgumentException if the name is over 100 characters, or the vegetation isn't
   *     from 0 to 1
   */
  public static Biome of(String name, double vegetation) {
    if (name.length() > 100 || !(vegetation >= 0 && vegetation <= 1)) {
      throw new IllegalArgumentException(
          "A biome has a name of up to 100 characters and vegetation from 0 to 1");
    }
    return new Biome(name, vegetation);
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns how much grows there, from 0 to 1. */
  public double vegetation() {
    return vegetation;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Biome that
        && name.equals(that.name)
        && Double.compare(vegetation, that.vegetation) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, vegetation);
  }

  @Override
  public String toString() {
    return name;
  }
}
