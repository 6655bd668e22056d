package dev.bestir.world.query;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.bestir.domain.Curve;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldFrame;
import dev.bestir.world.query.PositionQuery.Criterion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Shows an agent's latest query: what dropped its spots, and the best few with their scores. */
final class QueryLens implements Lens {
  @Override
  public List<Panel> notes(Context agent) {
    QueryLog.Entry entry = agent.service(QueryLog.SERVICE).latestOf(agent);
    if (entry == null) {
      return List.of();
    }
    PositionQuery query = requireNonNull(entry.query);
    List<String> lines = new ArrayList<>();
    lines.add(
        format("%d spots, %.1f s ago", entry.tried, (double) (agent.now() - entry.time) / 1000));
    for (int i = 0; i < query.criteria.length; i++) {
      if (entry.dropped[i] > 0) {
        lines.add(entry.dropped[i] + " dropped by " + query.criteria[i].test());
      }
    }
    for (int rank = 0; rank < entry.kept; rank++) {
      lines.add(describe(entry, query.criteria, rank, WorldFrame.of(agent)));
    }
    if (entry.kept == 0) {
      lines.add("none chosen");
    }
    return List.of(new Panel("Position query " + query, List.copyOf(lines)));
  }

  @Override
  public List<Panel> panels(Context agent) {
    return notes(agent);
  }

  @Override
  public List<Shape> shapes(Context agent) {
    QueryLog.Entry entry = agent.service(QueryLog.SERVICE).latestOf(agent);
    List<Shape> markers = new ArrayList<>();
    for (int rank = 0; entry != null && rank < entry.kept; rank++) {
      long spot = entry.spots[rank];
      markers.add(
          new Marker(
              (rank == 0 ? entry.query + " " : "") + format("%.2f", entry.scores[rank]),
              new Point(Places.x(spot), Places.z(spot), Places.y(spot))));
    }
    return markers;
  }

  private static String describe(
      QueryLog.Entry entry, Criterion[] criteria, int rank, WorldFrame frame) {
    long spot = entry.spots[rank];
    int from = rank * PositionQuery.MOST_CRITERIA;
    String tests =
        IntStream.range(0, entry.testsTaken[rank])
            .mapToObj(i -> describe(criteria[i], entry.measures[from + i]))
            .collect(joining(", "));
    return format(
            "%s (%.1f, %.1f, %.1f): %s%.2f",
            rank == 0 ? "chose" : "or",
            frame.x(spot),
            frame.y(spot),
            frame.z(spot),
            entry.testsTaken[rank] < criteria.length ? "at most " : "",
            entry.scores[rank])
        + (tests.isEmpty() ? "" : " from " + tests);
  }

  private static String describe(Criterion criterion, float measure) {
    Curve curve = criterion.curve();
    return criterion.test()
        + format(measure == Math.rint(measure) ? " %.0f" : " %.1f", measure)
        + (curve == null ? "" : format(" (x %.2f)", curve.at(measure)));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
