package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.DRIVEN_TO;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.DriveDef;
import dev.bestir.fact.internal.Raw;

/**
 * Integrates drives. That happens on their cadence, and also just before anything changes that a
 * rate depends on, so that each stretch of time is counted at its own rate in every tier.
 */
final class Drives {
  private Drives() {}

  static void start(Mind mind) {
    for (Archetype.Drive drive : mind.archetype.drives) {
      start(mind, drive);
    }
  }

  static void start(Mind mind, Archetype.Drive drive) {
    DriveDef definition = drive.definition();
    if (!Double.isNaN(definition.lowestStart)) {
      set(
          mind,
          drive,
          definition.lowestStart
              + mind.random() * (definition.highestStart - definition.lowestStart));
    }
  }

  static void integrate(Mind mind, long until) {
    long from = DRIVEN_TO.orElse(mind.words, until);
    if (until <= from || mind.isStill()) {
      return;
    }
    DRIVEN_TO.set(mind.words, until);
    double seconds = (double) (until - from) / 1000;
    Action action = mind.running();
    DriveDef.Rate[] rates = action == null ? mind.archetype.idleRates : action.rates;
    for (int i = 0; i < rates.length; i++) {
      Archetype.Drive drive = mind.archetype.drives[i];
      long raw = requireNonNull(drive.fact().slot).get(mind.words);
      if (raw == Raw.UNKNOWN || Shelf.holdsFaulty(mind, drive.symbol())) {
        continue;
      }
      try {
        set(mind, drive, Raw.toReal(raw) + rates[i].of(mind) * seconds);
      } catch (Throwable fault) {
        mind.realm().faults.shelve(mind, drive.symbol(), drive.where(), fault);
      }
    }
  }

  private static void set(Mind mind, Archetype.Drive drive, double value) {
    FactSlot fact = drive.fact();
    long raw = fact.key.clamp(Raw.ofReal(value));
    if (!mind.storeQuietly(fact.key, raw)) {
      Blackboard.store(mind, fact, raw);
    }
  }
}
