package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.tree.Detail;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** How long an agent is within 32 cells of a player, who walks or teleports, before it is FULL. */
final class PromotionSection {
  private static final double RADIUS = 32;

  /** A prime, so that arrivals meet every phase of the sweeps. */
  private static final int TICKS_A_TELEPORT = 37;

  private final Engine engine;
  private final GridWorld world;
  private final Pose pose = new Pose();
  private Map<Long, Long> waitingSince = new HashMap<>();
  private long longest;
  private int promoted;

  private PromotionSection(Scenario zone) {
    engine = zone.engine();
    world = zone.world();
  }

  static SectionFindings measure(TrialRunner runner) throws IOException {
    TrialFigures run = runner.run(Trial.of(Trial.Kind.PROMOTION, runner.size(100_000)));
    SectionFindings findings = new SectionFindings();
    findings.judge(
        "an agent that a player comes near",
        text("FULL within %s s, the slowest of %s", run.get("seconds"), run.get("promoted")),
        "1 s",
        run.get("promoted") > 0 && run.get("seconds") <= 1);
    return findings;
  }

  static TrialFigures trial(int agents) {
    Scenario zone = Meadow.zone(TrialZones.setup(agents, null));
    TickTimer.play(() -> zone.step(TickTimer.NANOS), 10);
    PromotionSection watch = new PromotionSection(zone);
    SplittableRandom random = new SplittableRandom(TrialZones.SEED);
    long[] players = zone.world().observers();
    for (int tick = 0; tick < 30 * TickTimer.PER_SECOND; tick++) {
      if (tick % TICKS_A_TELEPORT == 0) {
        TrialZones.teleport(
            zone.world(), players[random.nextInt(players.length)], zone.world().sizeX(), random);
      }
      watch.look(players);
      zone.step(TickTimer.NANOS);
    }
    return new TrialFigures()
        .put("seconds", (double) watch.longest / 1000)
        .put("promoted", watch.promoted);
  }

  private void look(long[] players) {
    waitingSince.forEach(
        (entity, since) -> {
          longest = Math.max(longest, engine.now() - since);
          promoted += isBelowFull(entity) ? 0 : 1;
        });
    Map<Long, Long> waiting = new HashMap<>();
    for (long player : players) {
      world.locate(player, pose);
      world.near(
          pose.x(),
          0,
          pose.z(),
          RADIUS,
          (entity, x, y, z) -> {
            if (Math.hypot(x - pose.x(), z - pose.z()) <= RADIUS && isBelowFull(entity)) {
              waiting.put(entity, waitingSince.getOrDefault(entity, engine.now()));
            }
            return true;
          });
    }
    waitingSince = waiting;
  }

  private boolean isBelowFull(long entity) {
    Agent agent = engine.agent(entity);
    return agent != null && agent.detail() != Detail.FULL;
  }
}
