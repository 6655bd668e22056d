package example.zones;

import java.util.List;

/** What a zone can be told. Any message may be lost, repeated or overtaken. */
sealed interface Message {
  /** NPCs that crossed from another zone, numbered on from {@code first}. */
  record Arrivals(int from, long first, List<Migrant> migrants) implements Message {}

  /** Another zone has stored this many of ours, counted since the world began. */
  record Receipt(int from, long count) implements Message {}

  /** Starts the zone, unless it is running. */
  record Wake() implements Message {}

  /** From the zone's own timer: let time pass. */
  record Tick() implements Message {}

  /** From the zone's own timer: store a snapshot, and then write to the neighbours. */
  record Commit() implements Message {}

  /** An NPC between zones: the host's part of it, and the engine's. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Migrant(Plain.Body body, byte[] mind) {}

  /** Carries messages to zones, or tries to. */
  @FunctionalInterface
  interface Post {
    void send(int zone, Message message);
  }
}
