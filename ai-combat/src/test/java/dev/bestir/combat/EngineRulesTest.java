package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.testkit.Rules;
import dev.bestir.testkit.Scene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EngineRulesTest {
  private static final String[] PROFILES = {GroupsTest.SOLDIER, GroupsTest.BOSS};

  @Test
  void mobsKeepTheEnginesRules() {
    Rules.check(Raid::new, Duration.ofMinutes(2));
  }

  @Test
  void aFightThatIsHandedFromEngineToEngineGoesAsAnUnbrokenOneDoes() {
    List<Arena.Event> unbroken = play(Integer.MAX_VALUE);
    assertThat(unbroken)
        .extracting(Arena.Event::what)
        .contains("mend", "stops mend", "volley", "stab", "phase", "evades NO_FOES", "back");
    assertThat(play(23)).isEqualTo(unbroken);
  }

  private static List<Arena.Event> play(int ticksBetweenSaves) {
    Raid raid = new Raid();
    Arena arena = raid.arena;
    raid.populate(arena.engine);
    for (int tick = 1; tick <= 1200; tick++) {
      raid.tick(arena.engine, Arena.TICK);
      if (tick % ticksBetweenSaves == 0) {
        arena.handOverToNewEngine();
      }
    }
    return arena.log;
  }

  /** Every 40 s a new party comes, which hits and hinders the mobs until it is dead. */
  private static final class Raid implements Scene {
    private final Arena arena = new Arena(PROFILES);
    private final SplittableRandom random = new SplittableRandom(7);
    private final List<Long> mobs = new ArrayList<>();
    private final List<Long> party = new ArrayList<>();

    @Override
    public void configure(EngineBuilder builder) {
      arena.configure(builder, PROFILES);
    }

    @Override
    public void connect(Engine engine) {
      arena.engine = engine;
      arena.world.connect(engine);
    }

    @Override
    public void populate(Engine engine) {
      arena.world.setHealing("mend", 2);
      mobs.add(arena.packed("boss", 100, 95, 1));
      IntStream.range(0, 5).forEach(i -> mobs.add(arena.packed("soldier", 95, 98 + i, 1)));
    }

    @Override
    public void tick(Engine engine, Duration elapsed) {
      while (engine.now() % 40_000 == 0 && party.size() < 3) {
        party.add(arena.world.spawn("players", 103 + party.size(), 0, 100));
        mobs.forEach(mob -> arena.world.heal(mob, 100));
      }
      party.removeIf(player -> arena.world.health(player) == 0);
      if (!party.isEmpty() && engine.now() % 250 == 0) {
        long player = party.get(random.nextInt(party.size()));
        long mob = mobs.get(random.nextInt(mobs.size()));
        arena.world.damage(mob, arena.world.health(mob) / 5, player);
        Fights.of(engine)
            .control(mob, Control.values()[random.nextInt(Control.values().length)], player, 800);
      }
      engine.tick(elapsed);
    }
  }
}
