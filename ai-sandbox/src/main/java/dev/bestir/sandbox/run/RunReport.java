package dev.bestir.sandbox.run;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.engine.Stats;
import dev.bestir.tree.Detail;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;

/** What a run came to, as JSON or as text. */
record RunReport(
    String name,
    long seed,
    long ticks,
    Scenario scenario,
    ArchetypeStats archetypeStats,
    StepMeter meter) {
  private static final int DIGEST_BYTES = 16;

  ObjectNode document() {
    Stats stats = scenario.engine().stats();
    ObjectNode document = JsonNodeFactory.instance.objectNode();
    document.put("scenario", name).put("seed", seed).put("ticks", ticks);
    document.put("agents", stats.agents()).put("players", scenario.world().observers().length);
    document.put("faults", stats.faults()).put("digest", digest());
    document
        .putObject("tick_ms")
        .put("p50", meter.millisAt(50))
        .put("p99", meter.millisAt(99))
        .put("max", meter.millisAt(100));
    document.put("allocated_bytes_per_tick", meter.bytesPerStep());
    ObjectNode tiers = document.putObject("tiers");
    for (Detail tier : Detail.values()) {
      tiers.put(tier.name().toLowerCase(Locale.ROOT), stats.agents(tier));
    }
    document
        .putObject("planner")
        .put("searches", stats.searches())
        .put("steps", stats.searchSteps())
        .put("max_steps_in_tick", stats.maxSearchStepsInTick())
        .put("no_plan", stats.searchesWithNoPlan())
        .put("limit", stats.searchesAtLimit());
    ObjectNode archetypes = document.putObject("archetypes");
    archetypeStats
        .population(scenario)
        .forEach(
            (archetype, count) -> {
              ObjectNode entry = archetypes.putObject(archetype);
              entry.put("agents", count).put("deaths", scenario.deaths(archetype));
              archetypeStats.goalSeconds(archetype).forEach(entry.putObject("goal_seconds")::put);
              archetypeStats
                  .actionsCompleted(archetype)
                  .forEach(entry.putObject("actions_completed")::put);
            });
    scenario.report(document);
    return document;
  }

  void print(PrintWriter out) {
    Stats stats = scenario.engine().stats();
    line(
        out,
        "%s, seed %d: %,d agents after %,d ticks, at %s",
        name,
        seed,
        stats.agents(),
        ticks,
        Clock.format(scenario.engine().now()));
    // The table's figures are for each living agent, which says little where the dead stay dead.
    if (!scenario.hasEnding()) {
      ArchetypeTable.print(out, scenario, archetypeStats);
    }
    scenario.report(out);
    out.println();
    line(
        out,
        "tiers   %,d full, %,d reduced, %,d background",
        stats.agents(Detail.FULL),
        stats.agents(Detail.REDUCED),
        stats.agents(Detail.BACKGROUND));
    line(
        out,
        "plans   %,d searches of %,d steps; %,d with no plan, %,d at the limit",
        stats.searches(),
        stats.searchSteps(),
        stats.searchesWithNoPlan(),
        stats.searchesAtLimit());
    line(
        out,
        "tick    %.3f ms median, %.3f ms p99, %.3f ms at most; %,d bytes allocated%s",
        meter.millisAt(50),
        meter.millisAt(99),
        meter.millisAt(100),
        meter.bytesPerStep(),
        meter.steps() < ticks ? " (second half)" : "");
    line(out, "faults  %,d", stats.faults());
    line(out, "digest  %s", digest());
  }

  private String digest() {
    try {
      MessageDigest hash = MessageDigest.getInstance("SHA-256");
      hash.update(String.valueOf(scenario.engine().digest()).getBytes(StandardCharsets.UTF_8));
      hash.update(scenario.world().save());
      return HexFormat.of().formatHex(hash.digest(scenario.save()), 0, DIGEST_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation isn't on the class path.
  private static void line(PrintWriter out, String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values));
  }
}
