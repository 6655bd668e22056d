package example.zones;

import com.typesafe.config.ConfigFactory;
import example.zones.Message.Post;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.pekko.actor.AddressFromURIString;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.cluster.typed.Cluster;
import org.apache.pekko.cluster.typed.JoinSeedNodes;

/** A node whose zones lose a quarter of what they send, and send a quarter twice. */
public final class UnluckyNode {
  private UnluckyNode() {}

  /** Takes a name, a folder and the address to join. Ends when its parent closes its input. */
  public static void main(String[] args) throws IOException {
    Cluster.get(start(args[0], Path.of(args[1])))
        .manager()
        .tell(new JoinSeedNodes(List.of(AddressFromURIString.parse(args[2]))));
    System.in.transferTo(OutputStream.nullOutputStream());
    Runtime.getRuntime().halt(0);
  }

  static ActorSystem<Void> start(String name, Path folder) {
    return Node.start(
        name, ConfigFactory.load("two-nodes"), new FolderStore(folder), UnluckyNode::unreliable);
  }

  private static Post unreliable(Post post) {
    Random random = new Random(1);
    int[] copies = {0, 1, 1, 2};
    return (zone, message) -> {
      for (int left = copies[random.nextInt(copies.length)]; left > 0; left--) {
        post.send(zone, message);
      }
    };
  }
}
