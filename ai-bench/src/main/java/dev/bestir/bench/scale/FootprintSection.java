package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import com.sun.management.ThreadMXBean;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.village.Village;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.grid.GridWorld;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.OptionalInt;
import org.openjdk.jol.info.GraphStats;

/** What a scenario allocates in a steady tick, and how much state one of its agents has. */
final class FootprintSection {
  static final String ZONE = "zone";

  private static final int TICKS_A_DAY = (int) Clock.DAY_SECONDS * TickTimer.PER_SECOND;

  private FootprintSection() {}

  static SectionFindings measure(
      TrialRunner runner, String scenario, String noun, int agents, int mostBytes)
      throws IOException {
    SectionFindings findings = new SectionFindings();
    TrialFigures day =
        runner.run(Trial.of(Trial.Kind.ALLOCATION, runner.size(agents / 5), scenario));
    findings.judge(
        text("allocation on the second day of %s %ss", runner.size(agents / 5), noun),
        text(
            "%s bytes a tick; %s of %s ticks allocate",
            day.get("bytes"), day.get("allocating"), day.get("ticks")),
        "0, to the nearest byte",
        Math.round(day.get("bytes")) == 0);
    double bytes =
        runner.run(Trial.of(Trial.Kind.STATE, runner.size(agents), scenario)).get("bytes");
    findings.judge(
        "AI state of a " + noun,
        text("%s bytes", bytes),
        text("at most %s", mostBytes),
        bytes <= mostBytes);
    return findings;
  }

  /**
   * Counts the host's share too, but no tick in which it replaces the dead, since attaching may
   * allocate.
   */
  static TrialFigures allocation(String name, int agents) {
    Scenario scenario = start(name, agents);
    TickTimer.play(() -> scenario.step(TickTimer.NANOS), (int) Clock.DAY_SECONDS);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    List<String> archetypes = scenario.engine().archetypes();
    long total = 0;
    int ticks = 0;
    int allocating = 0;
    for (int i = 0; i < TICKS_A_DAY; i++) {
      long deaths = archetypes.stream().mapToLong(scenario::deaths).sum();
      long before = threads.getCurrentThreadAllocatedBytes();
      scenario.step(TickTimer.NANOS);
      long bytes = threads.getCurrentThreadAllocatedBytes() - before;
      if (deaths == archetypes.stream().mapToLong(scenario::deaths).sum()) {
        total += bytes;
        ticks++;
        allocating += bytes > 0 ? 1 : 0;
      }
    }
    return new TrialFigures()
        .put("bytes", (double) total / ticks)
        .put("ticks", ticks)
        .put("allocating", allocating);
  }

  /** Takes the difference between two populations, so that what all agents share drops out. */
  static TrialFigures state(String name, int agents) {
    // Without the first JOL can't read records and lambdas; the others spare it a try at attaching.
    for (String option : List.of("magicFieldOffset", "skipHotspotSAAttach", "skipDynamicAttach")) {
      System.setProperty("jol." + option, "true");
    }
    TrialFigures few = measureSize(name, agents);
    TrialFigures many = measureSize(name, 2 * agents);
    return new TrialFigures()
        .put(
            "bytes",
            (many.get("bytes") - few.get("bytes")) / (many.get("agents") - few.get("agents")));
  }

  /** Weighs all that the engine reaches, less a copy of the world. */
  private static TrialFigures measureSize(String name, int agents) {
    Scenario scenario = start(name, agents);
    TickTimer.play(() -> scenario.step(TickTimer.NANOS), (int) Clock.DAY_SECONDS / 4);
    GridWorld world =
        TrialZones.prepared(GridWorld.restore(TrialZones.prepared(scenario.world()).save()));
    long bytes =
        scenario instanceof Village village
            ? sizeApartFromTown(village, world)
            : sizeOf(scenario.engine()) - sizeOf(world);
    return new TrialFigures()
        .put("bytes", (double) bytes)
        .put("agents", scenario.engine().stats().agents());
  }

  /** A town and its copy differ in size, so the engine is loaded anew beside the copy. */
  private static long sizeApartFromTown(Village village, GridWorld world) {
    GridTown town = GridTown.restore(world, village.town().save());
    long host = sizeOf(town);
    Engine engine =
        TrialZones.setup(1, null).builder(world, Townsfolk.profiles()).host(town).build();
    engine.load(village.engine().save());
    return sizeOf(engine) - host;
  }

  private static long sizeOf(Object root) {
    return GraphStats.parseInstance(root).totalSize();
  }

  /** The villages have no wildlife here, which would thin the figures. */
  private static Scenario start(String name, int agents) {
    return name.equals(ZONE)
        ? Meadow.zone(TrialZones.setup(agents, null))
        : Village.start(
            new Setup(
                TrialZones.SEED,
                OptionalInt.of(agents),
                OptionalInt.of(TrialZones.players(agents)),
                null,
                Townsfolk.profiles(),
                null));
  }
}
