package starship;

import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.waitFor;
import static dev.bestir.tree.Trees.waitUntil;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Status;

/** Crew mend the hull, and drop everything for a red alert. */
public final class Repairs implements Domain {
  static final BoolKey BREACHED = Key.ofBool("breached");
  static final BoolKey HAS_TORCH = Key.ofBool("has_torch").initially(false);
  static final BoolKey RED_ALERT = Key.ofBool("red_alert").initially(false).sharedByZone().urgent();

  @Override
  public void declare(Vocabulary words) {
    words.needs(Ship.SERVICE);
    words.hostWrites(RED_ALERT);
    words.sense("gauges", Repairs::readGauges).writes(BREACHED);

    words.goal("MendHull").wants(BREACHED.isFalse()).priority(40);
    words.action("fetchTorch").effect(HAS_TORCH.set(true)).runs(waitFor(ofSeconds(4)));
    words
        .action("weld")
        .requires(HAS_TORCH.isTrue())
        .effect(BREACHED.set(false))
        .runs(leaf("weld", Repairs::weld));

    words
        .goal("ManStations")
        .rank(Rank.EMERGENCY)
        .availableWhen(RED_ALERT.isTrue())
        .runs(waitUntil(RED_ALERT.isFalse()));
  }

  private static void readGauges(Context crew) {
    crew.set(BREACHED, crew.service(Ship.SERVICE).hull() < 100);
  }

  private static Status weld(Context crew) {
    Ship ship = crew.service(Ship.SERVICE);
    ship.changeHull(0.5 * crew.elapsedMillis() / 1000);
    crew.reportProgress();
    return ship.hull() < 100 ? Status.RUNNING : Status.SUCCESS;
  }
}
