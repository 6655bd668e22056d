package dev.bestir.inspector;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One browser's text search of all agents. It checks only so many in each frame, to bound its cost.
 */
final class AgentSearch {
  private static final int MOST_ROWS = 200;
  private static final int AGENTS_A_FRAME = 2500;

  /** A search that has ended is run again after this many frames, since goals change. */
  private static final int FRAMES_BETWEEN_SEARCHES = 5;

  private @Nullable String query;
  private long[] entities = {};
  private int next;
  private int idleFrames;
  private List<Long> partialMatches = new ArrayList<>();
  private @Nullable List<Long> lastCompleteMatches;

  InspectorFrame.SearchResult find(EntityDescriber describer, String wanted) {
    if (!wanted.equals(query)) {
      query = wanted;
      lastCompleteMatches = null;
      begin(describer, wanted);
    } else if (isDone() && ++idleFrames > FRAMES_BETWEEN_SEARCHES) {
      begin(describer, wanted);
    }
    String[] tokens = wanted.toLowerCase(Locale.ROOT).strip().split("\\s+", -1);
    for (int end = next + AGENTS_A_FRAME; next < end && !isDone(); next++) {
      if (matches(describer.row(entities[next]), tokens)
          && !partialMatches.contains(entities[next])) {
        partialMatches.add(entities[next]);
      }
    }
    if (isDone()) {
      lastCompleteMatches = partialMatches;
    }
    List<Long> shown = lastCompleteMatches == null ? partialMatches : lastCompleteMatches;
    return new InspectorFrame.SearchResult(
        wanted,
        shown.stream()
            .limit(MOST_ROWS)
            .map(describer::row)
            .filter(row -> !row.archetype().isEmpty())
            .toList(),
        shown.size() > MOST_ROWS,
        lastCompleteMatches == null);
  }

  private void begin(EntityDescriber describer, String wanted) {
    entities = describer.allAgents();
    next = 0;
    idleFrames = 0;
    partialMatches = new ArrayList<>();
    String id = wanted.strip().replaceFirst("^#", "");
    if (id.matches("-?[0-9]{1,19}")) {
      // An id is answered at once, without waiting for the scan to reach its agent.
      long entity = new BigInteger(id).longValue();
      if (describer.engine().agent(entity) != null) {
        partialMatches.add(entity);
      }
    }
  }

  private boolean isDone() {
    return next == entities.length || partialMatches.size() > MOST_ROWS;
  }

  private static boolean matches(InspectorFrame.EntityRow row, String[] tokens) {
    String text =
        String.join(
                " ",
                "#" + row.entity(),
                requireNonNullElse(row.name(), ""),
                row.archetype(),
                row.goal(),
                row.tier())
            .toLowerCase(Locale.ROOT);
    return Arrays.stream(tokens).allMatch(text::contains);
  }
}
