package example.zones;

import static java.time.Duration.ofMillis;

import example.zones.Message.Arrivals;
import example.zones.Message.Commit;
import example.zones.Message.Fragment;
import example.zones.Message.Post;
import example.zones.Message.Receipt;
import example.zones.Message.Tick;
import java.time.Duration;
import java.util.function.Supplier;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.javadsl.Behaviors;

/**
 * Runs a zone. An actor takes one message at a time, on whichever thread is free, which is all that
 * an engine asks. An exception stops it, and the next message starts it from its last snapshot.
 */
final class ZoneActor {
  private static final Duration TICK = ofMillis(50);
  private static final Duration COMMIT = ofMillis(250);

  private final Zone zone;
  private final String node;
  private final Post post;
  private long tickedAt = System.nanoTime();

  private ZoneActor(Zone zone, String node, Post post) {
    this.zone = zone;
    this.node = node;
    this.post = post;
  }

  static Behavior<Message> create(Supplier<Zone> open, String node, Post post) {
    return Behaviors.withTimers(
        timers -> {
          ZoneActor actor = new ZoneActor(open.get(), node, post);
          timers.startTimerWithFixedDelay(new Tick(), TICK);
          timers.startTimerWithFixedDelay(new Commit(), COMMIT);
          return Behaviors.receiveMessage(actor::take);
        });
  }

  private Behavior<Message> take(Message message) {
    if (message instanceof Tick) {
      long now = System.nanoTime();
      zone.tick(Duration.ofNanos(now - tickedAt));
      tickedAt = now;
    } else if (message instanceof Commit) {
      zone.commit(node, post);
    } else if (message instanceof Arrivals arrivals) {
      zone.receive(arrivals);
    } else if (message instanceof Fragment fragment) {
      zone.receive(fragment);
    } else if (message instanceof Receipt receipt) {
      zone.receive(receipt);
    }
    return Behaviors.same();
  }
}
