package dev.bestir.dialogue;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one queue of everything that is said, with a lane for each speaker. A flood therefore fills
 * its sender's own lane and nobody else's. Stops wait beside the lanes, one for each player and
 * NPC, so they are never refused. Any thread may offer; only the engine's takes.
 */
final class SpeechQueue {
  static final int DEPTH = 24;
  private static final int MOST_LANES = 10_000;

  private final Map<Long, Lane> lanes = new LinkedHashMap<>();
  private final Map<List<Long>, Item> stops = new LinkedHashMap<>();
  private long offered;
  private volatile boolean changed;
  private volatile boolean hasStops;

  enum Kind {
    /** A player's line, for an NPC to answer. */
    TO_ANSWER,
    /** A line for the host to show. */
    TO_SHOW
  }

  /** A line. Numbers rise in the order of offering. */
  record Item(long from, long to, String text, Kind kind, long number) {}

  /** One speaker's lines, and what paces them. The times belong to the engine's thread. */
  static final class Lane {
    final long actor;
    private final ArrayDeque<Item> items = new ArrayDeque<>();
    long readyAt;

    /** When the speaker's allowance of calls to the model is whole again. */
    long rateRecoversAt;

    /** The line that is with the model. */
    volatile @Nullable ModelExchange exchange;

    /** Whether a thread is in a call for this speaker, wanted or not. */
    volatile boolean inCall;

    /** Whether a line is off the lane, and not yet dealt with. */
    volatile boolean delivering;

    Lane(long actor) {
      this.actor = actor;
    }
  }

  synchronized boolean offer(long from, long to, String text, Kind kind) {
    if (text.isEmpty() || (lanes.size() >= MOST_LANES && !lanes.containsKey(from))) {
      return false;
    }
    Lane lane = lanes.computeIfAbsent(from, Lane::new);
    if (lane.items.size() == DEPTH) {
      return false;
    }
    lane.items.add(new Item(from, to, text, kind, offered++));
    changed = true;
    return true;
  }

  synchronized void offerStop(long player, long npc, String text) {
    stops.put(List.of(player, npc), new Item(player, npc, text, Kind.TO_ANSWER, offered++));
    hasStops = true;
  }

  boolean hasStops() {
    return hasStops;
  }

  synchronized List<Item> takeStops() {
    List<Item> taken = List.copyOf(stops.values());
    stops.clear();
    hasStops = false;
    return taken;
  }

  /** Has the lanes looked at on the next tick. */
  void nudge() {
    changed = true;
  }

  boolean takeChanged() {
    if (!changed) {
      return false;
    }
    changed = false;
    return true;
  }

  synchronized List<Lane> all() {
    return List.copyOf(lanes.values());
  }

  synchronized @Nullable Item peek(Lane lane) {
    return lane.items.peek();
  }

  synchronized void take(Lane lane) {
    lane.items.poll();
    lane.delivering = true;
  }

  /** Gives the other lanes the first chance of the next call to the model. */
  synchronized void sendToBack(Lane lane) {
    lanes.remove(lane.actor);
    lanes.put(lane.actor, lane);
  }

  synchronized void closeIfEmpty(Lane lane) {
    if (lane.items.isEmpty()) {
      lanes.remove(lane.actor);
    }
  }

  synchronized boolean hasLine(long from, long to) {
    Lane lane = lanes.get(from);
    return lane != null
        && lane.items.stream().anyMatch(item -> item.to() == to && item.kind() == Kind.TO_SHOW);
  }

  synchronized boolean involves(long actor) {
    Lane own = lanes.get(actor);
    return (own != null && (own.exchange != null || own.delivering))
        || Stream.concat(
                stops.values().stream(),
                lanes.values().stream().flatMap(lane -> lane.items.stream()))
            .anyMatch(item -> item.from() == actor || item.to() == actor);
  }

  synchronized void discard(Predicate<Item> unwanted) {
    lanes.values().forEach(lane -> lane.items.removeIf(unwanted));
    stops.values().removeIf(unwanted);
    changed = true;
  }

  /** After a load, game time may have gone back. */
  synchronized void forgetTimes() {
    for (Lane lane : lanes.values()) {
      lane.readyAt = 0;
      lane.rateRecoversAt = 0;
    }
  }
}
