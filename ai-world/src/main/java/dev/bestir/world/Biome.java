package dev.bestir.world;

/**
 * A kind of land. Hosts add their own, as constants.
 *
 * @param name up to 100 characters
 * @param vegetation how much grows there, from 0 to 1
 */
public record Biome(String name, double vegetation) {
  /** Nothing grows. */
  public static final Biome BARREN = new Biome("barren", 0);

  /** The best pasture. */
  public static final Biome GRASSLAND = new Biome("grassland", 1);

  /** Middling pasture. */
  public static final Biome FOREST = new Biome("forest", 0.5);

  /** Refuses a name that is too long, or vegetation out of range. */
  public Biome {
    if (name.length() > 100 || !(vegetation >= 0 && vegetation <= 1)) {
      throw new IllegalArgumentException(
          "A biome has a name of up to 100 characters and vegetation from 0 to 1");
    }
  }
}
