package example.zones;

import java.util.List;

/** What a zone can be told. Any message may be lost, repeated or overtaken. */
sealed interface Message {
  /** The most bytes of NPCs in one message. Pekko drops one that doesn't fit in a frame. */
  int MAX_BYTES = 240 * 1024;

  /** Transfers from another zone, numbered on from {@code first}. */
  record Arrivals(int from, long first, List<NpcTransfer> transfers) implements Message {}

  /** One of {@code count} parts of a transfer that is too large for one message. */
  record Fragment(int from, long number, int index, int count, NpcTransfer part)
      implements Message {}

  /** Another zone has stored this many of our transfers, counted since the world began. */
  record Receipt(int from, long count) implements Message {}

  /** Starts the zone, unless it is running. */
  record Wake() implements Message {}

  /** From the zone's own timer: let time pass. */
  record Tick() implements Message {}

  /** From the zone's own timer: store a snapshot, and then write to the neighbours. */
  record Commit() implements Message {}

  /** Carries messages to zones, or tries to. */
  @FunctionalInterface
  interface Post {
    void send(int zone, Message message);
  }
}
