package example.zones;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.util.Collections.nCopies;
import static org.awaitility.Awaitility.await;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import example.zones.Message.Post;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.typed.javadsl.Adapter;
import org.apache.pekko.cluster.Cluster;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two zones in two actor systems, so that every message goes through Pekko's remoting. */
class FrameSizeTest {
  /** Without a cluster, which would choose for itself where each zone runs. */
  private static final Config CONFIG =
      ConfigFactory.parseMap(
              Map.of(
                  "pekko.remote.artery.canonical.port",
                  0,
                  "pekko.cluster.seed-nodes",
                  List.of(),
                  "pekko.cluster.jmx.enabled",
                  false))
          .withFallback(ConfigFactory.load());

  @TempDir Path folder;
  private final List<ActorSystem> nodes =
      List.of(ActorSystem.create("world", CONFIG), ActorSystem.create("world", CONFIG));

  @Test
  void manyLargeNpcsOneLargerThanAFrameAndThousandsOfSmallOnesAllCross() {
    Crowd crowd =
        new Crowd(
            Stream.of(nCopies(32, 22_000), List.of(600_000), nCopies(3_000, 0))
                .flatMap(List::stream)
                .toList());
    Snapshot.Store store = new FolderStore(folder);
    crowd.storeIn(store);

    start(0, store, crowd);
    start(1, store, crowd);

    await().atMost(ofMinutes(2)).pollInterval(ofMillis(200)).until(() -> crowd.hasCrossed(store));
    crowd.assertArrivedWhole(store);
  }

  @AfterEach
  void stopBoth() throws Exception {
    for (ActorSystem node : nodes) {
      node.terminate();
      node.getWhenTerminated().toCompletableFuture().get(1, TimeUnit.MINUTES);
    }
  }

  private void start(int zone, Snapshot.Store store, Crowd crowd) {
    ActorSystem node = nodes.get(zone);
    Post post =
        (to, message) ->
            node.actorSelection(Cluster.get(nodes.get(to)).selfAddress() + "/user/zone")
                .tell(message, ActorRef.noSender());
    Adapter.spawn(node, ZoneActor.create(() -> new Zone(zone, store, crowd), "node", post), "zone");
  }
}
