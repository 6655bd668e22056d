package dev.bestir.engine.saving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.tree.Reason;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Runs two unruly hosts of one seed side by side, and audits both after every tick. One of them
 * also asks for explanations and restarts from snapshots, which must make no difference.
 *
 * <p>For the long run: {@code mvn -pl ai-core test -Dtest=SoakTest -Dsoak.ticks=10000000}. Add
 * {@code -Dsoak.seed=N} to start from another seed.
 */
@Tag("slow")
class SoakTest {
  private static final int TICKS = Integer.getInteger("soak.ticks", 40_000);
  private static final long FIRST_SEED = Long.getLong("soak.seed", 0);
  private static final int TICKS_A_SEED = 20_000;

  @Test
  void nothingThatAHostDoesBreaksARule() {
    Set<Reason> endings = new HashSet<>();
    for (int run = 0; run * (long) TICKS_A_SEED < TICKS; run++) {
      Ledger ledger = soak(FIRST_SEED + run, 16, TICKS_A_SEED, 100);
      endings.addAll(ledger.endings.keySet());
      assertThat(ledger.errorsSurvived).isPositive();
    }
    assertThat(endings)
        .contains(
            Reason.DONE,
            Reason.FAULT,
            Reason.NO_PROGRESS,
            Reason.TARGET_GONE,
            Reason.BETTER_GOAL,
            Reason.NEW_ORDER,
            Reason.STATE_CHANGED,
            Reason.ARCHETYPE_CHANGED);
  }

  @Test
  void aCrowdWithABacklogIsSavedAsItStands() {
    assertThat(soak(FIRST_SEED, 3000, 100, 8).endings).containsKey(Reason.DONE);
  }

  private static Ledger soak(long seed, int population, int ticks, int ticksARestart) {
    ChaosHost unbroken = new ChaosHost(seed, population);
    ChaosHost restarted = new ChaosHost(seed, population);
    SplittableRandom random = new SplittableRandom(~seed);
    for (int tick = 0; tick < ticks; tick++) {
      try {
        unbroken.tick();
        restarted.tick();
        assertThat(restarted.ledger.trace).as("trace").isEqualTo(unbroken.ledger.trace);
        if (random.nextInt(50) == 0) {
          restarted.explain(random.nextInt(population));
        }
        if (random.nextInt(ticksARestart) == 0) {
          restarted.restart(random.nextInt(4) == 0);
          if (random.nextInt(4) == 0) {
            assertThat(restarted.engine.digest()).as("digest").isEqualTo(unbroken.engine.digest());
          }
        }
      } catch (AssertionError | RuntimeException breach) {
        throw new AssertionError("Seed " + seed + ", tick " + tick + ": " + breach, breach);
      }
    }
    return unbroken.ledger;
  }
}
