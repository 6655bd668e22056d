package example.zones;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bestir.engine.Engine;
import dev.bestir.fact.Facts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Counts the NPCs in the zones' stored snapshots: those in an engine, and those that one zone has
 * sent and the other has not yet taken in.
 */
record Census(List<Snapshot> zones) {
  /** Returns nothing before every zone is stored, or if an NPC crossed between two reads. */
  static Optional<Census> take(Snapshot.Store store) {
    List<Snapshot> zones = read(store);
    return zones.size() == Plain.ZONES && versions(zones).equals(versions(read(store)))
        ? Optional.of(new Census(zones))
        : Optional.empty();
  }

  long received(int zone) {
    return zones.get(zone).borders().values().stream().mapToLong(Border::received).sum();
  }

  List<Integer> zonesOn(String node) {
    return IntStream.range(0, Plain.ZONES)
        .filter(zone -> zones.get(zone).node().equals(node))
        .boxed()
        .toList();
  }

  void assertEveryoneIsThereOnce() {
    List<Long> found = new ArrayList<>();
    for (int zone = 0; zone < Plain.ZONES; zone++) {
      zones.get(zone).bodies().forEach(body -> found.add(body.entity()));
      for (int other = 0; other < Plain.ZONES; other++) {
        Border sender = border(zone, other);
        sender.waiting().stream()
            .skip(border(other, zone).received() - sender.confirmed())
            .flatMap(transfer -> transfer.bodies().stream())
            .forEach(body -> found.add(body.entity()));
      }
    }
    Collections.sort(found);
    assertEquals(LongStream.range(0, (long) Plain.ZONES * Zone.FOUNDERS).boxed().toList(), found);
  }

  /** Checks that each body has its mind, whose walk no border or restart has cut short. */
  void assertMindsAreWhole(int leastTrips) {
    for (Snapshot zone : zones) {
      Plain plain = new Plain();
      zone.bodies().forEach(plain::put);
      Engine engine = Zone.newEngine(new Travellers(), plain, 0);
      engine.load(zone.minds());
      List<Long> minds = new ArrayList<>();
      engine.forEachAgent(minds::add);
      Collections.sort(minds);
      assertEquals(zone.bodies().stream().map(Plain.Body::entity).toList(), minds);
      for (long entity : minds) {
        Facts facts = engine.agent(entity).facts();
        int finished = facts.get(Travellers.TRIPS_FINISHED);
        assertTrue(finished >= leastTrips, entity + " finished only " + finished + " trips");
        assertTrue(facts.get(Travellers.TRIPS_BEGUN) - finished <= 1, entity + " gave a trip up");
      }
    }
  }

  private Border border(int zone, int other) {
    return zones.get(zone).borders().getOrDefault(other, Border.UNCROSSED);
  }

  private static List<Snapshot> read(Snapshot.Store store) {
    return IntStream.range(0, Plain.ZONES)
        .mapToObj(store::latest)
        .flatMap(Optional::stream)
        .toList();
  }

  private static List<Long> versions(List<Snapshot> zones) {
    return zones.stream().map(Snapshot::version).toList();
  }
}
