package dev.bestir.inspector;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One browser's search of all agents, which goes through a slice of them in each frame. */
final class Finder {
  private static final int MOST_ROWS = 200;
  private static final int SLICE = 2500;

  /** A search that has ended is run again after this many frames, since goals change. */
  private static final int FRAMES_OF_REST = 5;

  private @Nullable String query;
  private long[] entities = {};
  private int next;
  private int resting;
  private List<Long> matching = new ArrayList<>();
  private @Nullable List<Long> matched;

  Frame.Found find(Rows rows, String wanted) {
    if (!wanted.equals(query)) {
      query = wanted;
      matched = null;
      begin(rows, wanted);
    } else if (isDone() && ++resting > FRAMES_OF_REST) {
      begin(rows, wanted);
    }
    String[] words = wanted.toLowerCase(Locale.ROOT).strip().split("\\s+", -1);
    for (int end = next + SLICE; next < end && !isDone(); next++) {
      if (matches(rows.of(entities[next]), words) && !matching.contains(entities[next])) {
        matching.add(entities[next]);
      }
    }
    if (isDone()) {
      matched = matching;
    }
    List<Long> shown = matched == null ? matching : matched;
    return new Frame.Found(
        wanted,
        shown.stream()
            .limit(MOST_ROWS)
            .map(rows::of)
            .filter(row -> !row.archetype().isEmpty())
            .toList(),
        shown.size() > MOST_ROWS,
        matched == null);
  }

  private void begin(Rows rows, String wanted) {
    entities = rows.allAgents();
    next = 0;
    resting = 0;
    matching = new ArrayList<>();
    String id = wanted.strip().replaceFirst("^#", "");
    if (id.matches("-?[0-9]{1,19}")) {
      // An id is answered at once, wherever its agent stands in the queue.
      long entity = new BigInteger(id).longValue();
      if (rows.engine().agent(entity) != null) {
        matching.add(entity);
      }
    }
  }

  private boolean isDone() {
    return next == entities.length || matching.size() > MOST_ROWS;
  }

  private static boolean matches(Frame.Row row, String[] words) {
    String text =
        String.join(
                " ",
                "#" + row.entity(),
                requireNonNullElse(row.name(), ""),
                row.archetype(),
                row.goal(),
                row.tier())
            .toLowerCase(Locale.ROOT);
    return Arrays.stream(words).allMatch(text::contains);
  }
}
