package example.zones;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.cluster.MemberStatus;
import org.apache.pekko.cluster.typed.Cluster;
import org.apache.pekko.cluster.typed.Join;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This JVM and a second one form a cluster on loopback. Then the second is killed. */
class TwoNodesTest {
  /** Only a broken run waits this long. */
  private static final Duration PATIENCE = ofMinutes(2);

  @TempDir Path folder;
  private ActorSystem<Void> first;
  private Process second;

  @Test
  void theZonesOfAKilledNodeComeBackOnTheOtherWithEveryNpc() throws Exception {
    first = UnluckyNode.start("first", folder);
    Address address = Cluster.get(first).selfMember().address();
    Cluster.get(first).manager().tell(Join.create(address));
    // Of two nodes that come up together, either may count as the older.
    await()
        .atMost(PATIENCE)
        .until(() -> Cluster.get(first).selfMember().status().equals(MemberStatus.up()));
    second = startSecond(address);

    Census shared =
        countUntil(
            "half the zones move", census -> census.zonesOn("second").size() == Plain.ZONES / 2);
    awaitCrossingsAfter(shared);

    second.destroyForcibly().waitFor();

    Census moved =
        countUntil("all zones move", census -> census.zonesOn("first").size() == Plain.ZONES);
    awaitCrossingsAfter(moved);
  }

  @AfterEach
  void stopBoth() throws Exception {
    if (second != null) {
      second.destroyForcibly().waitFor();
    }
    if (first != null) {
      first.terminate();
      first.getWhenTerminated().toCompletableFuture().get(1, TimeUnit.MINUTES);
    }
  }

  /** Every count on the way must be right, too. */
  private Census countUntil(String what, Predicate<Census> done) {
    return await(what)
        .atMost(PATIENCE)
        .pollInterval(ofMillis(200))
        .until(this::count, census -> census.filter(done).isPresent())
        .orElseThrow();
  }

  private Optional<Census> count() {
    Optional<Census> census = Census.take(new FolderStore(folder));
    census.ifPresent(Census::assertEveryoneIsThereOnce);
    return census;
  }

  private void awaitCrossingsAfter(Census before) {
    Predicate<Census> busy =
        now ->
            IntStream.range(0, Plain.ZONES)
                .allMatch(zone -> now.received(zone) >= before.received(zone) + 3);
    countUntil("NPCs enter every zone", busy).assertMindsAreWhole(0);
  }

  private Process startSecond(Address seed) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xmx256m",
            "-cp",
            System.getProperty("java.class.path"),
            UnluckyNode.class.getName(),
            "second",
            folder.toString(),
            seed.toString())
        .redirectErrorStream(true)
        .redirectOutput(Path.of("target", "second-node.log").toFile())
        .start();
  }
}
