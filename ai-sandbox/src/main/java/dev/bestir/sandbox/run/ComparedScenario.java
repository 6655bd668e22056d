package dev.bestir.sandbox.run;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.engine.Engine;
import dev.bestir.testkit.ComparedRun;
import java.util.HashMap;
import java.util.Map;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** A scenario as one side of a comparison. */
record ComparedScenario(Scenario scenario, long stepNanos, @Nullable ProgressBar bar)
    implements ComparedRun {
  @Override
  public Engine engine() {
    return scenario.engine();
  }

  @Override
  public void tick() {
    scenario.step(stepNanos);
    if (bar != null) {
      bar.step();
    }
  }

  @Override
  public long deaths(String archetype) {
    return scenario.deaths(archetype);
  }

  /** Reads them from the scenario's report, so that {@code run} and {@code compare} agree. */
  @Override
  public Map<String, Long> goodsMade() {
    ObjectNode report = new ObjectMapper().createObjectNode();
    scenario.report(report);
    Map<String, Long> made = new HashMap<>();
    report
        .at("/village/goods")
        .properties()
        .forEach(good -> made.put(good.getKey(), good.getValue().path("made").asLong()));
    return made;
  }
}
