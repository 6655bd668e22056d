package dev.bestir.bench.scale;

import java.io.IOException;
import java.util.Locale;

/** The parts of the command, in the order of the page. Each can be run alone. */
enum Section {
  GROWTH("Growth"),
  PEERS("Beside gdx-ai"),
  TREE("One tree"),
  SLEEPERS("Sleeping crowds"),
  WARMUP("Warming up"),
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

  SectionFindings measure(TrialRunner runner) throws IOException {
    return switch (this) {
      case GROWTH -> GrowthSection.measure(runner);
      case PEERS -> PeersSection.measure(runner);
      case TREE -> JmhSections.tree(runner);
      case SLEEPERS -> SleepersSection.measure(runner);
      case WARMUP -> WarmUpSection.measure(runner);
      case BADDAYS -> BadDaysSection.measure(runner);
      case PROMOTION -> PromotionSection.measure(runner);
      case THREADS -> ThreadsSection.measure(runner);
      case CREATURES ->
          FootprintSection.measure(runner, FootprintSection.ZONE, "creature", 10_000, 600);
      case VILLAGERS -> FootprintSection.measure(runner, "village", "villager", 1_000, 2_048);
      case TOWNSFOLK -> JmhSections.villagers(runner);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
