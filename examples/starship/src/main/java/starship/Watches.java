package starship;

import static dev.bestir.tree.Trees.waitUntil;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Curve;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.plan.Candidates;
import dev.bestir.tree.Context;

/** Crew get tired, and take turns in the bunks. */
public final class Watches implements Domain {
  static final RealKey FATIGUE = Key.ofReal("fatigue").between(0, 100).initially(0);
  static final RealKey TIRED_AT = Key.ofReal("tired_at").between(20, 100).initially(70);
  static final IntKey BUNK = Key.ofInt("bunk");
  static final Claim BUNKS = Claim.of("bunk");
  static final Posture ASLEEP = Posture.of("asleep");

  @Override
  public void declare(Vocabulary words) {
    words.drive(FATIGUE).rate(0.5).rateWhile(ASLEEP, -3).startsBetween(0, 60);
    words.setting("tired_at", TIRED_AT, "The fatigue at which it goes to rest.");
    words
        .goal("Rest")
        .startsWhen(FATIGUE.atLeast(TIRED_AT))
        .wants(FATIGUE.atMost(10))
        .priority(80)
        .consider(FATIGUE, Curve.linear(0, 100).withFloor(0.5));
    words
        .action("sleep")
        .forEach(BUNK, Watches::offerBunks)
        .claims(BUNKS, BUNK)
        .effect(FATIGUE.set(10))
        .posture(ASLEEP)
        .runs(waitUntil(FATIGUE.atMost(10)));
  }

  private static void offerBunks(Context crew, Candidates bunks) {
    bunks.offer(1, 0);
    bunks.offer(2, 5); // beside the engines, so second choice
  }
}
