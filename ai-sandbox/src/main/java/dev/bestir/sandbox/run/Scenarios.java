package dev.bestir.sandbox.run;

import dev.bestir.engine.SnapshotException;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.dungeon.Dungeon;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.sandbox.village.Village;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The scenarios that {@code run} knows. A new one is added here, and nowhere else. */
final class Scenarios {
  /** How one scenario starts, and how it goes on from a save. */
  record Kind(
      String name, Function<Setup, Scenario> start, BiFunction<Setup, Saved, Scenario> restore) {
    /** Goes on from a save that was read from the file. */
    Scenario resume(Path file, SaveFile save, Setup setup) {
      try {
        return restore.apply(setup, save.saved());
      } catch (IllegalArgumentException | SnapshotException e) {
        throw new UnusableInputException(file + ": can't be loaded: " + e.getMessage());
      }
    }
  }

  private static final List<Kind> ALL =
      List.of(
          new Kind("dungeon", Dungeon::start, Dungeon::restore),
          new Kind("meadow", Meadow::small, Meadow::restore),
          new Kind(
              "village",
              setup -> setup.town() == null ? Village.start(setup) : TownScenario.start(setup),
              (setup, saved) ->
                  setup.town() == null && saved.own().length > 0
                      ? Village.restore(setup, saved)
                      : TownScenario.restore(setup, saved)),
          new Kind("zone", Meadow::zone, Meadow::restore));

  private Scenarios() {}

  static Kind named(String name) {
    return ALL.stream()
        .filter(kind -> kind.name().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(
            () ->
                new UnusableInputException(
                    "there is no scenario '%s'; choose from %s"
                        .formatted(
                            name, ALL.stream().map(Kind::name).collect(Collectors.joining(", ")))));
  }
}
