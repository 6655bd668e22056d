package example.wolves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.world.grid.GridWorld;
import example.wolves.Boss.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BossTest {
  private final Forest forest = new Forest(Engine.builder().seed(1).strict());
  private final GridWorld world = forest.world;
  private final long hero = world.spawn("players", 24, 0, 32);
  private final Agent boss = forest.spawn("pack_leader", 1, 20, 32);

  @BeforeEach
  void startTheFight() {
    // Only pounces hurt, so that the hero's health counts them.
    world.setDamage("bite", 0);
    world.setDamage("claw", 0);
    playUntil(() -> "attack".equals(boss.action()));
  }

  @Test
  void atFirstItFightsAloneAndAsAnyHunterDoes() {
    world.damage(boss.entity(), 39, hero);
    play(8);

    assertEquals(Phase.ALONE, phase());
    assertEquals("attack", boss.action());
    assertEquals(List.of(), helpers());
    assertEquals(100, world.health(hero));
  }

  @Test
  void whenHurtItHowlsOnceAndThePackJoinsTheFight() {
    world.damage(boss.entity(), 45, hero);
    play(1.5);
    assertEquals(Boss.HOWLING, boss.posture());
    assertEquals(List.of(), helpers());

    play(8);
    assertEquals(Phase.WITH_PACK, phase());
    assertEquals("attack", boss.action());
    assertEquals(2, helpers().size());
    for (Agent helper : helpers()) {
      assertEquals("attack", helper.action());
      assertEquals(hero, helper.facts().get(Creatures.TARGET));
    }

    world.heal(boss.entity(), 100);
    play(1);
    world.damage(boss.entity(), 45, hero);
    play(5);
    assertEquals(2, helpers().size());
  }

  @Test
  void oneGreatBlowSkipsNoPhaseAndThenItPouncesAfterAWarningAndRests() {
    world.damage(boss.entity(), 80, hero);
    playUntil(() -> boss.posture().equals(Boss.POUNCING));
    assertEquals(Phase.ENRAGED, phase());
    assertEquals(2, helpers().size());

    play(0.8);
    assertEquals(100, world.health(hero));
    play(0.4);
    assertEquals(70, world.health(hero));
    play(5);
    assertEquals(70, world.health(hero));
    play(2);
    assertEquals(40, world.health(hero));
  }

  @Test
  void aHeroWhoHeedsTheWarningIsMissed() {
    world.damage(boss.entity(), 80, hero);
    playUntil(() -> boss.posture().equals(Boss.POUNCING));
    world.move(hero, 29, 0, 32);
    play(4);

    assertEquals(100, world.health(hero));
    assertEquals("attack", boss.action());
  }

  private Phase phase() {
    return boss.facts().get(Boss.PHASE);
  }

  private List<Agent> helpers() {
    List<Agent> all = new ArrayList<>();
    forest.engine.forEachAgent(entity -> all.add(forest.engine.agent(entity)));
    all.remove(boss);
    return all;
  }

  private void play(double seconds) {
    for (long ticks = Math.round(seconds * 20); ticks > 0; ticks--) {
      forest.engine.tick(Forest.TICK);
    }
  }

  private void playUntil(BooleanSupplier done) {
    for (int tick = 0; !done.getAsBoolean(); tick++) {
      assertTrue(tick < 200, () -> boss.explain().toString());
      forest.engine.tick(Forest.TICK);
    }
  }
}
