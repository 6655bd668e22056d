package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.Findings.text;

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
final class Promotion {
  private static final double RADIUS = 32;

  /** A prime, so that arrivals meet every phase of the sweeps. */
  private static final int TICKS_A_TELEPORT = 37;

  private final Engine engine;
  private final GridWorld world;
  private final Pose pose = new Pose();
  private Map<Long, Long> waitingSince = new HashMap<>();
  private long longest;
  private int promoted;

  private Promotion(Scenario zone) {
    engine = zone.engine();
    world = zone.world();
  }

  static Findings measure(Lab lab) throws IOException {
    Figures run = lab.run(Trial.of(Trial.Kind.PROMOTION, lab.size(100_000)));
    Findings findings = new Findings();
    findings.judge(
        "an agent that a player comes near",
        text("FULL within %s s, the slowest of %s", run.get("seconds"), run.get("promoted")),
        "1 s",
        run.get("promoted") > 0 && run.get("seconds") <= 1);
    return findings;
  }

  static Figures trial(int agents) {
    Scenario zone = Meadow.zone(Zones.setup(agents, null));
    Ticks.play(() -> zone.step(Ticks.NANOS), 10);
    Promotion watch = new Promotion(zone);
    SplittableRandom random = new SplittableRandom(Zones.SEED);
    long[] players = zone.world().observers();
    for (int tick = 0; tick < 30 * Ticks.A_SECOND; tick++) {
      if (tick % TICKS_A_TELEPORT == 0) {
        Zones.teleport(
            zone.world(), players[random.nextInt(players.length)], zone.world().sizeX(), random);
      }
      watch.look(players);
      zone.step(Ticks.NANOS);
    }
    return new Figures()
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
