package dev.bestir.world.movement;

import static java.util.Objects.requireNonNullElse;

import dev.bestir.domain.NamedData;
import dev.bestir.domain.Triggers;
import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import java.time.DayOfWeek;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One window of a list under {@code timetables}.
 *
 * @param days a bit for each weekday on which it starts, from Monday up
 * @param at where to stand, if anywhere
 * @param route the id of the route to walk, or 0
 */
record TimetableEntry(
    double from, double to, int days, @Nullable HostPoint at, long route, String activity) {
  private static final int WEEK = 7;

  private static final Field<Double> FROM =
      Field.ofReal("from", 0, 24).describedAs("The hour at which the window opens. 8.5 is 08:30.");
  private static final Field<Double> TO =
      Field.ofReal("to", 0, 24)
          .describedAs("The hour at which it closes, which may be after midnight.");
  private static final Field<List<DayOfWeek>> DAYS =
      Field.ofList("days", Field.ofEnum("day", DayOfWeek.class))
          .orElse(List.of(DayOfWeek.values()))
          .describedAs("The weekdays on which it opens.");
  private static final Field<List<Double>> AT =
      HostPoint.field("at").orElse(List.of()).describedAs("A place to stand, as [x, y, z].");
  private static final Field<Long> ROUTE =
      PatrolRoute.DATA.reference("route").describedAs("The name of a route to walk instead.");
  private static final Field<String> ACTIVITY =
      Field.ofText("activity").orElse("").describedAs("Text for the host's own code.");

  static final NamedData<List<TimetableEntry>> DATA =
      NamedData.of(
          Field.ofList(
                  "timetables",
                  Field.ofRecord(
                      "window", TimetableEntry::read, FROM, TO, DAYS, AT, ROUTE, ACTIVITY))
              .describedAs("Where to be at each hour, as a list of windows."));

  /** Returns the first window of a timetable that is open now. */
  static @Nullable TimetableEntry current(Context agent, long timetable) {
    List<TimetableEntry> windows = DATA.get(agent, timetable);
    for (int i = 0; windows != null && i < windows.size(); i++) {
      if (windows.get(i).isOpen(agent)) {
        return windows.get(i);
      }
    }
    return null;
  }

  /** Names the hours at which a timetable's windows open and close. */
  static void nameHours(Context agent, long timetable, Triggers triggers) {
    List<TimetableEntry> windows = DATA.get(agent, timetable);
    for (int i = 0; windows != null && i < windows.size(); i++) {
      triggers.hour(windows.get(i).from);
      triggers.hour(windows.get(i).to);
    }
  }

  /** Throws IllegalArgumentException if a point is out of the engine's range. */
  static void checkRange(Context agent, long timetable) {
    for (TimetableEntry window :
        requireNonNullElse(DATA.get(agent, timetable), List.<TimetableEntry>of())) {
      PatrolRoute.checkRange(agent, window.route);
      if (window.at != null) {
        window.at.place(agent);
      }
    }
  }

  private boolean isOpen(Context agent) {
    // After midnight, a window that spans it still belongs to the day before.
    long startDay = agent.day() - (agent.hour() < from ? 1L : 0L);
    return agent.isBetweenHours(from, to) && (days >> Math.floorMod(startDay, WEEK) & 1) == 1;
  }

  private static TimetableEntry read(Field.Values window) {
    double from = window.get(FROM);
    double to = window.get(TO);
    HostPoint at = HostPoint.readOptional(window, AT);
    int days = window.get(DAYS).stream().distinct().mapToInt(day -> 1 << day.ordinal()).sum();
    if (from == to || (from == 24 && to == 0) || days == 0) {
      throw new IllegalArgumentException("the window is never open; a whole day is from 0 to 24");
    }
    if (at != null && window.get(ROUTE) != 0) {
      throw new IllegalArgumentException("a window has 'at' or 'route', not both");
    }
    return new TimetableEntry(from, to, days, at, window.get(ROUTE), window.get(ACTIVITY));
  }
}
