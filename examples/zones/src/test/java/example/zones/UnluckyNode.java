package example.zones;

import example.zones.Message.Post;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Random;

/** A node whose zones lose a quarter of what they send, and send a quarter twice. */
public final class UnluckyNode {
  private UnluckyNode() {}

  /** Takes what {@link Node} takes. It doesn't outlive the test that started it. */
  public static void main(String[] args) {
    Thread watcher = new Thread(UnluckyNode::haltWhenInputEnds);
    watcher.setDaemon(true);
    watcher.start();
    Node.run(args[0], Path.of(args[1]), UnluckyNode::unreliable);
  }

  private static void haltWhenInputEnds() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      Runtime.getRuntime().halt(0);
    }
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
