package example.zones;

import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import example.zones.Message.Arrivals;
import example.zones.Message.Fragment;
import example.zones.Message.Post;
import example.zones.Message.Receipt;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The zones without a cluster, where a seed decides every mishap. */
class CrossingTest {
  private static final Post NOWHERE = (zone, message) -> {};

  private record Letter(int zone, Message message) {}

  private record MemoryStore(Map<Integer, Snapshot> zones) implements Snapshot.Store {
    @Override
    public Optional<Snapshot> latest(int zone) {
      return Optional.ofNullable(zones.get(zone));
    }

    @Override
    public void append(int zone, Snapshot snapshot) {
      zones.put(zone, snapshot);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void nobodyIsLostOrDoubledWhenMessagesAreLostRepeatedAndLateAndZonesCrash(long seed) {
    Random random = new Random(seed);
    Snapshot.Store store = new MemoryStore(new HashMap<>());
    List<Letter> underWay = new ArrayList<>();
    Post post = (zone, message) -> underWay.add(new Letter(zone, message));
    Zone[] zones = new Zone[Plain.ZONES];
    for (int id = 0; id < zones.length; id++) {
      zones[id] = new Zone(id, store);
      zones[id].commit("here", post);
    }

    for (int step = 0; step < 1_000; step++) {
      int id = random.nextInt(zones.length);
      zones[id].tick(ofMillis(400));
      if (random.nextInt(25) == 0) {
        zones[id] = new Zone(id, store);
      } else if (random.nextBoolean()) {
        zones[id].commit("here", post);
        Census.take(store).orElseThrow().assertEveryoneIsThereOnce();
      }
      deliverSome(underWay, zones, random);
    }

    Census census = Census.take(store).orElseThrow();
    census.assertMindsAreWhole(2);
    for (int id = 0; id < zones.length; id++) {
      assertTrue(census.received(id) > 30, "few crossed into zone " + id);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void npcsLargerThanAMessageCrossThroughTheSameMishapsAndSoDoThoseBehindThem(long seed) {
    Random random = new Random(seed);
    Crowd crowd = new Crowd(List.of(600_000, 600_000, 0, 200_000, 300_000, 22_000, 0));
    Snapshot.Store store = new MemoryStore(new HashMap<>());
    crowd.storeIn(store);
    List<Letter> underWay = new ArrayList<>();
    Zone[] zones = {new Zone(0, store, crowd), new Zone(1, store, crowd)};

    for (int step = 0; !crowd.hasCrossed(store); step++) {
      assertTrue(step < 1_000, "the border is jammed");
      int id = random.nextInt(zones.length);
      if (random.nextInt(10) == 0) {
        zones[id] = new Zone(id, store, crowd);
      } else {
        zones[id].commit("here", (zone, message) -> underWay.add(new Letter(zone, message)));
      }
      deliverSome(underWay, zones, random);
    }

    crowd.assertArrivedWhole(store);
  }

  /** Their outboxes hold single exports, some of which the neighbour has already taken in. */
  @Test
  void zonesStoredByTheFirstReleaseCarryOn(@TempDir Path folder) throws IOException {
    Snapshot.Store store = new FolderStore(folder);
    Zone[] zones = new Zone[Plain.ZONES];
    for (int id = 0; id < zones.length; id++) {
      try (InputStream stored = getClass().getResourceAsStream("/first-release/" + id + ".zone")) {
        Files.copy(stored, folder.resolve(id + ".zone"));
      }
      zones[id] = new Zone(id, store);
    }
    Census before = Census.take(store).orElseThrow();
    before.assertEveryoneIsThereOnce();

    // Each outbox is stored and read again before any of it is delivered.
    for (int id = 0; id < zones.length; id++) {
      zones[id].commit("here", NOWHERE);
      zones[id] = new Zone(id, store);
    }
    for (int round = 0; round < 20; round++) {
      for (Zone zone : zones) {
        zone.tick(ofMillis(250));
        zone.commit("here", (to, message) -> deliver(message, zones[to]));
        Census.take(store).orElseThrow().assertEveryoneIsThereOnce();
      }
    }

    Census after = Census.take(store).orElseThrow();
    after.assertMindsAreWhole(0);
    for (int id = 0; id < zones.length; id++) {
      assertTrue(after.received(id) >= before.received(id) + 3, "few crossed into zone " + id);
    }
  }

  @Test
  void aSnapshotMayBeFarLargerThanAFrame(@TempDir Path folder) {
    Snapshot.Store store = new FolderStore(folder);
    byte[] minds = new byte[25_000_000]; // Also more than Jackson allows in a string.

    store.append(0, new Snapshot(1, "here", minds, List.of(), Map.of()));

    assertEquals(minds.length, store.latest(0).orElseThrow().minds().length);
  }

  @Test
  void aNodeThatWasGivenUpForDeadCanNeitherWriteNorSpeak(@TempDir Path folder) {
    Snapshot.Store store = new FolderStore(folder);
    Zone old = new Zone(1, store);
    old.commit("old", NOWHERE);
    new Zone(1, store).commit("new", NOWHERE);
    for (int i = 0; i < 100; i++) {
      old.tick(ofMillis(100));
    }

    List<Message> said = new ArrayList<>();
    assertThrows(IllegalStateException.class, () -> old.commit("old", (to, it) -> said.add(it)));

    assertEquals(List.of(), said);
    assertEquals("new", store.latest(1).orElseThrow().node());
  }

  /** Picks letters in any order, loses a quarter of them, and keeps a quarter to come again. */
  private static void deliverSome(List<Letter> underWay, Zone[] zones, Random random) {
    while (random.nextInt(8) < underWay.size()) {
      Letter letter = underWay.remove(random.nextInt(underWay.size()));
      if (random.nextInt(4) > 0) {
        deliver(letter.message(), zones[letter.zone()]);
      }
      if (random.nextInt(4) == 0) {
        underWay.add(letter);
      }
    }
  }

  private static void deliver(Message message, Zone zone) {
    if (message instanceof Arrivals arrivals) {
      zone.receive(arrivals);
    } else if (message instanceof Fragment fragment) {
      zone.receive(fragment);
    } else {
      zone.receive((Receipt) message);
    }
  }
}
