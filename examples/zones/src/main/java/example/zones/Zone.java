package example.zones;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import example.zones.Message.Arrivals;
import example.zones.Message.Migrant;
import example.zones.Message.Post;
import example.zones.Message.Receipt;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * One zone: an engine, its bodies and its borders. It knows nothing of Pekko.
 *
 * <p>One rule makes a crossing happen exactly once: a zone says nothing that isn't in its stored
 * snapshot. An NPC is offered only once its leaving is stored, and a receipt is given only once its
 * arrival is. So a zone that comes back from a snapshot has forgotten only what nobody else heard.
 */
final class Zone {
  static final int FOUNDERS = 10;

  private final int id;
  private final Snapshot.Store store;
  private final Plain plain = new Plain();
  private final Engine engine;
  private final Map<Integer, Border> borders = new TreeMap<>();
  private final Set<Integer> owedReceipts = new TreeSet<>();
  private long version;

  /** Opens the zone as it was last stored, or founds it. */
  Zone(int id, Snapshot.Store store) {
    this.id = id;
    this.store = store;
    engine = newEngine(plain, id);
    store.latest(id).ifPresentOrElse(this::restore, this::found);
  }

  static Engine newEngine(Plain plain, long seed) {
    return Engine.builder()
        .domain(new Travellers())
        .profiles(Profiles.onClasspath(Zone.class, "traveller.yaml"))
        .host(plain)
        .seed(seed)
        .build();
  }

  void tick(Duration elapsed) {
    engine.tick(elapsed);
    for (Plain.Body body : plain.all()) {
      if (body.zone() != id) {
        Agent agent = requireNonNull(engine.agent(body.entity()));
        Migrant migrant = new Migrant(body, agent.export());
        // Not `gone`: it still exists, and those who remember it may meet it again.
        agent.detach();
        plain.remove(body.entity());
        borders.put(body.zone(), border(body.zone()).leaving(migrant));
      }
    }
  }

  void receive(Arrivals arrivals) {
    Border border = border(arrivals.from());
    List<Migrant> migrants = border.newAmong(arrivals);
    for (Migrant migrant : migrants) {
      plain.put(migrant.body());
      engine.importAgent(migrant.mind());
    }
    borders.put(arrivals.from(), border.admitting(migrants.size()));
    // Also for a repeat, which may mean that the last receipt was lost.
    owedReceipts.add(arrivals.from());
  }

  void receive(Receipt receipt) {
    borders.put(receipt.from(), border(receipt.from()).confirmedUpTo(receipt.count()));
  }

  /** Stores the zone, and only then speaks. If this throws, drop the zone and open it again. */
  void commit(String node, Post post) {
    store.append(
        id, new Snapshot(++version, node, engine.save(), plain.all(), Map.copyOf(borders)));
    borders.forEach(
        (other, border) -> {
          if (!border.waiting().isEmpty()) {
            post.send(other, border.offer(id));
          }
          if (owedReceipts.remove(other)) {
            post.send(other, new Receipt(id, border.received()));
          }
        });
  }

  private Border border(int other) {
    return borders.getOrDefault(other, Border.UNCROSSED);
  }

  private void restore(Snapshot snapshot) {
    version = snapshot.version();
    snapshot.bodies().forEach(plain::put);
    borders.putAll(snapshot.borders());
    engine.load(snapshot.minds());
  }

  private void found() {
    for (int i = 0; i < FOUNDERS; i++) {
      long entity = (long) id * FOUNDERS + i;
      plain.put(new Plain.Body(entity, (id + 0.5) * Plain.ZONE_WIDTH, i, 1, 0));
      engine.attach(entity, "traveller");
    }
  }
}
