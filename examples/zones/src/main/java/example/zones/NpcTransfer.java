package example.zones;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bestir.engine.Engine;
import java.util.List;

/**
 * NPCs that cross a border together: the host's part of them, and the engine's.
 *
 * @param batch whether {@code minds} is a batch, or else the export of a single agent
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record NpcTransfer(List<Plain.Body> bodies, byte[] minds, boolean batch) {
  /** The most that a body, or a transfer's own field names, take in CBOR. */
  private static final int BODY_BYTES = 96;

  /** Minds and bodies each get half of a message. */
  private static final int MAX_MIND_BYTES = Message.MAX_BYTES / 2;

  private static final int MAX_BODIES = Message.MAX_BYTES / 2 / BODY_BYTES - 1;

  /** Exports as many from the start of the list as fit in a message, and always at least one. */
  static NpcTransfer export(Engine engine, List<Plain.Body> bodies) {
    List<Long> entities = bodies.stream().limit(MAX_BODIES).map(Plain.Body::entity).toList();
    Engine.ExportedBatch batch;
    try {
      batch = engine.exportAgents(entities, MAX_MIND_BYTES);
    } catch (IllegalArgumentException firstIsTooLarge) {
      batch = engine.exportAgents(entities.subList(0, 1));
    }
    return new NpcTransfer(
        List.copyOf(bodies.subList(0, batch.entities().size())), batch.bytes(), true);
  }

  /** Also reads a stored outbox whose entries are each one {@code body} and one {@code mind}. */
  @JsonCreator
  static NpcTransfer read(
      @JsonProperty("bodies") List<Plain.Body> bodies,
      @JsonProperty("minds") byte[] minds,
      @JsonProperty("batch") boolean batch,
      @JsonProperty("body") Plain.Body body,
      @JsonProperty("mind") byte[] mind) {
    return body == null
        ? new NpcTransfer(bodies, minds, batch)
        : new NpcTransfer(List.of(body), mind, false);
  }

  void importInto(Engine engine, Plain plain) {
    bodies.forEach(plain::put);
    if (batch) {
      engine.importAgents(minds);
    } else {
      engine.importAgent(minds);
    }
  }

  /** Returns the most bytes that it adds to a message. */
  int size() {
    return minds.length + BODY_BYTES * (bodies.size() + 1);
  }

  NpcTransfer withMinds(byte[] other) {
    return new NpcTransfer(bodies, other, batch);
  }
}
