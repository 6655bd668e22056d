package dev.bestir.sandbox.run;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.testkit.ComparisonReport;
import dev.bestir.testkit.DecisionDifference;
import dev.bestir.testkit.MeasureChange;
import java.util.Locale;

/** The document of {@code compare --json}. */
final class ComparisonJson {
  private ComparisonJson() {}

  static String of(String scenario, long seed, long ticks, ComparisonReport report) {
    ObjectNode document = new ObjectMapper().createObjectNode();
    document.put("scenario", scenario).put("seed", seed).put("seeds", report.seeds());
    document.put("ticks", ticks).put("identical", report.isIdentical());
    DecisionDifference first = report.firstDifference();
    if (first == null) {
      document.putNull("first_difference");
    } else {
      ObjectNode entry = document.putObject("first_difference");
      entry.put("seed", first.seed()).put("seconds", (double) first.time() / 1000);
      entry.put("agent", first.entity());
      fill(entry.putObject("before"), first.before());
      fill(entry.putObject("after"), first.after());
    }
    ArrayNode changes = document.putArray("changes");
    for (MeasureChange moved : report.changes()) {
      changes
          .addObject()
          .put("measure", moved.measure().name().toLowerCase(Locale.ROOT))
          .put("archetype", moved.archetype())
          .put("name", moved.name())
          .put("before", moved.before())
          .put("after", moved.after())
          .put("noise", Double.isFinite(moved.noise()) ? Double.valueOf(moved.noise()) : null)
          .put("beyond_noise", moved.isBeyondNoise());
    }
    return document.toPrettyString();
  }

  private static void fill(ObjectNode entry, DecisionDifference.Choice choice) {
    entry.put("archetype", choice.archetype()).put("goal", choice.goal());
    entry.put("action", choice.action()).put("new", choice.isNew());
    entry.put("reason", choice.reason()).put("why_not", choice.whyNot());
  }
}
