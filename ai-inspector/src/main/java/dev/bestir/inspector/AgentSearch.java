package dev.bestir.inspector;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One browser's text search of all agents. It checks a slice of them at each tick boundary, to
 * bound its cost. An agent whose id or whole name is the query comes first.
 */
final class AgentSearch {
  private static final int MOST_ROWS = 200;
  private static final int AGENTS_A_SLICE = 4000;

  /** A search that has ended is run again after this many frames, since goals change. */
  private static final int FRAMES_BETWEEN_SEARCHES = 5;

  private @Nullable String query;
  private String phrase = "";
  private String[] tokens = {};
  private long[] entities = {};
  private int next;
  private int idleFrames;
  private List<Long> partialMatches = new ArrayList<>();
  private @Nullable List<Long> lastCompleteMatches;

  /** Checks another slice if the query has no whole answer yet, and returns whether it now has. */
  boolean advance(EntityDescriber describer, String wanted) {
    if (!wanted.equals(query)) {
      query = wanted;
      phrase = wanted.toLowerCase(Locale.ROOT).strip();
      tokens = phrase.split("\\s+", -1);
      lastCompleteMatches = null;
      begin(describer);
    }
    if (lastCompleteMatches == null) {
      checkSlice(describer);
    }
    return lastCompleteMatches != null;
  }

  InspectorFrame.SearchResult find(EntityDescriber describer, String wanted) {
    if (!wanted.equals(query) || lastCompleteMatches == null) {
      advance(describer, wanted);
    } else if (!isDone()) {
      checkSlice(describer);
    } else if (++idleFrames > FRAMES_BETWEEN_SEARCHES) {
      begin(describer);
      checkSlice(describer);
    }
    List<Long> found = lastCompleteMatches == null ? partialMatches : lastCompleteMatches;
    // An agent may have died or changed its goal since the scan passed it.
    List<InspectorFrame.EntityRow> rows =
        found.stream().limit(MOST_ROWS).map(describer::row).filter(this::matches).toList();
    return new InspectorFrame.SearchResult(
        wanted,
        rows,
        found.size() > MOST_ROWS,
        lastCompleteMatches == null,
        (int) rows.stream().takeWhile(this::isExact).count());
  }

  private void begin(EntityDescriber describer) {
    entities = describer.allAgents();
    next = 0;
    idleFrames = 0;
    partialMatches = new ArrayList<>();
  }

  private void checkSlice(EntityDescriber describer) {
    for (int end = next + AGENTS_A_SLICE; next < end && !isDone(); next++) {
      InspectorFrame.EntityRow row = describer.row(entities[next]);
      if (isExact(row)) {
        partialMatches.add(0, row.entity());
        if (partialMatches.size() > MOST_ROWS + 1) {
          partialMatches.remove(MOST_ROWS + 1);
        }
      } else if (partialMatches.size() <= MOST_ROWS && matches(row)) {
        partialMatches.add(row.entity());
      }
    }
    if (isDone()) {
      lastCompleteMatches = partialMatches;
    }
  }

  /** A full list ends only a blank search, since any other may yet find an exact match. */
  private boolean isDone() {
    return next == entities.length || (phrase.isEmpty() && partialMatches.size() > MOST_ROWS);
  }

  private boolean isExact(InspectorFrame.EntityRow row) {
    String id = Long.toString(row.entity());
    return (!phrase.isEmpty() && phrase.equalsIgnoreCase(row.name()))
        || (phrase.endsWith(id)
            && (phrase.equals(id)
                || phrase.equals("#" + id)
                || phrase.equalsIgnoreCase(row.archetype() + " #" + id)));
  }

  private boolean matches(InspectorFrame.EntityRow row) {
    String text =
        String.join(
                " ",
                "#" + row.entity(),
                requireNonNullElse(row.name(), ""),
                row.archetype(),
                row.goal().isEmpty() ? "no goal" : row.goal(),
                row.tier())
            .toLowerCase(Locale.ROOT);
    return !row.archetype().isEmpty() && Arrays.stream(tokens).allMatch(text::contains);
  }
}
