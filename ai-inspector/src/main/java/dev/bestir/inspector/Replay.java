package dev.bestir.inspector;

import dev.bestir.engine.Lens;
import dev.bestir.engine.Recording;
import dev.bestir.fact.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Works out what a recording showed at any one time. Immutable. */
final class Replay {
  /** A position is shown until the next is overdue, for an agent that then stopped being FULL. */
  private static final long POSITION_LASTS_MILLIS = 2000;

  /** Stands in a row's tier, which is otherwise not recorded. */
  private static final String DETACHED = "DETACHED";

  private static final int MOST_ROWS = 200;
  private static final int MOST_ENTRIES = 200;

  private final Recording recording;
  private final Map<Long, List<Life>> lives = new LinkedHashMap<>();
  private final Lens.@Nullable Area extent;

  /**
   * One moment. The components' names, here and below, are JSON fields.
   *
   * @param matches how many agents the search found, of which the rows are the first
   * @param map null if no position was recorded
   */
  record Moment(
      long from,
      long to,
      long time,
      @Nullable PastClock clock,
      List<InspectorFrame.EntityRow> rows,
      int matches,
      InspectorFrame.@Nullable MapData map,
      @Nullable Past selected) {}

  /**
   * @param decision the change of goal that stood then, or null if that is older than the recording
   * @param entries those nearest to the time, the latest first
   */
  record Past(
      InspectorFrame.EntityRow row,
      Lens.@Nullable Point at,
      List<Lens.Shape> shapes,
      boolean hasLeft,
      @Nullable PastEntry decision,
      List<PastEntry> entries) {}

  record PastClock(int day, double hour) {}

  record PastEntry(long time, Recording.Kind kind, String subject, String detail, String why) {
    static PastEntry of(Recording.Entry entry) {
      return new PastEntry(
          entry.time(), entry.kind(), entry.subject(), entry.detail(), entry.why());
    }
  }

  /** One of the agents that had an entity id, with its own entries. */
  private record Life(Recording.Actor agent, List<Recording.Entry> entries) {}

  Replay(Recording recording) {
    this.recording = recording;
    for (Recording.Actor agent : recording.agents()) {
      lives
          .computeIfAbsent(agent.entity(), id -> new ArrayList<>(1))
          .add(new Life(agent, new ArrayList<>()));
    }
    Map<Long, Integer> departures = new HashMap<>();
    for (Recording.Entry entry : recording.entries()) {
      List<Life> all = lives.get(entry.entity());
      if (all != null) {
        all.get(Math.min(all.size() - 1, departures.getOrDefault(entry.entity(), 0)))
            .entries
            .add(entry);
        if (entry.kind() == Recording.Kind.DETACHED) {
          departures.merge(entry.entity(), 1, Integer::sum);
        }
      }
    }
    DoubleSummaryStatistics xs =
        recording.positions().stream().mapToDouble(Recording.Position::x).summaryStatistics();
    DoubleSummaryStatistics ys =
        recording.positions().stream().mapToDouble(Recording.Position::y).summaryStatistics();
    extent =
        xs.getCount() == 0
            ? null
            : new Lens.Area(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
  }

  long from() {
    return recording.from();
  }

  long to() {
    return recording.to();
  }

  Moment at(long wanted, PageView view, boolean withGround) {
    long time = Math.max(from(), Math.min(to(), wanted));
    Map<Long, Recording.Position> places = new LinkedHashMap<>();
    List<Lens.Point> trail = new ArrayList<>();
    List<Recording.Position> positions = recording.positions();
    // Before the first round of samples is complete, the nearest position is a later one.
    long until = Math.max(time, from() + 1000);
    for (int i = firstAfter(positions, Recording.Position::time, time - 10_000);
        i < positions.size() && positions.get(i).time() <= until;
        i++) {
      Recording.Position at = positions.get(i);
      if (at.time() > time - POSITION_LASTS_MILLIS) {
        places.put(at.entity(), at);
      }
      if (at.entity() == view.selected()) {
        trail.add(new Lens.Point(at.x(), at.y(), 0));
      }
    }
    places.keySet().removeIf(entity -> hasLeft(entity, time));
    List<Long> found = search(view.query(), places.keySet(), time);

    return new Moment(
        from(),
        to(),
        time,
        clockAt(time),
        found.stream().limit(MOST_ROWS).map(entity -> row(entity, time)).toList(),
        found.size(),
        extent == null ? null : map(places.values(), view.area(), time, withGround),
        view.selected() == Key.NONE
            ? null
            : past(view.selected(), time, places.containsKey(view.selected()) ? trail : List.of()));
  }

  /** Before the first reading of the calendar, that is the nearest. */
  private @Nullable PastClock clockAt(long time) {
    List<Recording.CalendarTime> calendar = recording.calendar();
    if (calendar.isEmpty()) {
      return null;
    }
    Recording.CalendarTime clock =
        calendar.get(Math.max(0, firstAfter(calendar, Recording.CalendarTime::time, time) - 1));
    return new PastClock(clock.day(), clock.hour());
  }

  /** An exact id or name comes first, and then the agents that are on the map. */
  private List<Long> search(String query, Set<Long> onMap, long time) {
    String wanted = query.strip().toLowerCase(Locale.ROOT);
    return lives.values().stream()
        .map(all -> lifeAt(all, time).agent)
        .filter(agent -> wanted.isEmpty() || words(row(agent.entity(), time)).contains(wanted))
        .sorted(
            Comparator.comparingInt(
                agent -> isExactly(agent, wanted) ? 0 : onMap.contains(agent.entity()) ? 1 : 2))
        .map(Recording.Actor::entity)
        .toList();
  }

  private static boolean isExactly(Recording.Actor agent, String wanted) {
    return !wanted.isEmpty()
        && (agent.name().equalsIgnoreCase(wanted)
            || ("#" + agent.entity()).equals(wanted.startsWith("#") ? wanted : "#" + wanted));
  }

  private static String words(InspectorFrame.EntityRow row) {
    return String.join(
            " ",
            Objects.toString(row.name(), ""),
            row.archetype(),
            "#" + row.entity(),
            row.tier().equals(DETACHED) ? "gone" : row.goal().isEmpty() ? "no goal" : row.goal())
        .toLowerCase(Locale.ROOT);
  }

  private InspectorFrame.MapData map(
      Collection<Recording.Position> places,
      Lens.@Nullable Area area,
      long time,
      boolean withGround) {
    List<Recording.Position> inView =
        places.stream().filter(at -> area == null || area.contains(at.x(), at.y())).toList();
    int oneIn = inView.size() / MapDataBuilder.MOST_DOTS + 1;
    Recording.GroundMap ground = withGround ? recording.ground() : null;
    return new InspectorFrame.MapData(
        inView.stream()
            .filter(at -> at.entity() % oneIn == 0)
            .map(at -> new InspectorFrame.MapDot(row(at.entity(), time), at.x(), at.y()))
            .toList(),
        inView.size(),
        List.of(),
        extent,
        ground == null
            ? null
            : new InspectorFrame.GroundRaster(
                (double) ground.x(),
                (double) ground.y(),
                (double) ground.side(),
                ground.rows().get(0).length(),
                String.join("", ground.rows())));
  }

  /** An id passes to its next agent with that one's first entry, or else at the end. */
  private Life lifeAt(List<Life> all, long time) {
    for (int i = all.size() - 1; i > 0; i--) {
      List<Recording.Entry> entries = all.get(i).entries;
      if (time >= (entries.isEmpty() ? to() : entries.get(0).time())) {
        return all.get(i);
      }
    }
    return all.get(0);
  }

  private List<Recording.Entry> entriesAt(long entity, long time) {
    List<Life> all = lives.get(entity);
    return all == null ? List.of() : lifeAt(all, time).entries;
  }

  private Past past(long entity, long time, List<Lens.Point> trail) {
    List<Recording.Entry> all = entriesAt(entity, time);
    int next = firstAfter(all, Recording.Entry::time, time);
    List<Recording.Entry> near =
        new ArrayList<>(
            all.subList(
                Math.max(0, next - MOST_ENTRIES), Math.min(all.size(), next + MOST_ENTRIES)));
    Collections.reverse(near);
    Recording.Entry decision = decisionAt(entity, time);
    return new Past(
        row(entity, time),
        trail.isEmpty() ? null : trail.get(trail.size() - 1),
        List.of(new Lens.Trail("", trail)),
        hasLeft(entity, time),
        decision == null ? null : PastEntry.of(decision),
        near.stream().map(PastEntry::of).toList());
  }

  private InspectorFrame.EntityRow row(long entity, long time) {
    List<Life> all = lives.get(entity);
    if (all == null) {
      return new InspectorFrame.EntityRow(entity, null, "", "", "");
    }
    Recording.Actor agent = lifeAt(all, time).agent;
    Recording.Entry decision = decisionAt(entity, time);
    // With no decision before this time, the goal is the one that the first decision replaced.
    String goal =
        decision != null
            ? decision.subject()
            : entriesAt(entity, time).stream()
                .filter(entry -> entry.kind() == Recording.Kind.GOAL)
                .map(Recording.Entry::detail)
                .findFirst()
                .orElse(agent.goal());
    return new InspectorFrame.EntityRow(
        entity,
        agent.name().isEmpty() ? null : agent.name(),
        agent.archetype(),
        hasLeft(entity, time) ? "" : goal,
        hasLeft(entity, time) ? DETACHED : "");
  }

  private Recording.@Nullable Entry decisionAt(long entity, long time) {
    List<Recording.Entry> all = entriesAt(entity, time);
    for (int i = firstAfter(all, Recording.Entry::time, time) - 1; i >= 0; i--) {
      if (all.get(i).kind() == Recording.Kind.GOAL) {
        return all.get(i);
      }
    }
    return null;
  }

  private boolean hasLeft(long entity, long time) {
    List<Recording.Entry> all = entriesAt(entity, time);
    int last = firstAfter(all, Recording.Entry::time, time) - 1;
    return last >= 0 && all.get(last).kind() == Recording.Kind.DETACHED;
  }

  private static <T> int firstAfter(List<T> sorted, ToLongFunction<T> timeOf, long time) {
    int low = 0;
    int high = sorted.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (timeOf.applyAsLong(sorted.get(middle)) <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
