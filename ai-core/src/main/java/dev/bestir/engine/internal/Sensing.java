package dev.bestir.engine.internal;

import dev.bestir.domain.internal.SenseDef;

/** Runs an agent's senses. One that throws is shelved, and the others go on. */
final class Sensing {
  private final Realm realm;

  Sensing(Realm realm) {
    this.realm = realm;
  }

  void runDue(Mind mind, boolean woken, boolean first) {
    long perceived = timeDue(mind, realm.tuning.perceiveMillis());
    for (Archetype.Sense sense : mind.archetype.senses) {
      boolean perception = sense.intervalMillis() == SenseDef.WITH_PERCEPTION;
      long elapsed = perception ? perceived : timeDue(mind, sense.intervalMillis());
      if (elapsed > 0 || first || (woken && perception)) {
        run(mind, sense, elapsed);
      }
    }
  }

  /** Returns the length of the cadence's intervals that have ended since the agent's last turn. */
  private long timeDue(Mind mind, long cadence) {
    long late = realm.now - realm.beats.next(mind, cadence);
    long interval = cadence * mind.stretch();
    return late < 0 ? 0 : late < interval ? interval : (late / interval + 1) * interval;
  }

  /** Runs senses out of turn, which gives them no time. */
  void run(Mind mind, Archetype.Sense[] senses) {
    for (Archetype.Sense sense : senses) {
      run(mind, sense, 0);
    }
  }

  private void run(Mind mind, Archetype.Sense sense, long elapsed) {
    if (mind.isStill() || Shelf.holdsFaulty(mind, sense.symbol())) {
      return;
    }
    int before = realm.writing;
    realm.writing = sense.symbol();
    realm.elapsed = elapsed;
    try {
      sense.code().accept(mind);
    } catch (Throwable fault) {
      realm.faults.shelve(mind, sense.symbol(), sense.where(), fault);
    }
    realm.writing = before;
  }
}
