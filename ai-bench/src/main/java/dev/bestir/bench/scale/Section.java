package dev.bestir.bench.scale;

import java.io.IOException;
import java.util.Locale;

/** The parts of the command, in the order of the page. Each can be run alone. */
enum Section {
  GROWTH("Growth"),
  PEERS("Beside gdx-ai"),
  TREE("One tree"),
  SLEEPERS("Sleeping crowds"),
  BADDAYS("Bad days"),
  PROMOTION("Promotion"),
  THREADS("Threads"),
  CREATURES("A creature's footprint"),
  VILLAGERS("A villager's footprint"),
  TOWNSFOLK("A villager's time");

  final String title;

  Section(String title) {
    this.title = title;
  }

  Findings measure(Lab lab) throws IOException {
    return switch (this) {
      case GROWTH -> Growth.measure(lab);
      case PEERS -> Peers.measure(lab);
      case TREE -> Micro.tree(lab);
      case SLEEPERS -> Sleepers.measure(lab);
      case BADDAYS -> BadDays.measure(lab);
      case PROMOTION -> Promotion.measure(lab);
      case THREADS -> Threads.measure(lab);
      case CREATURES -> Footprint.measure(lab, Footprint.ZONE, "creature", 10_000, 600);
      case VILLAGERS -> Footprint.measure(lab, "village", "villager", 1_000, 2_048);
      case TOWNSFOLK -> Micro.villagers(lab);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
