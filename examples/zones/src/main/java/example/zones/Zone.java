package example.zones;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import example.zones.Message.Arrivals;
import example.zones.Message.Fragment;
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
  private final Map<Integer, FragmentAssembler> incomplete = new TreeMap<>();
  private long version;

  /** Opens the zone as it was last stored, or founds it. */
  Zone(int id, Snapshot.Store store) {
    this(id, store, new Travellers());
  }

  Zone(int id, Snapshot.Store store, Domain npcs) {
    this.id = id;
    this.store = store;
    engine = newEngine(npcs, plain, id);
    store.latest(id).ifPresentOrElse(this::restore, this::found);
  }

  static Engine newEngine(Domain npcs, Plain plain, long seed) {
    return Engine.builder()
        .domain(npcs)
        .profiles(Profiles.onClasspath(Zone.class, "traveller.yaml"))
        .host(plain)
        .seed(seed)
        .build();
  }

  void tick(Duration elapsed) {
    engine.tick(elapsed);
  }

  void receive(Arrivals arrivals) {
    Border border = border(arrivals.from());
    List<NpcTransfer> transfers = border.newAmong(arrivals);
    for (NpcTransfer transfer : transfers) {
      transfer.importInto(engine, plain);
      incomplete.remove(arrivals.from());
    }
    borders.put(arrivals.from(), border.admitting(transfers.size()));
    // Also for a repeat, which may mean that the last receipt was lost.
    owedReceipts.add(arrivals.from());
  }

  void receive(Fragment fragment) {
    int from = fragment.from();
    if (fragment.number() < border(from).received()) {
      owedReceipts.add(from);
      return;
    }
    incomplete
        .computeIfAbsent(from, zone -> new FragmentAssembler())
        .add(fragment)
        .ifPresent(whole -> receive(new Arrivals(from, fragment.number(), List.of(whole))));
  }

  void receive(Receipt receipt) {
    borders.put(receipt.from(), border(receipt.from()).confirmedUpTo(receipt.count()));
  }

  /** Stores the zone, and only then speaks. If this throws, drop the zone and open it again. */
  void commit(String node, Post post) {
    exportLeavers();
    store.append(
        id, new Snapshot(++version, node, engine.save(), plain.all(), Map.copyOf(borders)));
    borders.forEach(
        (other, border) -> {
          border.offer(id).forEach(message -> post.send(other, message));
          if (owedReceipts.remove(other)) {
            post.send(other, new Receipt(id, border.received()));
          }
        });
  }

  /** Moves the NPCs that stand in other zones to the outboxes, in batches. */
  private void exportLeavers() {
    Map<Integer, List<Plain.Body>> leavers =
        plain.all().stream()
            .filter(body -> body.zone() != id)
            .collect(groupingBy(Plain.Body::zone, TreeMap::new, toList()));
    leavers.forEach(
        (other, bodies) -> {
          for (int done = 0; done < bodies.size(); ) {
            NpcTransfer transfer = NpcTransfer.export(engine, bodies.subList(done, bodies.size()));
            transfer.bodies().forEach(this::remove);
            borders.put(other, border(other).leaving(transfer));
            done += transfer.bodies().size();
          }
        });
  }

  private void remove(Plain.Body body) {
    // Not `gone`: it still exists, and those who remember it may meet it again.
    requireNonNull(engine.agent(body.entity())).detach();
    plain.remove(body.entity());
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
