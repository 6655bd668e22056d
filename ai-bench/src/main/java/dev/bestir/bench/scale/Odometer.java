package dev.bestir.bench.scale;

import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import java.util.Arrays;

/** Measures how far creatures walk, from where a sample of their bodies is once a second. */
final class Odometer {
  private static final int MOST = 20_000;

  private final GridWorld world;
  private final int population;
  private final long[] entities;
  private final long[] places;
  private final Pose pose = new Pose();
  private double cells;
  private long readings;
  private long seconds = -1;

  Odometer(GridWorld world, long[] population) {
    this.world = world;
    this.population = population.length;
    int count = Math.min(MOST, population.length);
    entities = new long[count];
    Arrays.setAll(entities, i -> population[(int) ((long) i * population.length / count)]);
    places = new long[count];
    Arrays.fill(places, Key.NONE);
    read();
  }

  void read() {
    seconds++;
    for (int i = 0; i < entities.length; i++) {
      if (world.locate(entities[i], pose)) {
        long place = Places.of(pose.x(), 0, pose.z());
        if (places[i] != Key.NONE) {
          cells += Places.distance(places[i], place);
          readings++;
        }
        places[i] = place;
      }
    }
  }

  /** Returns how far the whole population has walked, going by the sample. */
  double cells() {
    return cells / (double) Math.max(1, readings) * population * (double) seconds;
  }
}
