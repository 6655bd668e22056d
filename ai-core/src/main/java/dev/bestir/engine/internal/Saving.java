package dev.bestir.engine.internal;

import dev.bestir.engine.Agent;
import dev.bestir.fact.internal.Raw;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Writes a whole engine, or one agent. */
final class Saving {
  private static final int BYTES_FOR_SHAPES = 4096;
  private static final int USUAL_BYTES_AN_AGENT = 256;

  private Saving() {}

  static byte[] engine(Realm realm) {
    return Envelope.ENGINE.seal(write(realm));
  }

  static byte[] agent(Mind mind) {
    if (mind.state() == Agent.State.DETACHED) {
      throw new IllegalStateException("A detached agent has no state; export it before detaching");
    }
    RecordWriter writer = new RecordWriter(mind.realm(), BYTES_FOR_SHAPES);
    writer.agent(mind);
    return Envelope.AGENT.seal(writer.out);
  }

  static long digest(Realm realm) {
    ByteBuffer bytes = write(realm).view();
    long hash = bytes.remaining();
    while (bytes.hasRemaining()) {
      hash = Raw.mix(hash + 1) ^ (bytes.remaining() < Long.BYTES ? bytes.get() : bytes.getLong());
    }
    return Raw.mix(hash);
  }

  private static ByteSink write(Realm realm) {
    Roster roster = realm.roster;
    RecordWriter writer =
        new RecordWriter(realm, BYTES_FOR_SHAPES + (long) USUAL_BYTES_AN_AGENT * roster.size());
    ByteSink out = writer.out;
    writer.record("", realm.zone.archetype.record.layout, realm.zone.zone().words);

    int end = roster.end();
    while (end > 0 && roster.orNull(end - 1) == null) {
      end--;
    }
    out.unsigned(end);
    int taken = out.reserve((end + 7) >>> 3);
    List<Groups.Band> bands = new ArrayList<>();
    for (int index = 0; index < end; index++) {
      Mind mind = roster.orNull(index);
      if (mind != null) {
        out.setBit(taken, index);
        writer.agent(mind);
        addBandsLedBy(mind, bands);
      }
    }

    out.unsigned(bands.size());
    for (Groups.Band band : bands) {
      out.signed(band.id);
      writer.record(band.kind.group.name(), band.kind.layout, band.words);
    }
    return out;
  }

  /** Adds the groups of which the agent is the first member. */
  static void addBandsLedBy(Mind mind, List<Groups.Band> bands) {
    for (GroupKind.Membership membership : mind.archetype.record.memberships) {
      Groups.Band band = mind.realm().groups.of(mind, membership);
      if (band != null && band.members.getFirst() == mind.index) {
        bands.add(band);
      }
    }
  }
}
