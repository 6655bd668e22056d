package example.zones;

import static java.time.Duration.ofSeconds;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import example.zones.Message.Post;
import example.zones.Message.Wake;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.actor.CoordinatedShutdown.Reason;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.DispatcherSelector;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.cluster.sharding.typed.javadsl.ClusterSharding;
import org.apache.pekko.cluster.sharding.typed.javadsl.Entity;
import org.apache.pekko.cluster.sharding.typed.javadsl.EntityTypeKey;

/** One machine of the world. Cluster Sharding decides which zones it runs. */
public final class Node {
  private static final EntityTypeKey<Message> ZONE = EntityTypeKey.create(Message.class, "Zone");

  private Node() {}

  /** Takes the node's name and the shared folder. Pekko's own properties set the addresses. */
  public static void main(String[] args) {
    if (args.length != 2 || !Files.isDirectory(Path.of(args[1]))) {
      System.err.println("Give the node's name, and a folder that all nodes share");
      System.exit(2);
    }
    run(args[0], Path.of(args[1]), post -> post);
  }

  /**
   * Runs a node until it stops. Unless it was asked to, it exits with 1, so that it is restarted.
   */
  static void run(String name, Path folder, UnaryOperator<Post> network) {
    ActorSystem<Void> system = start(name, ConfigFactory.load(), new FolderStore(folder), network);
    CoordinatedShutdown shutdown = CoordinatedShutdown.get(system);
    system.getWhenTerminated().toCompletableFuture().join();

    Reason reason = shutdown.getShutdownReason().orElse(CoordinatedShutdown.unknownReason());
    if (!reason.equals(CoordinatedShutdown.jvmExitReason())
        && !reason.equals(CoordinatedShutdown.clusterLeavingReason())) {
      System.err.println("Node " + name + " was stopped: " + reason.getClass().getSimpleName());
      System.exit(1);
    }
  }

  /** Starts a node. Its zones send through {@code network}, so that a test can make that worse. */
  static ActorSystem<Void> start(
      String name, Config config, Snapshot.Store store, UnaryOperator<Post> network) {
    ActorSystem<Void> system = ActorSystem.create(Behaviors.empty(), "world", config);
    ClusterSharding sharding = ClusterSharding.get(system);
    Post post = (zone, message) -> sharding.entityRefFor(ZONE, String.valueOf(zone)).tell(message);
    sharding.init(
        Entity.of(
                ZONE,
                entity ->
                    ZoneActor.create(
                        () -> new Zone(Integer.parseInt(entity.getEntityId()), store),
                        name,
                        network.apply(post)))
            .withEntityProps(DispatcherSelector.fromConfig("zone-dispatcher")));

    // Sharding starts an entity when it is written to, so this also revives a dead node's zones.
    Runnable wakeAll = () -> IntStream.range(0, Plain.ZONES).forEach(z -> post.send(z, new Wake()));
    system
        .scheduler()
        .scheduleWithFixedDelay(Duration.ZERO, ofSeconds(1), wakeAll, system.executionContext());
    return system;
  }
}
