package dev.bestir.engine.internal;

import dev.bestir.domain.internal.SenseDef;

/** Runs an agent's senses. One that throws is shelved, and the others go on. */
final class Sensing {
  private final Realm realm;

  Sensing(Realm realm) {
    this.realm = realm;
  }

  void runDue(Mind mind, boolean woken, boolean first) {
    Schedule schedule = realm.schedule;
    for (Archetype.Sense sense : mind.archetype.senses) {
      boolean perception = sense.intervalMillis() == SenseDef.WITH_PERCEPTION;
      long cadence = perception ? realm.tuning.perceiveMillis() : sense.intervalMillis();
      long dueAt = schedule.next(mind, cadence);
      if (dueAt <= realm.now) {
        long interval = cadence * mind.stretch();
        run(
            mind,
            sense,
            realm.now - dueAt < interval
                ? interval
                : ((realm.now - dueAt) / interval + 1) * interval);
      } else if (first || (woken && perception)) {
        run(mind, sense, 0);
      }
    }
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
