package dev.bestir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class FlightRecorderTest {
  private static final IntKey LOGS = Key.ofInt("logs").initially(0);

  /** Runs a woodcutter, and prints its logs. */
  static final class Chopping {
    public static void main(String[] arguments) {
      System.out.print(run().agent(7).facts().get(LOGS));
    }

    static Engine run() {
      Domain wood =
          words -> {
            words.goal("Stock").wants(LOGS.atLeast(2));
            words.action("chop").effect(LOGS.plus(1)).runs(Trees.waitFor(Duration.ofSeconds(1)));
          };
      Engine engine =
          Engine.builder()
              .domain(Domain.of("wood", wood))
              .profiles(
                  Profiles.ofText(
                      "cutter.yaml", "identifier: cutter\ngoals: [Stock]\nactions: [chop]"))
              .build();
      engine.attach(7, "cutter");
      for (int tick = 0; tick < 10; tick++) {
        engine.tick(Duration.ofMillis(500));
      }
      return engine;
    }
  }

  @Test
  void aRecordingHoldsWhatPassesItsThresholds(@TempDir Path folder) throws IOException {
    Stats stats;
    try (Recording recording = new Recording()) {
      recording.enable("dev.bestir.Tick").withThreshold(Duration.ofHours(1));
      recording.enable("dev.bestir.Search").withThreshold(Duration.ofHours(1));
      recording.start();
      Chopping.run();
      recording.enable("dev.bestir.Tick").withoutThreshold();
      recording.enable("dev.bestir.Search").withoutThreshold();
      stats = Chopping.run().stats();
      recording.dump(folder.resolve("run.jfr"));
    }

    Map<String, List<RecordedEvent>> events =
        RecordingFile.readAllEvents(folder.resolve("run.jfr")).stream()
            .collect(Collectors.groupingBy(event -> event.getEventType().getName()));
    assertThat(events.get("dev.bestir.Tick")).hasSize(10);
    assertThat(
            events.get("dev.bestir.Tick").stream()
                .mapToLong(tick -> tick.getLong("searchSteps"))
                .sum())
        .isPositive()
        .isEqualTo(stats.searchSteps());
    assertThat(events.get("dev.bestir.Search"))
        .extracting(
            search ->
                search.getLong("entity")
                    + " "
                    + search.getString("goal")
                    + " "
                    + search.getString("outcome"))
        .containsExactly("7 Stock FOUND");
  }

  @Test
  void anEngineRunsWithoutTheRecordersModule() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules=java.base",
                "-cp",
                System.getProperty("java.class.path"),
                Chopping.class.getName())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .endsWith("2");
    assertThat(process.waitFor()).isZero();
  }
}
