package dev.bestir.world;

import dev.bestir.tree.Service;

/** The port of a host whose land differs from place to place. Without it all is grassland. */
@FunctionalInterface
public interface Biomes {
  /** The key of this port. */
  Service<Biomes> SERVICE = Service.of(Biomes.class);

  /** Returns the biome at any point. Called during ticks, so it should return constants. */
  Biome biomeAt(double x, double y, double z);
}
