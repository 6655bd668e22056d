package example.wolves;

import static dev.bestir.creatures.Creatures.PACK;
import static dev.bestir.creatures.Creatures.TARGET;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.succeed;
import static dev.bestir.tree.Trees.test;

import dev.bestir.creatures.Creatures;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/**
 * Makes a pack come at its prey from three sides. It amends one action, for the archetypes that
 * list this domain; the creatures' own goals, senses and plans do the rest.
 */
public final class Flanking implements Domain {
  private static final double RADIUS = 4;
  private static final double PACE = 2;

  /** A flanker goes round the prey in two of these turns, so that it keeps out of reach. */
  private static final double TURN = Math.toRadians(60);

  @Override
  public void declare(Vocabulary words) {
    words.uses(new Creatures());
    Tree turn = Walk.to(Flanking::furtherRound).within(0.3).atPace(PACE).tree();
    Tree goRound = sequence(test("has a flank to take", Flanking::shouldFlank), turn, turn);
    // Where a wall is in the way, or the prey is at hand, a wolf goes straight in.
    words.amendAction(
        "creatures:approachTarget",
        approach -> approach.wraps(chase -> sequence(succeed(goRound), chase)));
  }

  private static boolean shouldFlank(Context wolf) {
    return side(wolf) != 0 && Places.distance(WorldDomain.here(wolf), prey(wolf)) > RADIUS;
  }

  /** Returns 0 for straight in, and 1 or -1 for either flank, by the wolf's place in its pack. */
  private static int side(Context wolf) {
    return (Math.max(0, wolf.memberIndex(PACK)) + 1) % 3 - 1;
  }

  private static long furtherRound(Context wolf) {
    long prey = prey(wolf);
    long here = WorldDomain.here(wolf);
    double bearing =
        StrictMath.atan2(Places.z(here) - Places.z(prey), Places.x(here) - Places.x(prey))
            + side(wolf) * TURN;
    return Spots.beside(
        wolf, prey, RADIUS * StrictMath.cos(bearing), RADIUS * StrictMath.sin(bearing));
  }

  private static long prey(Context wolf) {
    return Noticing.lastSensed(wolf, wolf.get(TARGET));
  }
}
