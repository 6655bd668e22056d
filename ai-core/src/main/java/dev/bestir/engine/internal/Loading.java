package dev.bestir.engine.internal;

import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.Agent;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.Arena;
import dev.bestir.tree.internal.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Replaces an engine's state with a snapshot's. All of it is first read into new records and a new
 * arena, so that a refusal changes nothing; what follows can't fail.
 */
final class Loading {
  private static final int MOST_EXPECTED = 1 << 17;

  private final Realm realm;
  private final Foundation foundation;
  private final RecordReader reader;
  private final long[] zone;
  private final List<Mind> minds = new ArrayList<>();
  private final IntArrayList indexes = new IntArrayList();
  private final Map<BandId, long[]> boards = new HashMap<>();

  private record BandId(int kind, long id) {}

  private Loading(Realm realm, byte[] data) {
    this.realm = realm;
    this.foundation = realm.blueprint.foundation;
    this.reader = new RecordReader(realm, Envelope.ENGINE.open(data), LongUnaryOperator.identity());
    this.zone = realm.zone.archetype.template.clone();
  }

  static LoadReport load(Realm realm, byte[] data) {
    Loading loading = new Loading(realm, data);
    Arena present = realm.arena;
    Arena next = new Arena();
    int symbols = realm.symbols.size();
    realm.arena = next;
    try {
      loading.read();
    } catch (SnapshotException refusal) {
      realm.symbols.keepFirst(symbols);
      throw refusal;
    } finally {
      realm.arena = present;
    }
    loading.discardAgents();
    realm.arena = next;
    loading.install();
    return loading.reader.losses.report(loading.minds.size());
  }

  private void read() {
    ByteSource in = reader.in;
    reader.record(reader.shape(), foundation.zoneLayout, zone);
    Mending.zone(zone, reader.savedAt, realm.tuning);
    realm.zone.archetype.record.facts.forEach(fact -> Mending.clamp(fact, zone, reader.losses));

    int end = in.upTo(Integer.MAX_VALUE / 4, "there are too many agents");
    int taken = in.bitmap(end);
    LongIntMap entities = new LongIntMap(Math.min(end, MOST_EXPECTED));
    for (int index = 0; index < end; index++) {
      if (in.bit(taken, index)) {
        Mind mind = reader.agent(reader.savedAt);
        in.require(entities.get(mind.entity) < 0, "two agents have one entity");
        entities.put(mind.entity, index);
        minds.add(mind);
        indexes.add(index);
      }
    }
    for (int left = in.count(); left > 0; left--) {
      readBoard(in.signed(), reader.shape());
    }
    in.requireEnd();
  }

  private void readBoard(long id, SavedShape shape) {
    for (GroupKind kind : foundation.groupKinds) {
      if (kind.group.name().equals(shape.owner)) {
        long[] board = kind.template.clone();
        reader.record(shape, kind.layout, board);
        for (FactSlot fact : foundation.shared.values()) {
          if (kind.group.equals(fact.key.spec.group())) {
            Mending.clamp(fact, board, reader.losses);
          }
        }
        boards.put(new BandId(kind.number, id), board);
        return;
      }
    }
    reader.skip(shape);
    reader.losses.note("group " + shape.owner, "is no longer declared");
  }

  /** The host is restoring its world too, so no leaf or listener may touch it now. */
  private void discardAgents() {
    for (int index = 0; index < realm.roster.end(); index++) {
      Mind mind = realm.roster.orNull(index);
      if (mind != null) {
        realm.roster.unlist(mind);
        realm.lifecycle.dismiss(mind);
        Arrays.fill(mind.words, 0);
        MindSlots.STATE.set(mind.words, Agent.State.DETACHED.ordinal());
      }
    }
  }

  private void install() {
    System.arraycopy(zone, 0, realm.zone.words, 0, zone.length);
    realm.zone.gravesSeen = realm.graves.count();
    realm.now = reader.savedAt;
    realm.clock = realm.now;
    realm.spareNanos = ZoneSlots.SPARE_NANOS.orElse(zone, 0);
    realm.day = (int) ZoneSlots.DAY.orElse(zone, 0);
    realm.hour = Raw.toReal(ZoneSlots.HOUR.orElse(zone, Raw.ofReal(Stage.FIRST_HOUR)));
    realm.faults.forgetReports();

    List<Groups.Band> bands = new ArrayList<>();
    for (int i = 0; i < minds.size(); i++) {
      realm.lifecycle.admit(minds.get(i), indexes.get(i));
      Saving.addBandsLedBy(minds.get(i), bands);
    }
    for (Groups.Band band : bands) {
      long[] board = boards.getOrDefault(new BandId(band.kind.number, band.id), band.words);
      System.arraycopy(board, 0, band.words, 0, board.length);
    }
    for (Declarations words : foundation.catalog.domains.all()) {
      words.onRestore.forEach(hook -> realm.engine.runTask(hook, 0));
    }
  }
}
