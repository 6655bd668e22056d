package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.LoadReport;
import dev.bestir.engine.internal.state.AgentState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers what a load or an import couldn't keep. */
public final class LoadReportBuilder {
  private static final int MOST_KINDS = 100;
  private static final int LONGEST_NAME = 300;

  private final Set<String> changes = new LinkedHashSet<>();
  private final List<Long> replanned = new ArrayList<>();

  public record Report(int agents, List<Long> replanned, List<String> changes)
      implements LoadReport {}

  /** Returns a name from the data in a form that can't forge a line of a log. */
  static String printable(String name) {
    return name.substring(0, Math.min(name.length(), LONGEST_NAME))
        .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
  }

  void note(String subject, String how) {
    if (changes.size() < MOST_KINDS) {
      changes.add(printable(subject) + " " + how);
    }
  }

  void replanned(AgentState agent) {
    replanned.add(agent.entity);
  }

  LoadReport build(int agents) {
    return new Report(agents, List.copyOf(replanned), List.copyOf(changes));
  }
}
