package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.NpcEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one queue of everything that is said, with a lane for each speaker. A flood therefore fills
 * its sender's own lane and nobody else's. Requests to stop are kept apart from the lanes, one for
 * each pair of player and NPC, so they are never refused. Any thread may offer a line, and only the
 * engine's thread takes one.
 */
public final class SpeechQueue {
  private static final int LINES_A_LANE = 24;
  private static final int MOST_LANES = 10_000;

  private final Map<Long, SpeakerLane> lanes = new LinkedHashMap<>();
  private final Map<List<Long>, SpeechLine> stops = new LinkedHashMap<>();
  private long offered;
  private volatile boolean changed;
  private volatile boolean hasStops;

  public boolean offer(long from, long to, String text, SpeechLine.Kind kind) {
    return offer(from, to, text, kind, null);
  }

  /** An event waits in the lane of the player whom the NPC will answer. */
  public boolean offerEvent(long player, long npc, NpcEvent event) {
    return offer(player, npc, event.text(), SpeechLine.Kind.TO_ANSWER, event.kind());
  }

  private synchronized boolean offer(
      long from, long to, String text, SpeechLine.Kind kind, NpcEvent.@Nullable Kind event) {
    if (text.isEmpty() || (lanes.size() >= MOST_LANES && !lanes.containsKey(from))) {
      return false;
    }
    SpeakerLane lane = lanes.computeIfAbsent(from, SpeakerLane::new);
    if (lane.lines.size() == LINES_A_LANE) {
      return false;
    }
    lane.lines.add(new SpeechLine(from, to, text, kind, offered++, event));
    changed = true;
    return true;
  }

  public synchronized void offerStop(long player, long npc, String text) {
    stops.put(
        List.of(player, npc),
        new SpeechLine(player, npc, text, SpeechLine.Kind.TO_ANSWER, offered++, null));
    hasStops = true;
  }

  public boolean hasStops() {
    return hasStops;
  }

  public synchronized List<SpeechLine> takeStops() {
    List<SpeechLine> taken = List.copyOf(stops.values());
    stops.clear();
    hasStops = false;
    return taken;
  }

  /** Makes the next tick look at the lanes. */
  public void markChanged() {
    changed = true;
  }

  public boolean takeChanged() {
    if (!changed) {
      return false;
    }
    changed = false;
    return true;
  }

  public synchronized List<SpeakerLane> lanes() {
    return List.copyOf(lanes.values());
  }

  public synchronized @Nullable SpeechLine peek(SpeakerLane lane) {
    return lane.lines.peek();
  }

  public synchronized void take(SpeakerLane lane) {
    lane.lines.poll();
    lane.setDelivering(true);
  }

  /** Gives the other lanes the first chance of the next call to the model. */
  public synchronized void sendToBack(SpeakerLane lane) {
    lanes.remove(lane.speaker());
    lanes.put(lane.speaker(), lane);
  }

  public synchronized void closeIfEmpty(SpeakerLane lane) {
    if (lane.lines.isEmpty()) {
      lanes.remove(lane.speaker());
    }
  }

  public synchronized boolean hasLineToShow(long from, long to) {
    SpeakerLane lane = lanes.get(from);
    return lane != null
        && lane.lines.stream()
            .anyMatch(line -> line.to() == to && line.kind() == SpeechLine.Kind.TO_SHOW);
  }

  public synchronized boolean involves(long actor) {
    SpeakerLane own = lanes.get(actor);
    return (own != null && (own.isAwaitingModel() || own.isDelivering()))
        || Stream.concat(
                stops.values().stream(),
                lanes.values().stream().flatMap(lane -> lane.lines.stream()))
            .anyMatch(line -> line.involves(actor));
  }

  public synchronized void discard(Predicate<SpeechLine> unwanted) {
    lanes.values().forEach(lane -> lane.lines.removeIf(unwanted));
    stops.values().removeIf(unwanted);
    changed = true;
  }

  /** Clears the lanes' times, because a load may have moved game time back. */
  public synchronized void forgetTimes() {
    for (SpeakerLane lane : lanes.values()) {
      lane.setReadyAt(0);
      lane.setRateRecoversAt(0);
    }
  }
}
