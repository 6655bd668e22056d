package example.zones;

import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/** NPCs that walk all over the world. Nothing here knows of zones. */
final class Travellers implements Domain {
  static final IntKey TRIPS_BEGUN = Key.ofInt("trips_begun").initially(0);
  static final IntKey TRIPS_FINISHED = Key.ofInt("trips_finished").initially(0);

  @Override
  public void declare(Vocabulary words) {
    words.uses(new WorldDomain());
    words.beliefs(TRIPS_BEGUN, TRIPS_FINISHED);
    words
        .goal("Travel")
        .runs(
            sequence(
                count(TRIPS_BEGUN), Walk.to(Travellers::anywhere).tree(), count(TRIPS_FINISHED)));
  }

  private static Tree count(IntKey trips) {
    return run("count", agent -> agent.set(trips, agent.get(trips) + 1));
  }

  private static long anywhere(Context agent) {
    return Places.of(agent.random() * Plain.LENGTH, 0, agent.random() * Plain.ZONE_WIDTH);
  }
}
