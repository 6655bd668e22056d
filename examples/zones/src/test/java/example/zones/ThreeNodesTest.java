package example.zones;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three JVMs on loopback, with the example's own configuration on free ports. */
class ThreeNodesTest {
  /** Only a broken run waits this long. */
  private static final Duration PATIENCE = ofMinutes(2);

  @TempDir Path folder;
  private final List<Process> nodes = new ArrayList<>();

  @Test
  void twoOutliveTheOldestAndOneThatIsDownedExitsWithAFailure() throws Exception {
    // The founder is the oldest, so it coordinates the shards. Its address makes it the leader too.
    List<Integer> ports = freePortsInOrder();
    Process oldest = start("oldest", ports.get(0), ports.get(0));
    Process lower = start("lower", ports.get(1), ports.get(0));
    Process higher = start("higher", ports.get(2), ports.get(0));
    awaitCrossingsAfter(
        countUntil(
            "every node has a zone",
            census ->
                Stream.of("oldest", "lower", "higher")
                    .noneMatch(node -> census.zonesOn(node).isEmpty())));

    oldest.destroyForcibly().waitFor();

    awaitCrossingsAfter(countUntil("its zones move", census -> census.zonesOn("oldest").isEmpty()));
    assertTrue(lower.isAlive() && higher.isAlive(), "both survivors carry on");

    // Two have no majority, and the tie goes to the lower address, even if that node is dead.
    lower.destroyForcibly().waitFor();

    assertTrue(higher.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS), "the last node stops");
    assertEquals(1, higher.exitValue());
    assertTrue(Files.readString(log("higher")).contains("was stopped: ClusterDowningReason"));
    count().orElseThrow().assertMindsAreWhole(0);
  }

  @AfterEach
  void stopAll() throws InterruptedException {
    for (Process node : nodes) {
      node.destroyForcibly().waitFor();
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

  private Process start(String name, int port, int seedPort) throws IOException {
    Process node =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx256m",
                "-Dpekko.remote.artery.canonical.port=" + port,
                "-Dpekko.cluster.seed-nodes.0=pekko://world@127.0.0.1:" + seedPort,
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=info",
                "-cp",
                System.getProperty("java.class.path"),
                UnluckyNode.class.getName(),
                name,
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(log(name).toFile())
            .start();
    nodes.add(node);
    return node;
  }

  private static Path log(String node) {
    return Path.of("target", node + "-node.log");
  }

  private static List<Integer> freePortsInOrder() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket a = new ServerSocket(0, 1, loopback);
        ServerSocket b = new ServerSocket(0, 1, loopback);
        ServerSocket c = new ServerSocket(0, 1, loopback)) {
      return Stream.of(a, b, c).map(ServerSocket::getLocalPort).sorted().toList();
    }
  }
}
