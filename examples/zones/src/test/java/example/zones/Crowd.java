package example.zones;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Travellers who carry diaries, and have all just stepped from zone 0 into zone 1, where they stay.
 *
 * @param diaryBytes by entity
 */
record Crowd(List<Integer> diaryBytes) implements Domain {
  static final int FIRST_ENTITY = 1000;

  private static final int VOLUME_BYTES = 50_000;
  private static final List<Cell.OfText> VOLUMES =
      IntStream.range(0, 16).mapToObj(i -> Cell.ofText("volume_" + i).perAgent()).toList();

  @Override
  public void declare(Vocabulary words) {
    words.uses(new Travellers());
    words.appliesToEveryArchetype();
    words.cells(VOLUMES.toArray(Cell[]::new));
    words.onAttach(this::writeDiary);
  }

  /** Stores the two zones as they are before the crossing. */
  void storeIn(Snapshot.Store store) {
    Plain plain = new Plain();
    Engine engine = Zone.newEngine(this, plain, 0);
    store.append(1, new Snapshot(1, "test", engine.save(), List.of(), Map.of()));
    for (long entity : entities()) {
      plain.put(new Plain.Body(entity, Plain.ZONE_WIDTH + 1, 1, 1, 0));
      engine.attach(entity, "traveller").setState(Agent.State.SUSPENDED);
    }
    store.append(0, new Snapshot(1, "test", engine.save(), plain.all(), Map.of()));
  }

  /** Returns whether everyone has arrived, and zone 0 has its receipts. */
  boolean hasCrossed(Snapshot.Store store) {
    return store.latest(1).orElseThrow().bodies().size() == diaryBytes.size()
        && store.latest(0).orElseThrow().borders().get(1).waiting().isEmpty();
  }

  void assertArrivedWhole(Snapshot.Store store) {
    Snapshot zone = store.latest(1).orElseThrow();
    Plain plain = new Plain();
    zone.bodies().forEach(plain::put);
    Engine engine = Zone.newEngine(this, plain, 0);
    engine.load(zone.minds());

    assertEquals(List.of(), store.latest(0).orElseThrow().bodies());
    assertEquals(entities(), zone.bodies().stream().map(Plain.Body::entity).toList());
    for (long entity : entities()) {
      int diary = diaryBytes.get((int) entity - FIRST_ENTITY);
      assertTrue(engine.agent(entity).export().length > diary, entity + " lost its diary");
    }
  }

  private List<Long> entities() {
    return LongStream.range(FIRST_ENTITY, FIRST_ENTITY + diaryBytes.size()).boxed().toList();
  }

  private void writeDiary(Context agent) {
    Random random = new Random(agent.entity());
    int left = diaryBytes.get((int) agent.entity() - FIRST_ENTITY);
    for (int volume = 0; left > 0; volume++, left -= VOLUME_BYTES) {
      int[] letters = random.ints(Math.min(left, VOLUME_BYTES), 'a', 'z').toArray();
      VOLUMES.get(volume).set(agent, new String(letters, 0, letters.length));
    }
  }
}
