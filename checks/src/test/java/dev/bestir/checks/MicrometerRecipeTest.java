package dev.bestir.checks;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Stats;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Trees;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The class in {@code docs/metrics.md}, while engines come and go. */
class MicrometerRecipeTest {
  private static URLClassLoader page;

  private final MeterRegistry registry = new SimpleMeterRegistry();
  private Object meters;

  @BeforeAll
  static void compile(@TempDir Path folder) throws Exception {
    ManualTest.compile(Page.read(Path.of("docs/metrics.md")), folder);
    page = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Engine.class.getClassLoader());
  }

  @AfterAll
  static void close() throws Exception {
    page.close();
  }

  @BeforeEach
  void create() throws Exception {
    meters =
        page.loadClass("BestirMeters").getConstructor(MeterRegistry.class).newInstance(registry);
  }

  @Test
  void countersAddUpOverAZonesEnginesAndGaugesFollowTheLatest() throws Exception {
    Stats first = run("harbour", 3, 40);
    Stats second = run("harbour", 2, 10);
    bind("harbour", second);
    run("hills", 7, 5);

    var ticks = registry.get("bestir.tick").tag("zone", "harbour").functionTimer();
    assertThat(ticks.count()).isEqualTo(50);
    assertThat(ticks.totalTime(TimeUnit.NANOSECONDS))
        .isCloseTo((double) (first.tickNanos() + second.tickNanos()), within(1.0));
    assertThat(
            registry.get("bestir.search.granted").tag("zone", "harbour").functionCounter().count())
        .isEqualTo((double) (first.searchStepsGranted() + second.searchStepsGranted()));
    assertThat(agents("harbour")).isEqualTo(2);
    assertThat(agents("hills")).isEqualTo(7);
  }

  @Test
  void noCounterChangesWhenAnEngineIsUnboundOrReplaced() throws Exception {
    run("harbour", 3, 40);
    List<Double> before = counts();

    unbind("harbour");
    assertThat(counts()).isEqualTo(before);
    assertThat(agents("harbour")).isZero();

    run("harbour", 3, 0);
    assertThat(counts()).isEqualTo(before);
  }

  @Test
  void anOldEngineIsCollectedAndTheMetersAreNot() throws Exception {
    var replaced = new WeakReference<>(run("harbour", 1, 2));
    var unbound = new WeakReference<>(run("harbour", 1, 2));
    unbind("harbour");

    for (int i = 0; i < 20 && (replaced.get() != null || unbound.get() != null); i++) {
      System.gc();
    }

    assertThat(replaced.get()).isNull();
    assertThat(unbound.get()).isNull();
    run("harbour", 1, 2);
    assertThat(registry.get("bestir.tick").functionTimer().count()).isEqualTo(6);
  }

  private Stats run(String zone, int agents, int ticks) throws Exception {
    Engine engine =
        Engine.builder()
            .domain(Domain.of("inn", words -> words.goal("Sit").runs(Trees.waitFor(ofSeconds(1)))))
            .profiles(Profiles.ofText("guest.yaml", "{identifier: guest, goals: [Sit]}"))
            .build();
    bind(zone, engine.stats());
    for (int entity = 0; entity < agents; entity++) {
      engine.attach(entity, "guest");
    }
    for (int tick = 0; tick < ticks; tick++) {
      engine.tick(ofMillis(50));
    }
    return engine.stats();
  }

  private void bind(String zone, Stats stats) throws Exception {
    meters.getClass().getMethod("bind", String.class, Stats.class).invoke(meters, zone, stats);
  }

  private void unbind(String zone) throws Exception {
    meters.getClass().getMethod("unbind", String.class).invoke(meters, zone);
  }

  private double agents(String zone) {
    return registry.get("bestir.agents").tag("zone", zone).gauges().stream()
        .mapToDouble(Gauge::value)
        .sum();
  }

  private List<Double> counts() {
    return registry.getMeters().stream()
        .filter(FunctionCounter.class::isInstance)
        .map(meter -> ((FunctionCounter) meter).count())
        .toList();
  }
}
