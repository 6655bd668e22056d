package dev.bestir.sandbox.run;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.testkit.ComparisonReport;
import dev.bestir.testkit.Divergence;
import dev.bestir.testkit.Shift;
import java.util.Locale;

/** The document of {@code compare --json}. */
final class ComparisonJson {
  private ComparisonJson() {}

  static String of(String scenario, long seed, long ticks, ComparisonReport report) {
    ObjectNode document = new ObjectMapper().createObjectNode();
    document.put("scenario", scenario).put("seed", seed).put("seeds", report.seeds());
    document.put("ticks", ticks).put("identical", report.isIdentical());
    Divergence first = report.firstDifference();
    if (first == null) {
      document.putNull("first_difference");
    } else {
      ObjectNode entry = document.putObject("first_difference");
      entry.put("seed", first.seed()).put("seconds", (double) first.millis() / 1000);
      entry.put("agent", first.entity());
      fill(entry.putObject("before"), first.before());
      fill(entry.putObject("after"), first.after());
    }
    ArrayNode shifts = document.putArray("shifts");
    for (Shift shift : report.shifts()) {
      shifts
          .addObject()
          .put("measure", shift.measure().name().toLowerCase(Locale.ROOT))
          .put("archetype", shift.archetype())
          .put("name", shift.name())
          .put("before", shift.before())
          .put("after", shift.after())
          .put("noise", Double.isFinite(shift.noise()) ? Double.valueOf(shift.noise()) : null)
          .put("beyond_noise", shift.isBeyondNoise());
    }
    return document.toPrettyString();
  }

  private static void fill(ObjectNode entry, Divergence.Choice choice) {
    entry.put("archetype", choice.archetype()).put("goal", choice.goal());
    entry.put("action", choice.action()).put("fresh", choice.fresh());
    entry.put("reason", choice.reason()).put("why_not", choice.whyNot());
  }
}
